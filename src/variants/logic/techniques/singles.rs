//! A digit with one place left in a house, and a cell with one digit left.

use crate::sudoku::logic::Technique as Classic;
use crate::variants::logic::finding::{Effect, Finding, Reason};
use crate::variants::logic::position::{Position, once_and_twice};
use crate::variants::logic::rulebook::Rulebook;
use crate::variants::logic::technique::Technique;
use crate::variants::solver::mask;

pub(super) fn hidden(book: &Rulebook, position: &Position) -> Option<Finding> {
    let single_in = |house: usize| {
        let cells = &book.groups[house].cells;
        let (once, twice) = once_and_twice(cells.iter().map(|&cell| position.open(cell)));
        let digit = mask::each(once & !twice).next()?;
        let cell = *cells.iter().find(|&&cell| position.open(cell) & digit != 0)?;
        let is_line = house < 2 * book.geometry.size;
        let (technique, rating, reason) = match mask::is_fixed(once) {
            true => (Classic::LastValue, 10, Reason::LastValue { house }),
            false => {
                let is_region = !is_line && book.groups[house].rule.is_none();
                (
                    Classic::HiddenSingle,
                    if is_region { 12 } else { 15 },
                    Reason::HiddenSingle { house },
                )
            }
        };
        let effect = Effect::place(cell, digit);
        Some(Finding { technique: Technique::Classic(technique), rating, effect, reason })
    };
    (0..book.house_count).filter_map(single_in).min_by_key(|finding| finding.rating)
}

pub(super) fn naked(position: &Position, rating: u8) -> Option<Finding> {
    let cell = position.empty_cells().find(|&cell| mask::is_fixed(position.candidates[cell]))?;
    let effect = Effect::place(cell, position.candidates[cell]);
    let technique = Technique::Classic(Classic::NakedSingle);
    Some(Finding { technique, rating, effect, reason: Reason::NakedSingle })
}
