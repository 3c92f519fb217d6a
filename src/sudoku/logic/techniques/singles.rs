//! A choice with one option left.

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::choice::Choice;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::{Houses, boxes_first};
use crate::sudoku::{Cells, Digit, Mark};

/// The last empty cell of a house, or else the only place in a house for a digit.
pub(super) fn hidden(position: &Position, found: &mut Easiest) {
    for house in boxes_first() {
        let open = position.open & Cells::in_house(house);
        if open.len() == 1 {
            if let Some(mark) = lone_candidate(position, open) {
                let reason = Reason::LastValue { house, digit: mark.digit };
                offer(found, (Technique::LastValue, 10), mark, house.into(), reason);
            }
            return;
        }
    }
    for house in boxes_first() {
        for digit in Digit::all() {
            let slots = position.slots(digit, house);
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
pub(super) fn naked(position: &Position, found: &mut Easiest) {
    if let Some(mark) = lone_candidate(position, position.lone_and_paired().0) {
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
fn lone_candidate(position: &Position, cells: Cells) -> Option<Mark> {
    let cell = cells.first()?;
    Some(Mark { cell, digit: position.digits(cell).iter().next()? })
}
