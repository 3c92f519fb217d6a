//! A search that learns where to guess, for sparse grids that may have no solution.
//!
//! Such a grid hides one small contradiction among billions of harmless choices, and a search
//! that guesses elsewhere first meets it again under each of them. This one counts how often each
//! cell has been to blame for a dead end, guesses in the cell with the fewest candidates for its
//! count, and starts afresh now and then. Soon it goes straight for the contradiction. The
//! heuristic is "dom/wdeg", from Boussemart, Hemery, Lecoutre and Sais.
//!
//! On a hard proper puzzle it takes about twice as long as the lanes.

use super::Candidates;
use super::packed::{Deduction, Packed};
use crate::sudoku::{Cell, Grid, Verdict};

/// The dead ends before the first fresh start. Each allows twice as many as the one before.
const FIRST_ALLOWANCE: u64 = 32;
const IDLE_ROUNDS: u32 = 2;

/// For each number of candidates, what one dead end weighs. A solved cell is never guessed in.
const WEIGHTS: [u64; 10] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280];

pub(crate) struct WeightedSearch {
    /// Kept from one board to the next, since boards that are alike fail alike.
    blame: [u64; 81],
    dead_ends_left: u64,
}

/// The allowance of dead ends ran out.
struct Restart;

impl WeightedSearch {
    pub(crate) fn new() -> Self {
        Self { blame: [1; 81], dead_ends_left: 0 }
    }

    pub(crate) fn has_solution(&mut self, board: &Candidates) -> bool {
        self.find(board, &mut |_| true)
    }

    pub(crate) fn has_one_solution(&mut self, board: &Candidates) -> bool {
        let mut verdict = Verdict::None;
        // After a fresh start, the first solution may be met again.
        self.find(board, &mut |found| {
            verdict != Verdict::Unique(*found) && verdict.add(found).is_break()
        });
        matches!(verdict, Verdict::Unique(_))
    }

    /// Whether `board` has a solution that is `wanted`.
    fn find(&mut self, board: &Candidates, wanted: &mut dyn FnMut(&Grid) -> bool) -> bool {
        let mut board = Packed::of(board);
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            self.dead_ends_left = allowance;
            if let Ok(answer) = self.explore(&mut board, wanted) {
                return answer;
            }
            if allowance == FIRST_ALLOWANCE {
                strike_failing_candidates(&mut board);
            }
            allowance *= 2;
        }
    }

    /// Strikes from `board` each guess that it has searched to the end.
    fn explore(
        &mut self,
        board: &mut Packed,
        wanted: &mut dyn FnMut(&Grid) -> bool,
    ) -> Result<bool, Restart> {
        loop {
            let outcome = board.deduce(IDLE_ROUNDS);
            let candidates = board.candidates();
            match outcome {
                Deduction::Solved => return Ok(wanted(&candidates.grid())),
                Deduction::Impossible => return self.note_dead_end(&candidates).map(|()| false),
                Deduction::Stuck => {}
            }
            let cell = self.most_pressing(&candidates);
            let mut rest = *board;
            if self.explore(&mut rest.split(cell), wanted)? {
                return Ok(true);
            }
            self.blame[cell.index()] += 1;
            *board = rest;
        }
    }

    fn note_dead_end(&mut self, board: &Candidates) -> Result<(), Restart> {
        for (blame, &digits) in self.blame.iter_mut().zip(&board.0) {
            *blame += u64::from(digits == 0);
        }
        self.dead_ends_left = self.dead_ends_left.checked_sub(1).ok_or(Restart)?;
        Ok(())
    }

    fn most_pressing(&self, board: &Candidates) -> Cell {
        let mut best = 0;
        for (index, (blame, digits)) in self.blame.iter().zip(&board.0).enumerate() {
            best = best.max((blame * WEIGHTS[digits.count_ones() as usize]) << 7 | index as u64);
        }
        Cell::from_index(best as usize % 128)
    }
}

/// Tries each candidate once, with no further guess. That exposes a contradiction among digits
/// that have few places, in cells that have too many candidates to be guessed in soon.
fn strike_failing_candidates(board: &mut Packed) {
    for cell in Cell::all() {
        let digits = board.get(cell);
        for digit in digits.iter().filter(|_| digits.len() > 1) {
            let mut trial = *board;
            trial.remove(cell, digits - digit.into());
            if trial.deduce(IDLE_ROUNDS) == Deduction::Impossible {
                board.remove(cell, digit.into());
                if board.deduce(IDLE_ROUNDS) != Deduction::Stuck {
                    return;
                }
            }
        }
    }
}
