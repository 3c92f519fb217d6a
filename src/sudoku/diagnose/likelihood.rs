//! Which of several mended grids is likeliest to be the puzzle that was printed.
//!
//! Each has exactly one solution, so logic can't choose. But setters have habits. They lay the
//! clues out symmetrically, they take out those that aren't needed, and they mostly print puzzles
//! that need no pencil marks. And a wrong digit tends to look like the right one, or to be the
//! next key. So the most symmetric grid wins, and points for the rest decide among equals.

use super::ambiguity::{avoidable, is_avoidable};
use super::with_clue;
use crate::sudoku::logic::{Level, explain};
use crate::sudoku::solver::WeightedSearch;
use crate::sudoku::{Cell, Digit, Grid, Mark};

// Ten points about triple the odds.
const CONFUSABLE_DIGIT: i32 = 10;
const GENTLE_RATING: i32 = 4;
const SPARE_CLUE: i32 = -2;

/// With this many clues to spare, the setter wasn't saving on them, and more count for nothing.
const MOST_SPARE: usize = 10;

/// With this many clues that lack a partner, a pattern was never meant to have that symmetry.
const MOST_UNPAIRED: usize = 4;

/// Takes a row and a column to those of their partner.
type Symmetry = fn(usize, usize) -> (usize, usize);

/// The half turn, the mirrors and the diagonals. What a quarter turn keeps, the half turn does too.
const SYMMETRIES: [Symmetry; 5] = [
    |row, column| (8 - row, 8 - column),
    |row, column| (row, 8 - column),
    |row, column| (8 - row, column),
    |row, column| (column, row),
    |row, column| (8 - column, 8 - row),
];

/// Greater is likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likelihood {
    symmetry: usize,
    points: i32,
}

impl Likelihood {
    /// That `copy` was made from `mended`, which has exactly one solution.
    pub(super) fn of(mended: &Grid, copy: &Grid) -> Self {
        let points = CONFUSABLE_DIGIT * i32::from(is_one_confusion_from(mended, copy))
            + setting_points(is_gentle(mended), spare_clues(mended));
        Self { symmetry: symmetry(mended), points }
    }
}

/// The first of `omissions` with the greatest [`Likelihood`]. They may be a hundred, so each is
/// weighed only for as long as it could win.
pub(super) fn likeliest_omission(copy: &Grid, omissions: Vec<Mark>) -> Option<Mark> {
    let symmetries: Vec<_> =
        omissions.iter().map(|mark| symmetry(&with_clue(copy, mark))).collect();
    let most = *symmetries.iter().max()?;
    // A clue that is spare in the copy stays so, whatever is added.
    let clues: Vec<Mark> = copy.filled().collect();
    let mut needed = avoidable(copy, &clues);
    let mut search = WeightedSearch::new();
    let (mut likeliest, mut best) = (None, i32::MIN);
    for (mark, _) in omissions.into_iter().zip(symmetries).filter(|&(_, each)| each == most) {
        let mended = with_clue(copy, &mark);
        let (gentle, mut spare) = (is_gentle(&mended), clues.len() - needed.len());
        for index in 0..needed.len() {
            if setting_points(gentle, spare) > best
                && !is_avoidable(&mended, needed[index], &mut search)
            {
                spare += 1;
                // It may well be spare beside the next omission too.
                needed[..=index].rotate_right(1);
            }
        }
        if setting_points(gentle, spare) > best {
            (likeliest, best) = (Some(mark), setting_points(gentle, spare));
        }
    }
    likeliest
}

fn setting_points(is_gentle: bool, spare_clues: usize) -> i32 {
    GENTLE_RATING * i32::from(is_gentle) + SPARE_CLUE * spare_clues.min(MOST_SPARE) as i32
}

/// How near the pattern of clues comes to each symmetry, added up.
fn symmetry(puzzle: &Grid) -> usize {
    let nearness = |partner: &Symmetry| {
        let unpaired = puzzle.filled().filter(|clue| {
            let (row, column) = partner(clue.cell.row(), clue.cell.column());
            puzzle.get(Cell::from_index(row * 9 + column)).is_none()
        });
        MOST_UNPAIRED.saturating_sub(unpaired.count())
    };
    SYMMETRIES.iter().map(nearness).sum()
}

/// Whether the grids differ in just one clue, whose two digits are easily confused.
fn is_one_confusion_from(mended: &Grid, copy: &Grid) -> bool {
    let pairs = Cell::all().map(|cell| (mended.get(cell), copy.get(cell)));
    let mut changes = pairs.filter(|(printed, typed)| printed != typed);
    match (changes.next(), changes.next()) {
        (Some((Some(printed), Some(typed))), None) => easily_confused(printed, typed),
        _ => false,
    }
}

/// Whether two digits are neighbours on a keyboard or a keypad, or look alike.
fn easily_confused(a: Digit, b: Digit) -> bool {
    let (low, high) = (a.min(b).get(), a.max(b).get());
    matches!(high - low, 1 | 3) || matches!((low, high), (1, 7) | (3, 8) | (4, 9) | (6, 8))
}

/// Whether it is easy or medium. No harder technique is tried, since those can take long.
fn is_gentle(puzzle: &Grid) -> bool {
    explain(puzzle).is_ok_and(|mut steps| {
        while steps.advance_within(Level::Medium) {}
        steps.is_solved()
    })
}

/// How many clues the others imply: no solution has another digit in their place.
fn spare_clues(puzzle: &Grid) -> usize {
    let clues: Vec<Mark> = puzzle.filled().collect();
    clues.len() - avoidable(puzzle, &clues).len()
}

/// Sorts a list of edits, likeliest first, by weighing one at a time. Equals keep their order.
#[derive(Default)]
pub(super) struct Ranking {
    /// Those of the edits at the front of the list, which are in order.
    weighed: Vec<Likelihood>,
}

impl Ranking {
    /// Moves the next of `edits` to its place, and says whether there is more to do.
    pub(super) fn advance<Edit>(
        &mut self,
        edits: &mut [Edit],
        weigh: impl Fn(&Edit) -> Likelihood,
    ) -> bool {
        if edits.len() < 2 {
            return false;
        }
        let next = self.weighed.len();
        let likelihood = weigh(&edits[next]);
        let place = self.weighed.partition_point(|&other| other >= likelihood);
        self.weighed.insert(place, likelihood);
        edits[place..=next].rotate_right(1);
        self.weighed.len() < edits.len()
    }
}
