//! Why a grid has no solution, and which edits would give it one.
//!
//! Proving that a sparse grid has no solution is the slow part. So it is done once for each clue
//! left out, and that rules out most edits unseen.

use super::{Slip, edits, with_clue};
use crate::sudoku::solver::{Candidates, WeightedSearch};
use crate::sudoku::{Cell, Cells, FEWEST_CLUES, Grid, Mark};

pub(super) struct Contradiction {
    puzzle: Grid,
    /// The clues that could be the only wrong one: without any one of them, there is a solution.
    suspects: Cells,
    search: WeightedSearch,
}

impl Contradiction {
    /// `puzzle` must have no solution.
    pub(super) fn of(puzzle: &Grid) -> Self {
        let mut search = WeightedSearch::new();
        let cells = puzzle.filled().map(|clue| clue.cell);
        let suspects = cells
            .filter(|&cell| search.has_solution(&Candidates::of(&puzzle.with(cell, None))))
            .collect();
        Self { puzzle: *puzzle, suspects, search }
    }

    /// Every change of one clue's digit that leaves exactly one solution.
    pub(super) fn repairs(&mut self) -> Vec<Mark> {
        let mut marks = edits::mistypings(&self.puzzle);
        marks.retain(|mark| {
            self.suspects.contains(mark.cell) && self.is_proper(&with_clue(&self.puzzle, mark))
        });
        marks
    }

    /// Every move and swap that does. It must take out one of the clues of a `conflict`.
    pub(super) fn misplacings(&mut self, conflict: &[Cell]) -> Vec<Slip> {
        let mut slips = edits::misplacings(&self.puzzle);
        slips.retain(|slip| {
            let could_help = match &slip.remove[..] {
                [moved] => self.suspects.contains(moved.cell),
                swapped => swapped.iter().any(|clue| conflict.contains(&clue.cell)),
            };
            could_help && self.is_proper(&slip.mend(&self.puzzle))
        });
        slips
    }

    /// The removals that leave some solution. With no repair, none leaves exactly one.
    pub(super) fn extra_clues(&self) -> Vec<Slip> {
        let suspects = self.puzzle.filled().filter(|clue| self.suspects.contains(clue.cell));
        suspects.map(edits::removal).collect()
    }

    /// Drops one clue after another, for as long as there is still no solution, and gives the rest.
    pub(super) fn conflict(&mut self) -> Vec<Cell> {
        let mut kept = self.puzzle;
        for cell in Cell::all().rev() {
            let may_go = kept.get(cell).is_some() && !self.suspects.contains(cell);
            if may_go && !self.search.has_solution(&Candidates::of(&kept.with(cell, None))) {
                kept.set(cell, None);
            }
        }
        kept.filled().map(|clue| clue.cell).collect()
    }

    fn is_proper(&mut self, grid: &Grid) -> bool {
        grid.filled().count() >= FEWEST_CLUES && self.search.has_one_solution(&Candidates::of(grid))
    }
}
