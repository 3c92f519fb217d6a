//! Where a grid's solutions differ, and which clues would settle it.

use std::ops::ControlFlow::{Break, Continue};

use crate::sudoku::solver::{Candidates, search};
use crate::sudoku::{Cell, Digit, Digits, Grid, Mark, Verdict, solve};

/// How many solutions are enough to choose the next clue by.
pub(super) const SAMPLE: u64 = 256;

/// How often each digit stands in each cell, over a grid's solutions up to a limit.
pub(super) struct Census {
    pub(super) solutions: u64,
    pub(super) example: Option<Grid>,
    uses: [[u64; 9]; 81],
}

impl Census {
    pub(super) fn of(puzzle: &Grid, limit: u64) -> Self {
        let mut census = Self { solutions: 0, example: None, uses: [[0; 9]; 81] };
        search(&mut [Candidates::of(puzzle)].into_iter(), &mut |_, solution| {
            census.example.get_or_insert(*solution);
            for (uses, &value) in census.uses.iter_mut().zip(solution.values()) {
                uses[usize::from(value - 1)] += 1;
            }
            census.solutions += 1;
            if census.solutions < limit { Continue(()) } else { Break(()) }
        });
        census
    }

    fn uses(&self, Mark { cell, digit }: Mark) -> u64 {
        self.uses[cell.index()][digit.index()]
    }

    /// The mark that the fewest solutions have, among those that some have and others don't.
    pub(super) fn rarest_mark(&self) -> Option<Mark> {
        let marks =
            Cell::all().flat_map(|cell| Digit::all().map(move |digit| Mark { cell, digit }));
        let divisive = marks.filter(|&mark| (1..self.solutions).contains(&self.uses(mark)));
        divisive.min_by_key(|&mark| self.uses(mark))
    }
}

/// The cells on which solutions differ. The census may have stopped early, so each cell that it
/// saw no change in is put to the test: is there a solution with another digit there?
pub(super) fn open_cells(puzzle: &Grid, solution: &Grid, census: &Census) -> Vec<Cell> {
    let mut open = [false; 81];
    let mut doubtful = Vec::new();
    for mark in solution.filled().filter(|mark| puzzle.get(mark.cell).is_none()) {
        if census.uses(mark) < census.solutions {
            open[mark.cell.index()] = true;
        } else {
            doubtful.push(mark);
        }
    }
    let mut tests = doubtful.iter().map(|mark| {
        let mut test = Candidates::of(puzzle);
        test.set(mark.cell, !Digits::from(mark.digit));
        test
    });
    search(&mut tests, &mut |test, _| {
        open[doubtful[test].cell.index()] = true;
        Break(())
    });
    Cell::all().filter(|cell| open[cell.index()]).collect()
}

/// The clues that `settled` adds to `puzzle`, less those that later ones made needless.
pub(super) fn needed_clues(puzzle: &Grid, mut settled: Grid) -> Vec<Mark> {
    let mut added: Vec<Mark> =
        settled.filled().filter(|mark| puzzle.get(mark.cell).is_none()).collect();
    added.retain(|mark| {
        let without = settled.with(mark.cell, None);
        let needless = matches!(solve(&without), Verdict::Unique(_));
        if needless {
            settled = without;
        }
        !needless
    });
    added
}
