//! Naked and hidden subsets: some cells of a house and as many digits belong to each other.

use super::locked_sets::each_locked;
use crate::kernel::unroll;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::choice::{Choice, cell_in};
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::{Marks, boxes_first};
use crate::sudoku::{Cells, Digit, Digits, House};

const NAKED: [Rated; 3] =
    [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)];
const HIDDEN: [Rated; 3] =
    [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)];
const DIRECT: [Rated; 2] = [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)];

/// `size` cells with only `size` digits between them.
pub(super) fn naked(position: &Position, found: &mut Easiest, size: usize) {
    for house in with_open_cells(position, 2 * size) {
        each_locked(&digits_by_slot(position, house), size, &mut |slots, digits| {
            let (cells, digits) = (Cells::at(house, slots), Digits::from_bits(digits));
            let victims = Marks::of(digits, Cells::in_house(house) - cells);
            if let Some(finding) = found.remove(NAKED[size - 2], &victims) {
                finding.show(house.into(), digits, cells).because(Reason::NakedSubset {
                    house,
                    cells,
                    digits,
                });
            }
        });
    }
}

/// `size` digits with only `size` places between them.
pub(super) fn hidden(position: &Position, found: &mut Easiest, size: usize) {
    for house in with_open_cells(position, 2 * size + 1) {
        each_locked(&slots_by_digit(position, house), size, &mut |digits, slots| {
            let (cells, digits) = (Cells::at(house, slots), Digits::from_bits(digits));
            if let Some(finding) = found.remove(HIDDEN[size - 2], &Marks::of(!digits, cells)) {
                finding.show(house.into(), digits, cells).because(Reason::HiddenSubset {
                    house,
                    cells,
                    digits,
                });
            }
        });
    }
}

/// A hidden subset that at once leaves a hidden single in its house.
pub(super) fn direct(position: &Position, found: &mut Easiest, size: usize) {
    for house in with_open_cells(position, size + 1) {
        each_locked(&slots_by_digit(position, house), size, &mut |digits, slots| {
            let digits = Digits::from_bits(digits);
            for digit in (!digits).iter() {
                let rest = position.slots(digit, house) & !slots;
                if !rest.is_power_of_two() {
                    continue;
                }
                let mark = Choice::of_place(digit, house).first_of(rest);
                if let Some(finding) = found.place(DIRECT[size - 2], mark) {
                    let cells = Cells::at(house, slots);
                    finding.show(house.into(), digits, cells).because(Reason::DirectSubset {
                        house,
                        cells,
                        digits,
                        digit,
                    });
                    finding.pattern.insert(mark);
                }
            }
        });
    }
}

/// The candidates of each cell of `house`.
pub(super) fn digits_by_slot(position: &Position, house: House) -> [u16; 9] {
    unroll!(slot in 0..9 => position.digits(cell_in(house, slot)).bits())
}

fn slots_by_digit(position: &Position, house: House) -> [u16; 9] {
    unroll!(digit in 0..9 => position.slots(Digit::from_index(digit), house))
}

/// The other empty cells of a house form a subset of the other kind. In a house with fewer than
/// `least`, that one is easier, and was looked for already.
#[inline(always)]
fn with_open_cells(position: &Position, least: usize) -> impl Iterator<Item = House> {
    boxes_first().filter(move |&house| (position.open & Cells::in_house(house)).len() >= least)
}
