//! A backtracking search that runs in lock step across the lanes of a vector.
//!
//! A cell's candidates fit a 16-bit lane. So one vector holds the same cell of 8 to 32 different
//! boards, and deduction on all of them at once is plain bitwise arithmetic, with no shuffles
//! and no branches ([`propagate`]). Between rounds of deduction each lane goes its own way: it
//! guesses ([`guess`]), backtracks, or takes the next puzzle ([`schedule`]). When the puzzles run
//! out, idle lanes take over the others' untried guesses, so a lone hard puzzle fills them all.

mod guess;
mod lanes;
mod propagate;
mod schedule;
mod untried;

use std::collections::VecDeque;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch};

use super::Candidates;
use crate::sudoku::Grid;

pub(crate) type Puzzles<'a> = dyn FusedIterator<Item = Candidates> + 'a;

/// Hears of a solution, and of which puzzle by its number. `Break` ends that puzzle's search.
pub(crate) type OnSolution<'a> = dyn FnMut(usize, &Grid) -> ControlFlow<()> + 'a;

/// Reports each solution of each of `puzzles` once. The order depends on the vector width.
pub(crate) fn search(puzzles: &mut Puzzles, on_solution: &mut OnSolution) {
    dispatch!(Level::new(), simd => schedule::run(simd, puzzles, on_solution));
}

/// One puzzle's search between two solutions. It is a trait to hide the vector width.
pub(crate) trait PausedSearch: Send + Sync {
    /// Goes on until it has added to `found`, which is empty, or has tried everything.
    fn resume(&mut self, found: &mut VecDeque<Grid>);
}

/// The search of `puzzle`, before its first step.
pub(crate) fn paused_search(puzzle: Candidates) -> Box<dyn PausedSearch> {
    dispatch!(Level::new(), simd => schedule::paused(simd, &puzzle))
}
