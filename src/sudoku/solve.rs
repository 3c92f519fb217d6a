//! The questions that the fast engine answers about a grid.

use std::ops::ControlFlow::{self, Break, Continue};

use super::solver::{Candidates, any_solution, count, search, verdict};
use super::{Cell, Digit, Grid};

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Verdict {
    /// None. That includes grids whose clues clash.
    None,
    /// Exactly this one.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::serde::solution"))]
    Unique(Grid),
    /// Several, of which this is one. Which one is not specified; see [`first_solution`].
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::serde::solution"))]
    Multiple(Grid),
}

impl Verdict {
    /// The solution, or one of them.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    /// Takes note of one more solution, and stops the search at the second.
    pub(super) fn add(&mut self, solution: &Grid) -> ControlFlow<()> {
        let is_first = matches!(self, Self::None);
        *self = if is_first { Self::Unique(*solution) } else { Self::Multiple(*solution) };
        if is_first { Continue(()) } else { Break(()) }
    }
}

/// Tells no solution, one and several apart.
///
/// ```
/// use ninequeens::sudoku::{Grid, Verdict, solve};
///
/// assert!(matches!(solve(&Grid::EMPTY), Verdict::Multiple(_)));
/// ```
pub fn solve(puzzle: &Grid) -> Verdict {
    verdict(Candidates::of(puzzle))
}

/// The verdict on each puzzle, in order. Faster than calling [`solve`] on each, since the engine
/// works on several at once. With the feature `threads`, a long list is shared among them.
pub fn solve_all(puzzles: &[Grid]) -> Vec<Verdict> {
    #[cfg(feature = "threads")]
    if puzzles.len() > BATCH {
        use rayon::prelude::*;
        return puzzles.par_chunks(BATCH).flat_map_iter(solve_together).collect();
    }
    solve_together(puzzles)
}

/// How many puzzles a thread takes at once. Which of several solutions is found depends on a
/// puzzle's neighbours in the lanes, so this must not depend on the number of threads.
#[cfg(feature = "threads")]
const BATCH: usize = 256;

fn solve_together(puzzles: &[Grid]) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::None; puzzles.len()];
    search(&mut puzzles.iter().map(Candidates::of), &mut |index, solution| {
        verdicts[index].add(solution)
    });
    verdicts
}

/// The number of solutions, or `limit` if there are at least that many.
///
/// ```
/// use ninequeens::sudoku::{Grid, count_up_to};
///
/// assert_eq!(count_up_to(&Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_up_to(puzzle: &Grid, limit: u64) -> u64 {
    count(Candidates::of(puzzle), limit)
}

/// The solution that comes first in reading order, which is the one that the
/// [textbook search](super::textbook) finds, at the fast engine's speed.
///
/// ```
/// use ninequeens::sudoku::{Grid, first_solution, textbook};
///
/// assert_eq!(first_solution(&Grid::EMPTY), textbook::solutions(&Grid::EMPTY).next());
/// ```
pub fn first_solution(puzzle: &Grid) -> Option<Grid> {
    let mut best = match solve(puzzle) {
        Verdict::Multiple(solution) => solution,
        verdict => return verdict.solution().copied(),
    };
    // Settle one cell after another on the lowest digit that still leaves a solution.
    let mut settled = *puzzle;
    for cell in Cell::all().filter(|&cell| puzzle.get(cell).is_none()) {
        let lower = |digit: &Digit| Some(*digit) < best.get(cell);
        let better = settled.allowed(cell).iter().take_while(lower).find_map(|digit| {
            settled.set(cell, Some(digit));
            any_solution(Candidates::of(&settled))
        });
        best = better.unwrap_or(best);
        settled.set(cell, best.get(cell));
    }
    Some(best)
}
