//! Aligned pair exclusion. Two cells can't take both digits of a two-digit cell that they both
//! see, nor the same digit if they see each other. A candidate that this leaves no partner goes.

use crate::message::AnyOf;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::Easiest;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::Houses;
use crate::sudoku::{Cell, Cells, Digits, Mark};

pub(super) fn find(position: &Position, found: &mut Easiest) {
    let bivalue = position.bivalue();
    for cell in position.open {
        for digit in position.digits(cell).iter() {
            // Were the cell this digit, these would each be their other one.
            let forced = Cells::seen_by(cell) & bivalue & position.marks[digit];
            if forced.len() < 2 {
                continue;
            }
            let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
            for other in forced {
                twice |= once & Cells::seen_by(other);
                once |= Cells::seen_by(other);
            }
            for partner in (twice & position.open) - Cells::of(cell) {
                try_partner(position, found, Mark { cell, digit }, partner, forced);
            }
        }
    }
}

fn try_partner(position: &Position, found: &mut Easiest, mark: Mark, partner: Cell, forced: Cells) {
    let mut left = position.digits(partner);
    if Cells::seen_by(mark.cell).contains(partner) {
        left = left - mark.digit.into();
    }
    let mut excluders = Cells::NONE;
    for other in forced & Cells::seen_by(partner) {
        let taken = left & (position.digits(other) - mark.digit.into());
        if !taken.is_empty() {
            excluders |= Cells::of(other);
            left = left - taken;
        }
    }
    if left.is_empty()
        && let Some(finding) = found.remove((Technique::AlignedPairExclusion, 62), &mark.into())
    {
        let (cell, other) = (Cells::of(mark.cell), Cells::of(partner));
        let houses = Houses::around(mark.cell) | Houses::around(partner);
        finding.show(houses, Digits::ALL, cell | other | excluders).because(Reason::AlignedPair {
            cell,
            digit: mark.digit,
            partner: other,
            excluders: AnyOf(excluders),
        });
    }
}
