//! Pointing and claiming. If a digit's places in one house all lie in a second, the rest of the
//! second can't have it.

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::Easiest;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::{Houses, Marks, boxes_first, is_in_one_third};
use crate::sudoku::{Cells, Digit, House, Mark};

/// `digit` is confined within `base` to `cells`, which `cover` holds too.
struct Lock {
    digit: Digit,
    base: House,
    cover: House,
    cells: Cells,
    /// The other places in `cover`. There is at least one.
    victims: Cells,
}

pub(super) fn locked(position: &Position, found: &mut Easiest) {
    each_lock(position, found, 27, |_, found, lock| {
        let Lock { digit, base, cover, .. } = *lock;
        let technique =
            if base.index() >= 18 { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
        if let Some(finding) = found.remove(technique, &Marks::of(digit, lock.victims)) {
            finding
                .show(Houses::from(base) | cover, digit.into(), lock.cells)
                .because(Reason::Intersection { base, cover, digit });
        }
    });
}

/// Pointing that at once leaves a hidden single in another box.
///
/// The scale has direct claiming too, but it is never the easiest step. Where claiming leaves a
/// line one place, the third box of their band points, and leaves that cell's box one place.
pub(super) fn direct(position: &Position, found: &mut Easiest) {
    each_lock(position, found, 9, |position, found, lock| {
        let Lock { digit, base, cover, .. } = *lock;
        for victim in lock.victims {
            let house = House::boxed(victim.box_index());
            let rest = position.places(digit, house) - lock.victims;
            if rest.len() == 1
                && let Some(cell) = rest.first()
                && let Some(finding) =
                    found.place((Technique::DirectPointing, 17), Mark { cell, digit })
            {
                let houses = Houses::from(base) | cover | house;
                finding
                    .show(houses, digit.into(), lock.cells | rest)
                    .because(Reason::DirectPointing { base, cover, digit, house });
            }
        }
    });
}

/// Visits the locks in this many `houses`, the boxes first, until something is found.
fn each_lock(
    position: &Position,
    found: &mut Easiest,
    houses: usize,
    visit: fn(&Position, &mut Easiest, &Lock),
) {
    for base in boxes_first().take(houses) {
        for digit in Digit::all() {
            let slots = position.slots(digit, base);
            if slots.count_ones() < 2 || !is_in_one_third(slots, base) {
                continue;
            }
            let cells = position.places(digit, base);
            let victims = cells.common_peers() & position.marks[digit];
            if !victims.is_empty()
                && let Some(cover) = Houses::holding(cells | victims).iter().next()
            {
                visit(position, found, &Lock { digit, base, cover, cells, victims });
                if found.finding.is_some() {
                    return;
                }
            }
        }
    }
}
