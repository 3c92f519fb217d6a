//! What is left when no technique applies.

use crate::message::AnyOf;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::Houses;
use crate::sudoku::{Cells, Digits, Grid};

/// Whatever is beyond a dynamic chain has at least this rating on the scale.
const TRIAL_AND_ERROR: Rated = (Technique::TrialAndError, 90);

/// Fills a cell with as few candidates as any from the solution.
pub(super) fn guess(position: &Position, found: &mut Easiest, solution: &Grid) {
    let open = solution.filled().filter(|mark| position.open.contains(mark.cell));
    if let Some(mark) = open.min_by_key(|mark| position.digits(mark.cell).len())
        && let Some(finding) = found.place(TRIAL_AND_ERROR, mark)
    {
        let (cell, digits) = (Cells::of(mark.cell), position.digits(mark.cell) - mark.digit.into());
        finding
            .show(Houses::around(mark.cell), Digits::ALL, cell)
            .because(Reason::TrialAndError { cell, digits: AnyOf(digits) });
    }
}
