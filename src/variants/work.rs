//! Long work that can stop after any step, and go on later.
//!
//! Such work is an `async fn`, so that it reads as plain loops and the compiler writes the state
//! machine. Nothing is ever waited for: each [`pause`] merely ends a step.

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Ends a step, which should have taken about a millisecond at most.
pub(crate) async fn pause() {
    let mut paused = false;
    let once = |_: &mut Context| match std::mem::replace(&mut paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await
}

/// About a millisecond's work. A unit of effort is roughly one look at one cell.
pub(crate) const EFFORT_A_STEP: u64 = 100_000;

/// Pauses whenever a step's worth of effort has been spent.
#[derive(Default)]
pub(crate) struct Pacer(u64);

impl Pacer {
    pub(crate) async fn spend(&mut self, effort: usize) {
        self.0 += effort as u64;
        if self.0 >= EFFORT_A_STEP {
            self.0 = 0;
            pause().await;
        }
    }
}

/// Runs `work` up to its next pause, and gives its result if it has ended.
pub(crate) fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs `work` to its end.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = step(work.as_mut()) {
            return result;
        }
    }
}

/// The fraction done. The work sets it, and whoever steps the work reads it from a clone.
#[derive(Clone, Default)]
pub(crate) struct Progress(Rc<Cell<f64>>);

impl Progress {
    /// It never falls.
    pub(crate) fn reach(&self, fraction: f64) {
        self.0.set(self.0.get().max(fraction));
    }

    pub(crate) fn fraction(&self) -> f64 {
        self.0.get()
    }
}
