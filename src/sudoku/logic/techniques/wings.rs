//! Wings, from XY to UVWXYZ.
//!
//! The body is some cells of a house with one digit more than cells: take any digit away, and they
//! must hold all the others. The tip is a cell with two of those digits, x and z, that sees every
//! x of the body. Either the tip is z, or it is x and the body holds z. So no cell that sees all
//! those z's can be z.

use super::locked_sets::each_group;
use super::subsets::digits_by_slot;
use crate::message::AnyOf;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::Marks;
use crate::sudoku::{Cell, Cells, Digit, Digits, House};

struct Body {
    house: House,
    cells: Cells,
    digits: Digits,
}

/// Wings of `size` cells, with the tip.
pub(super) fn find(position: &Position, found: &mut Easiest, size: usize) {
    let bivalue = position.bivalue();
    for house in House::all() {
        // With no empty cell to spare, the house has no digit to spare either.
        if (position.open & Cells::in_house(house)).len() < size {
            continue;
        }
        each_group(&digits_by_slot(position, house), size - 1, size, &mut |slots, digits| {
            let digits = Digits::from_bits(digits);
            let tips = bivalue - Cells::in_house(house) - position.marks.cells_with(!digits);
            if digits.len() == size && !tips.is_empty() {
                let body = Body { house, cells: Cells::at(house, slots), digits };
                tips.into_iter().for_each(|tip| try_tip(position, found, &body, tip));
            }
        });
    }
}

fn try_tip(position: &Position, found: &mut Easiest, body: &Body, tip: Cell) {
    let pair = position.digits(tip);
    let is_linked =
        |&digit: &Digit| (position.marks[digit] & body.cells).is_within(Cells::seen_by(tip));
    let linked: Digits = pair.iter().filter(is_linked).collect();
    // If the tip sees every x and every z, each digit of the wing is somewhere in it.
    let certain = match linked.len() {
        0 => return,
        1 => pair - linked,
        _ => body.digits,
    };
    let cells = body.cells | Cells::of(tip);
    let victims_of =
        |digit: Digit| (position.marks[digit] & cells).common_peers() & position.marks[digit];
    if certain.iter().all(|digit| victims_of(digit).is_empty()) {
        return;
    }
    let mut victims = Marks::NONE;
    certain.iter().for_each(|digit| victims[digit] = victims_of(digit));
    let widest = body.cells.into_iter().map(|cell| position.digits(cell).len()).fold(0, usize::max);
    if let Some(finding) = found.remove(classify(cells.len(), widest), &victims) {
        let tip = Cells::of(tip);
        let reason = if linked == pair {
            Reason::DoublyLinkedWing {
                tip,
                linked: AnyOf(linked),
                body: body.cells,
                digits: certain,
            }
        } else {
            let holders = AnyOf(position.marks.cells_with(certain) & body.cells);
            Reason::Wing { tip, linked, body: body.cells, digit: certain, holders }
        };
        finding.show(body.house.into(), body.digits, cells).because(reason);
    }
}

/// `widest` is the most candidates that one cell of the body has.
fn classify(size: usize, widest: usize) -> Rated {
    match (size, widest) {
        (3, 2) => (Technique::XyWing, 42),
        (3, _) => (Technique::XyzWing, 44),
        (4, _) => (Technique::WxyzWing, if widest == 3 { 56 } else { 55 }),
        (5, _) => (Technique::VwxyzWing, 64 - widest.abs_diff(3) as u8),
        _ => (Technique::UvwxyzWing, 66),
    }
}
