//! Where a grid's solutions differ, and which clues would settle it.

use std::ops::ControlFlow::{Break, Continue};

use crate::sudoku::solver::{Candidates, search};
use crate::sudoku::{Cell, Digit, Digits, FEWEST_CLUES, Grid, Mark, Verdict, solve};

/// How many solutions are enough to choose the next clue by.
pub(super) const SAMPLE: u64 = 256;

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

/// Those of `marks` whose cell can take another digit, while the other clues stay. In no order.
pub(super) fn avoidable(puzzle: &Grid, marks: &[Mark]) -> Vec<Mark> {
    let mut tests = marks.iter().map(|mark| {
        let mut test = Candidates::of(puzzle);
        test.set(mark.cell, !Digits::from(mark.digit));
        test
    });
    let mut avoidable = Vec::new();
    search(&mut tests, &mut |test, _| {
        avoidable.push(marks[test]);
        Break(())
    });
    avoidable
}

/// The clues that might each leave exactly one solution. Every clue that does is among them.
pub(super) fn omissions(puzzle: &Grid, open: &[Cell], census: &Census) -> Vec<Mark> {
    if puzzle.filled().count() + 1 < FEWEST_CLUES {
        return Vec::new();
    }
    let marks = open
        .iter()
        .flat_map(|&cell| puzzle.allowed(cell).iter().map(move |digit| Mark { cell, digit }));
    // A census that stopped early may have missed a mark's one solution.
    let fewest_uses = u64::from(census.is_complete);
    marks.filter(|&mark| (fewest_uses..=1).contains(&census.uses(mark))).collect()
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
