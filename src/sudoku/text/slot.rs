//! What stands in the place of one cell.

use super::encoding::{ELLIPSIS, INVISIBLE, chars, fold};
use crate::sudoku::{Digit, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// Nothing at all: an empty field, which may be an empty cell or a margin.
    Void,
    /// An empty cell, written with this symbol.
    Blank(u8),
    Digit(Digit),
    /// A digit that is marked as the player's.
    Entry(Digit),
    /// Several different digits: pencil marks.
    Group(Digits),
    /// Several characters that make no sense together.
    Jumble,
    Stray(char),
}

/// Whether a folded symbol can stand for a cell.
pub(super) fn is_cell(symbol: u8) -> bool {
    matches!(symbol, b'0'..=b'9' | b'.' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?' | ELLIPSIS)
}

impl Slot {
    pub(super) fn of(c: char) -> Self {
        match fold(c) {
            symbol @ b'1'..=b'9' => Digit::new(symbol - b'0').map_or(Self::Void, Self::Digit),
            b' ' => Self::Void,
            b'X' => Self::Blank(b'x'),
            symbol if is_cell(symbol) => Self::Blank(symbol),
            _ => Self::Stray(c),
        }
    }

    /// Adds a slot for each character of `word`.
    pub(super) fn spell(word: &[u8], slots: &mut Vec<Self>) {
        for c in chars(word) {
            match fold(c) {
                INVISIBLE => {}
                ELLIPSIS => slots.extend([Self::Blank(b'.'); 3]),
                _ => slots.push(Self::of(c)),
            }
        }
    }

    /// One slot for a whole word, such as `5`, `5.0`, `-1`, `**5**` or `238`.
    pub(super) fn sum(spelt: &[Self]) -> Self {
        const ZERO: Slot = Slot::Blank(b'0');
        const STAR: Slot = Slot::Blank(b'*');
        match spelt {
            [] => Self::Void,
            [only] => *only,
            [Self::Blank(b'-'), Self::Digit(one)] if one.get() == 1 => ZERO,
            [Self::Blank(b'_'), Self::Blank(b'_')] => spelt[0],
            [STAR, STAR, bold @ Self::Digit(_), STAR, STAR] => *bold,
            [whole @ (Self::Digit(_) | ZERO), Self::Blank(b'.'), decimals @ ..]
                if decimals.iter().all(|&slot| slot == ZERO) =>
            {
                *whole
            }
            _ => {
                let digits: Digits = spelt.iter().filter_map(|slot| slot.digit()).collect();
                let stray = spelt.iter().copied().find(|slot| slot.is_stray());
                let is_group = digits.len() == spelt.len();
                stray.unwrap_or(if is_group { Self::Group(digits) } else { Self::Jumble })
            }
        }
    }

    pub(super) fn digit(self) -> Option<Digit> {
        if let Self::Digit(digit) = self { Some(digit) } else { None }
    }

    pub(super) fn is_empty(self) -> bool {
        matches!(self, Self::Void | Self::Blank(_))
    }

    pub(super) fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }
}

/// Counts values below 128, to find the commonest.
pub(super) struct Histogram {
    counts: [u32; 128],
    /// The highest of those that tie. It is 0 if there are none.
    pub(super) commonest: usize,
}

impl Histogram {
    pub(super) fn new() -> Self {
        Self { counts: [0; 128], commonest: 0 }
    }

    pub(super) fn add(&mut self, value: usize) {
        let value = value.min(127);
        self.counts[value] += 1;
        if (self.counts[value], value) > (self.counts[self.commonest], self.commonest) {
            self.commonest = value;
        }
    }

    /// Adds the symbols of the empty cells, and returns the commonest, or [`NO_BLANK`].
    pub(super) fn add_blanks(&mut self, slots: &[Slot]) -> Slot {
        for slot in slots {
            if let Slot::Blank(symbol) = *slot {
                self.add(symbol.into());
            }
        }
        Slot::Blank(self.commonest as u8)
    }
}

pub(super) const NO_BLANK: Slot = Slot::Blank(0);

/// Dashes and stars are also separators and emphasis, and a dot also ends a sentence. Where empty
/// cells are written as `blank`, this drops the others if `wanted` cells then remain.
pub(super) fn drop_punctuation(slots: &mut Vec<Slot>, blank: Slot, wanted: usize) {
    let is_mark = |slot: Slot| matches!(slot, Slot::Blank(b'-' | b'*' | b'_' | b'?'));
    // Between every two cells, boxes or rows, a mark is a separator even if it is the commonest.
    let separator = [1, 3, 9].into_iter().find_map(|group| {
        let mark = slots.get(group).copied().filter(|&slot| is_mark(slot))?;
        let fits = |(at, &slot): (usize, &Slot)| (slot == mark) == (at % (group + 1) == group);
        slots.iter().enumerate().all(fits).then_some(mark)
    });
    let stays =
        |&slot: &Slot| separator.map_or(slot == blank || !is_mark(slot), |mark| slot != mark);
    let mut kept: Vec<Slot> = slots.iter().copied().filter(stays).collect();
    if kept.len() > wanted && blank != Slot::Blank(b'.') {
        kept.pop_if(|last| *last == Slot::Blank(b'.'));
    }
    if kept.len() == wanted {
        *slots = kept;
    }
}
