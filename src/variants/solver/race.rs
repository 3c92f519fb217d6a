//! Counting solutions with both searches at once.
//!
//! [`Lockstep`] wins where a puzzle has no structure to learn, and [`Search`] by far where it has.
//! Nothing tells beforehand which it is, so they take turns. Lockstep knows roughly how far it has
//! got, and has most of the turns once its end is in sight.

use std::pin::pin;

use super::lockstep::Lockstep;
use super::mask;
use super::{Literal, Model};
use crate::variants::work::{Progress, pause, step};

/// How many steps are shared out at a time. Lockstep has the whole first round, in which most
/// puzzles end, before the other search is even built.
const ROUND: usize = 6;

/// How many solutions there are, up to a limit, and one of them.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) count: u64,
    pub(crate) first: Option<Vec<u8>>,
}

impl Tally {
    fn add(&mut self, solution: Vec<u8>) {
        self.count += 1;
        self.first.get_or_insert(solution);
    }
}

/// Whether the end is in sight. Progress comes in leaps, so only the recent pace counts.
#[derive(Default)]
struct Outlook {
    is_near: bool,
    next_review: usize,
    done_at_review: f64,
}

impl Outlook {
    fn is_near(&mut self, turn: usize, done: f64) -> bool {
        if turn >= self.next_review {
            // At the pace of the last fifth, it would take less than twice as long again.
            let is_near = 10.0 * (done - self.done_at_review) > 1.0 - done;
            *self = Self { is_near, next_review: turn + turn / 4 + ROUND, done_at_review: done };
        }
        self.is_near
    }
}

impl Model<'_> {
    /// Of the solutions in which all of `part` holds.
    pub(crate) async fn tally(self, part: &[Literal], limit: u64, progress: &Progress) -> Tally {
        let Some(lockstep) = Lockstep::new(&self, part) else {
            return self.tally_by_learning(part, limit, progress).await;
        };
        let mut quick = pin!(tally_in_lockstep(lockstep, limit, progress));
        let mut learning = pin!(self.tally_by_learning(part, limit, progress));
        let (mut turn, mut outlook) = (0, Outlook::default());
        loop {
            let quick_turns =
                if outlook.is_near(turn, progress.fraction()) { ROUND - 1 } else { ROUND / 2 };
            let is_quick = turn < ROUND || turn % ROUND < quick_turns;
            if let Some(tally) =
                if is_quick { step(quick.as_mut()) } else { step(learning.as_mut()) }
            {
                return tally;
            }
            turn += 1;
            pause().await;
        }
    }

    async fn tally_by_learning(self, part: &[Literal], limit: u64, progress: &Progress) -> Tally {
        let (mut search, mut tally) = (self.into_search().await, Tally::default());
        part.iter().for_each(|&literal| search.require(literal));
        while tally.count < limit
            && let Some(solution) = search.find().await
        {
            if tally.count == 0 {
                // Most puzzles have no second solution, and a free search shows that soonest. If
                // there is one, it is likeliest to be close to the first.
                search.exclude_solution();
                search.prefer(solution.iter().map(|&digit| mask::of_digit(digit)));
            } else {
                search.pass_solution();
                progress.reach(tally.count as f64 / limit as f64);
            }
            tally.add(solution);
        }
        tally
    }
}

async fn tally_in_lockstep(mut search: Lockstep, limit: u64, progress: &Progress) -> Tally {
    let mut tally = Tally::default();
    while tally.count < limit
        && let Some(solution) = search.find(progress).await
    {
        progress.reach(tally.count as f64 / limit as f64);
        tally.add(solution);
    }
    tally
}
