//! A short search, which settles most grids before the lanes would have filled.
//!
//! An everyday puzzle needs a guess or two, and a grid with many solutions yields two of them to
//! almost any line of guesses. So guess in any cell with fewest candidates, and give up after some
//! dead ends.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Candidates;
use super::packed::{Deduction, Packed};
use crate::sudoku::Verdict;

/// With fewer cells solved, the search is likely to be long, and its first guesses worth choosing.
const FEWEST_SOLVED: usize = 28;
const DEAD_ENDS: u32 = 32;
/// Deduction is worth more before the first guess than after it.
const FIRST_IDLE_ROUNDS: u32 = 3;
const IDLE_ROUNDS: u32 = 1;

/// The verdict on `puzzle`, if it is soon found. Otherwise `puzzle` is left narrowed by deduction.
pub(super) fn verdict(puzzle: &mut Candidates) -> Option<Verdict> {
    let mut board = Packed::of(puzzle);
    let outcome = board.deduce(FIRST_IDLE_ROUNDS);
    if outcome == Deduction::Stuck {
        *puzzle = board.candidates();
        if puzzle.solved_cells() < FEWEST_SOLVED {
            return None;
        }
    }
    let mut dive = Dive { verdict: Verdict::None, dead_ends_left: DEAD_ENDS };
    _ = dive.explore(&mut board, outcome);
    (dive.dead_ends_left > 0).then_some(dive.verdict)
}

struct Dive {
    verdict: Verdict,
    dead_ends_left: u32,
}

impl Dive {
    fn explore(&mut self, board: &mut Packed, mut outcome: Deduction) -> ControlFlow<()> {
        while outcome == Deduction::Stuck {
            let mut guessed = board.split(board.tightest_cell());
            let guessed_outcome = guessed.deduce(IDLE_ROUNDS);
            self.explore(&mut guessed, guessed_outcome)?;
            outcome = board.deduce(IDLE_ROUNDS);
        }
        if outcome == Deduction::Solved {
            return self.verdict.add(&board.candidates().grid());
        }
        self.dead_ends_left -= 1;
        if self.dead_ends_left == 0 { Break(()) } else { Continue(()) }
    }
}
