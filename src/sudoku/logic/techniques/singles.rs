//! A choice with one option left.

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::choice::Choice;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::{Cells, Houses, boxes_first};
use crate::sudoku::{Digit, Mark};

/// The last empty cell of a house, or else the only place in a house for a digit.
pub(super) fn hidden(board: &Board, found: &mut Easiest) {
    for house in boxes_first() {
        let open = board.open & Cells::in_house(house);
        if open.len() == 1 {
            if let Some(mark) = lone_candidate(board, open) {
                let reason = Reason::LastValue { house, digit: mark.digit };
                offer(found, (Technique::LastValue, 10), mark, house.into(), reason);
            }
            return;
        }
    }
    for house in boxes_first() {
        for digit in Digit::all() {
            let slots = board.slots(digit, house);
            if slots.is_power_of_two() {
                let mark = Choice::of_place(digit, house).first_of(slots);
                let technique =
                    (Technique::HiddenSingle, if house.index() >= 18 { 12 } else { 15 });
                return offer(
                    found,
                    technique,
                    mark,
                    house.into(),
                    Reason::HiddenSingle { house, digit },
                );
            }
        }
    }
}

/// A cell with one candidate.
pub(super) fn naked(board: &Board, found: &mut Easiest) {
    if let Some(mark) = lone_candidate(board, board.lone_and_paired().0) {
        let houses = Houses::around(mark.cell);
        offer(found, (Technique::NakedSingle, 23), mark, houses, Reason::NakedSingle);
    }
}

fn offer(found: &mut Easiest, technique: Rated, mark: Mark, houses: Houses, reason: Reason) {
    if let Some(finding) = found.place(technique, mark) {
        finding.show(houses, mark.digit.into(), Cells::of(mark.cell)).because(reason);
    }
}

/// The first candidate of the first of `cells`.
fn lone_candidate(board: &Board, cells: Cells) -> Option<Mark> {
    let cell = cells.first()?;
    Some(Mark { cell, digit: board.digits(cell).iter().next()? })
}
