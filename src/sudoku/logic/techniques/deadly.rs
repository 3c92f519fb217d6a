//! The four ways out of a deadly pattern, which unique loops and the bivalue universal grave
//! share.
//!
//! A pattern is deadly if each of its cells has two digits, and each digit is in each house twice
//! or not at all. Exchanging the digits turns one solution into another, so in a puzzle with one
//! solution, one of the pattern's *extra* candidates must be true.

use super::locked_sets::each_group;
use super::subsets::digits_by_slot;
use crate::message::AnyOf;
use crate::sudoku::logic::choice::cell_in;
use crate::sudoku::logic::finding::{Easiest, Rated};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{Premise, Reason};
use crate::sudoku::logic::sets::{Houses, Marks};
use crate::sudoku::{Cells, Digits, House};

/// A pattern that only its extra candidates keep from being deadly.
pub(super) struct Deadly<'a> {
    /// The pattern's own candidates.
    pub(super) core: Marks,
    pub(super) extras: Marks,
    /// Types 1 to 4. Type 3 costs a tenth more for each real cell in its subset.
    pub(super) types: [Rated; 4],
    /// Why it is deadly.
    pub(super) premise: Premise,
    /// Whether type 3 may be rated as the hidden subset that complements its naked one.
    pub(super) hidden_subsets: bool,
    pub(super) position: &'a Position,
}

impl Deadly<'_> {
    pub(super) fn escape(&self, found: &mut Easiest) {
        let cells = self.extras.cells();
        let digits = self.extras.digits_in(cells);
        if cells.len() == 1 {
            let victims = Marks::of(!digits, cells);
            return self.offer(found, self.types[0], &victims, Reason::OneExtraCell);
        }
        if digits.len() == 1 {
            let victims = Marks::of(digits, cells.common_peers());
            let reason = Reason::OneExtraDigit { cells: AnyOf(cells), digit: digits };
            self.offer(found, self.types[1], &victims, reason);
        }
        for house in Houses::holding(cells).iter() {
            self.confined_digit(found, house, cells, digits);
            self.subset(found, house, cells, digits);
        }
    }

    /// Type 4: one of two cells takes a digit of the pattern, so the other takes an extra.
    fn confined_digit(&self, found: &mut Easiest, house: House, cells: Cells, extra: Digits) {
        let own = self.core.digits_in(cells);
        for digit in own.iter().filter(|_| cells.len() == 2) {
            if self.position.places(digit, house) == cells && cells.is_within(self.core[digit]) {
                let mut victims = Marks::of(own, cells).among(&self.core);
                victims[digit] = Cells::NONE;
                let (cells, extras) = (AnyOf(cells), AnyOf(extra));
                let reason = Reason::ConfinedDigit { cells, extras, digit, house };
                self.offer(found, self.types[3], &victims, reason);
            }
        }
    }

    /// Type 3: the cells with extras act as one cell, in a naked subset with others of the house.
    fn subset(&self, found: &mut Easiest, house: House, cells: Cells, extra: Digits) {
        let mut sets = digits_by_slot(self.position, house);
        for (slot, set) in sets.iter_mut().enumerate() {
            let takes_part = *set != 0 && !cells.contains(cell_in(house, slot));
            *set = if takes_part { *set | extra.bits() } else { 0 };
        }
        let others = (self.position.open & Cells::in_house(house)) - cells;
        for partners in extra.len().max(2) - 1..others.len() {
            let hidden_size = others.len() + 1 - partners;
            let as_hidden = self.hidden_subsets && hidden_size <= partners;
            let (technique, base) = self.types[2];
            let technique =
                (technique, base + if as_hidden { hidden_size - 2 } else { partners } as u8);
            each_group(&sets, partners, partners + 1, &mut |slots, digits| {
                let subset = Cells::at(house, slots);
                let victims = Marks::of(Digits::from_bits(digits), others - subset);
                let (cells, extras) = (AnyOf(cells), AnyOf(extra));
                let reason = Reason::ExtraSubset { cells, extras, subset, house };
                self.offer(found, technique, &victims, reason);
            });
        }
    }

    fn offer(&self, found: &mut Easiest, technique: Rated, victims: &Marks, reason: Reason) {
        let Some(finding) = found.remove(technique, victims) else { return };
        let (houses, subset) = match reason {
            Reason::ExtraSubset { house, subset, .. } => (house.into(), subset),
            Reason::ConfinedDigit { house, .. } => (house.into(), Cells::NONE),
            _ => {
                let boxes = self.extras.cells().into_iter().map(Houses::around);
                (boxes.fold(Houses::NONE, |all, next| all | next), Cells::NONE)
            }
        };
        finding.premise = Some(self.premise);
        finding.show(houses, Digits::ALL, self.core.cells() | subset).because(reason);
    }
}
