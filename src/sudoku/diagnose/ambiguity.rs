//! Where a grid's solutions differ, and which clues would settle it.

use std::ops::ControlFlow::{Break, Continue};

use super::with_clue;
use crate::sudoku::solver::{Candidates, WeightedSearch, search};
use crate::sudoku::{Cell, Digit, Digits, FEWEST_CLUES, Grid, Mark};

/// How many solutions are enough to choose the next clue by.
pub(super) const SAMPLE: u64 = 128;

/// How often each digit stands in each cell, over a grid's solutions up to a limit.
pub(super) struct Census {
    pub(super) solutions: u64,
    pub(super) example: Option<Grid>,
    is_complete: bool,
    uses: [[u64; 9]; 81],
}

impl Census {
    pub(super) fn of(puzzle: &Grid, limit: u64) -> Self {
        let mut census =
            Self { solutions: 0, example: None, is_complete: false, uses: [[0; 9]; 81] };
        search(&mut [Candidates::of(puzzle)].into_iter(), &mut |_, solution| {
            census.example.get_or_insert(*solution);
            for (uses, &value) in census.uses.iter_mut().zip(solution.values()) {
                uses[usize::from(value - 1)] += 1;
            }
            census.solutions += 1;
            if census.solutions < limit { Continue(()) } else { Break(()) }
        });
        census.is_complete = census.solutions < limit;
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
    let (mut open, doubtful): (Vec<Mark>, Vec<Mark>) = solution
        .filled()
        .filter(|mark| puzzle.get(mark.cell).is_none())
        .partition(|&mark| census.uses(mark) < census.solutions);
    open.extend(avoidable(puzzle, &doubtful));
    Cell::all().filter(|&cell| open.iter().any(|mark| mark.cell == cell)).collect()
}

/// Those of `marks` that are [avoidable](is_avoidable).
pub(super) fn avoidable(puzzle: &Grid, marks: &[Mark]) -> Vec<Mark> {
    let mut search = WeightedSearch::new();
    marks.iter().copied().filter(|&mark| is_avoidable(puzzle, mark, &mut search)).collect()
}

/// Whether the cell of `mark` can take another digit, while the other clues stay.
pub(super) fn is_avoidable(puzzle: &Grid, mark: Mark, search: &mut WeightedSearch) -> bool {
    let mut test = Candidates::of(puzzle);
    test.set(mark.cell, !Digits::from(mark.digit));
    search.has_solution(&test)
}

/// Every clue that would leave exactly one solution.
pub(super) fn omissions(puzzle: &Grid, open: &[Cell], census: &Census) -> Vec<Mark> {
    if puzzle.filled().count() + 1 < FEWEST_CLUES {
        return Vec::new();
    }
    let mut search = WeightedSearch::new();
    let settles = |&mark: &Mark| match (census.uses(mark), census.is_complete) {
        (uses, true) => uses == 1,
        (0 | 1, false) => search.has_one_solution(&Candidates::of(&with_clue(puzzle, &mark))),
        _ => false,
    };
    let marks = open
        .iter()
        .flat_map(|&cell| puzzle.allowed(cell).iter().map(move |digit| Mark { cell, digit }));
    marks.filter(settles).collect()
}

/// The clues that `settled` adds to `puzzle`, less those that later ones made needless.
pub(super) fn needed_clues(puzzle: &Grid, mut settled: Grid) -> Vec<Mark> {
    let mut added: Vec<Mark> =
        settled.filled().filter(|mark| puzzle.get(mark.cell).is_none()).collect();
    let mut search = WeightedSearch::new();
    added.retain(|mark| {
        let without = settled.with(mark.cell, None);
        let needless = search.has_one_solution(&Candidates::of(&without));
        if needless {
            settled = without;
        }
        !needless
    });
    added
}
