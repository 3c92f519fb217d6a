//! Why a step is right. A search only copies a few words into one of these, since rating needs no
//! message. The catalogue says what each term is.

use super::claim::Claim;
use super::sets::Houses;
use crate::message::{AnyOf, messages};
use crate::sudoku::{Cell, Cells, Digit, Digits, House};

messages! {
    /// One for each sentence. Its finding adds the `conclusion`, and a chain's `consequences`.
    #[derive(Clone, Copy)]
    pub(super) enum Reason {
        WrongEntry { cell: Cell, digit: Digit } = "step-wrong-entry",
        MissingMark { cell: Cell, digit: Digit } = "step-missing-mark",
        LastValue { house: House, digit: Digit } = "step-last-value",
        HiddenSingle { house: House, digit: Digit } = "step-hidden-single",
        NakedSingle = "step-naked-single",
        Intersection { base: House, cover: House, digit: Digit } = "step-intersection",
        DirectPointing { base: House, cover: House, digit: Digit, house: House }
            = "step-direct-pointing",
        NakedSubset { house: House, cells: Cells, digits: Digits } = "step-naked-subset",
        HiddenSubset { house: House, cells: Cells, digits: Digits } = "step-hidden-subset",
        DirectSubset { house: House, cells: Cells, digits: Digits, digit: Digit }
            = "step-direct-subset",
        Fish { bases: Houses, covers: Houses, digit: Digit } = "step-fish",
        StrongLinks { houses: Houses, digit: Digit, start: AnyOf<Cells>, end: AnyOf<Cells> }
            = "step-strong-links",
        Wing { tip: Cells, linked: Digits, body: Cells, digit: Digits, holders: AnyOf<Cells> }
            = "step-wing",
        DoublyLinkedWing { tip: Cells, linked: AnyOf<Digits>, body: Cells, digits: Digits }
            = "step-doubly-linked-wing",
        AlignedPair { cell: Cells, digit: Digit, partner: Cells, excluders: AnyOf<Cells> }
            = "step-aligned-pair",
        OneExtraCell = "step-one-extra-cell",
        OneExtraDigit { cells: AnyOf<Cells>, digit: Digits } = "step-one-extra-digit",
        ExtraSubset { cells: AnyOf<Cells>, extras: AnyOf<Digits>, subset: Cells, house: House }
            = "step-extra-subset",
        ConfinedDigit { cells: AnyOf<Cells>, extras: AnyOf<Digits>, digit: Digit, house: House }
            = "step-confined-digit",
        Chain { assumption: Claim } = "step-chain",
        ChainToItself { assumption: Claim } = "step-chain-to-itself",
        Cycle { assumption: Claim } = "step-cycle",
        Contradiction { assumption: Claim, claim: Claim } = "step-contradiction",
        BothWays { claim: Claim } = "step-both-ways",
        EveryDigit { cell: Cells, digits: AnyOf<Digits> } = "step-every-digit",
        EveryPlace { house: House, digit: Digit, cells: AnyOf<Cells> } = "step-every-place",
        TrialAndError { cell: Cells, digits: AnyOf<Digits> } = "step-trial-and-error",
    }
}

messages! {
    /// Why a pattern is deadly. Its finding adds the [`Reason`] that follows, as the `escape`.
    #[derive(Clone, Copy)]
    pub(super) enum Premise {
        UniqueLoop { cells: Cells, digits: Digits } = "step-unique-loop",
        BivalueUniversalGrave { cells: Cells, extras: Digits } = "step-bivalue-universal-grave",
    }
}

#[cfg(test)]
mod tests {
    use super::{Premise, Reason};
    use crate::message::tests::assert_worded;

    #[test]
    fn every_reason_is_worded_with_its_terms() {
        assert_worded(Reason::SHAPES, &["conclusion", "consequences"]);
        assert_worded(Premise::SHAPES, &["escape"]);
    }
}
