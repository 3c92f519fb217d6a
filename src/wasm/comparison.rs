//! Timing a textbook search and the fast engine on the same job, on the visitor's machine.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::job::{Job, Work, now};
use super::output::to_js;
use super::refusal::{Refusal, Result};
use crate::message::Message;

/// Browsers blur their clocks, so a job is repeated until it has taken this long in all. A first
/// stretch of the same length, in which the browser optimises the code, doesn't count.
const STRETCH_MILLISECONDS: f64 = 60.0;
const LAP_MILLISECONDS: f64 = 4.0;
pub const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 20_000;

/// The milliseconds that each took for one job.
#[derive(Serialize, Tsify)]
pub struct SpeedComparison {
    textbook: f64,
    fast: f64,
}

/// Works a little on the job, and gives the answer whenever that finishes it.
type Contestant<Answer> = Box<dyn FnMut() -> Option<Answer>>;

struct Stopwatch<Answer> {
    contestant: Contestant<Answer>,
    answer: Option<Answer>,
    warm: bool,
    elapsed: f64,
    runs: f64,
}

impl<Answer> Stopwatch<Answer> {
    fn new(contestant: Contestant<Answer>) -> Self {
        Self { contestant, answer: None, warm: false, elapsed: 0.0, runs: 0.0 }
    }

    /// Runs for a few milliseconds, and says whether the figure is ready.
    fn advance(&mut self) -> bool {
        let start = now();
        let (mut lap, mut finished) = (0.0, false);
        while lap < LAP_MILLISECONDS && !finished {
            let answer = (self.contestant)();
            lap = now() - start;
            if answer.is_some() {
                self.answer = answer;
                self.runs += 1.0;
                finished = self.elapsed + lap >= STRETCH_MILLISECONDS;
            }
        }
        self.elapsed += lap;
        // A long run has warmed itself up.
        if finished && !self.warm && self.elapsed < 10.0 * STRETCH_MILLISECONDS {
            (self.warm, self.elapsed, self.runs) = (true, 0.0, 0.0);
            return false;
        }
        finished
    }
}

/// A job that times both, and fails unless their answers agree.
pub fn compare<Answer: PartialEq + 'static>(
    textbook: impl FnMut() -> Option<Answer> + 'static,
    fast: impl FnMut() -> Option<Answer> + 'static,
) -> Job {
    let (textbook, fast) = (Stopwatch::new(Box::new(textbook)), Stopwatch::new(Box::new(fast)));
    Job::of(Comparison { textbook, fast, textbook_done: false })
}

struct Comparison<Answer> {
    textbook: Stopwatch<Answer>,
    fast: Stopwatch<Answer>,
    textbook_done: bool,
}

impl<Answer: PartialEq> Work for Comparison<Answer> {
    fn step(&mut self) -> Result<bool> {
        if self.textbook_done {
            return Ok(!self.fast.advance());
        }
        self.textbook_done = self.textbook.advance();
        Ok(true)
    }

    fn fraction(&self) -> f64 {
        if self.textbook_done { 0.5 } else { 0.0 }
    }

    fn result(&mut self) -> Result<JsValue> {
        let Self { textbook, fast, .. } = self;
        if textbook.answer != fast.answer {
            return Err(Refusal::new("engine-failed", Message::new("error-searches-disagree")));
        }
        let (textbook, fast) = (textbook.elapsed / textbook.runs, fast.elapsed / fast.runs);
        Ok(to_js(&SpeedComparison { textbook, fast }))
    }
}
