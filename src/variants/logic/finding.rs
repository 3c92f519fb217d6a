//! What a technique finds, before it is put into words.

use super::Candidate;
use super::technique::Technique;
use crate::variants::solver::mask::{self, Mask};

/// Some cells, each with some digits.
pub(super) type Marks = Vec<(usize, Mask)>;

pub(super) struct Finding {
    pub(super) technique: Technique,
    /// In tenths, on the scale of the classic ratings.
    pub(super) rating: u8,
    pub(super) effect: Effect,
    pub(super) reason: Reason,
}

pub(super) enum Effect {
    Place(Candidate),
    Remove(Marks),
}

impl Effect {
    pub(super) fn place(cell: usize, digit: Mask) -> Self {
        Self::Place(Candidate { cell, digit: mask::digit(digit) })
    }
}

/// Groups and conditions are indexes into those of the rulebook.
pub(super) enum Reason {
    LastValue {
        house: usize,
    },
    HiddenSingle {
        house: usize,
    },
    NakedSingle,
    /// Every place for the digit in `house` is in `cover`, or else is seen by what it removes.
    Locked {
        house: usize,
        cover: Option<usize>,
        digit: Mask,
    },
    NakedSubset {
        group: usize,
        cells: Vec<usize>,
        digits: Mask,
    },
    HiddenSubset {
        house: usize,
        cells: Vec<usize>,
        digits: Mask,
    },
    Fish {
        bases: Vec<usize>,
        covers: Vec<usize>,
        digit: Mask,
    },
    /// By the condition's plain limits, or by `every_way` to fill it.
    Condition {
        condition: usize,
        every_way: bool,
    },
    /// The condition needs the digit in one of these cells.
    Needs {
        condition: usize,
        cells: Vec<usize>,
        digit: Mask,
    },
    /// The house has its digit only in the condition's cells.
    Confined {
        condition: usize,
        house: usize,
        digit: Mask,
    },
    /// The first link is the assumption, and the last is what can't be.
    Contradiction(Vec<Link>),
    TrialAndError,
}

/// One thing that follows from an assumption.
pub(super) struct Link {
    pub(super) cause: Cause,
    /// What it removes that later links need.
    pub(super) removed: Marks,
    /// What earlier links removed that it needs.
    pub(super) premises: Marks,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed {
        cell: usize,
        digit: Mask,
    },
    OnlyDigit {
        cell: usize,
        digit: Mask,
    },
    OnlyPlace {
        house: usize,
        cell: usize,
        digit: Mask,
    },
    /// Every place for the digit in the house is seen by what it removes.
    Locked {
        house: usize,
        digit: Mask,
    },
    Condition(usize),
    /// The condition needs the digit where these onlookers of it would see it.
    Needs {
        condition: usize,
        onlookers: usize,
        digit: Mask,
    },
    NoDigit {
        cell: usize,
    },
    NoPlace {
        house: usize,
        digit: Mask,
    },
    Broken(usize),
}
