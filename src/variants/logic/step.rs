//! A step, with its reason and all that is needed to draw it.

use super::finding::Marks;
use super::inference::Inference;
use super::technique::Technique;
use crate::message::Message;
use crate::sudoku::logic::{Level, StepKind};
use crate::variants::solver::mask;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// From 0, by rows.
    pub cell: usize,
    /// From 1.
    pub digit: u8,
}

pub(super) fn candidates_in(marks: &Marks) -> Vec<Candidate> {
    let each = |&(cell, digits)| {
        mask::each(digits).map(move |digit| Candidate { cell, digit: mask::digit(digit) })
    };
    marks.iter().flat_map(each).collect()
}

/// One step towards the solution, or a mistake to mend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// A wrong entry is in `eliminations`, and a missing mark in `pattern`.
    pub kind: StepKind,
    /// A deduction places one digit, or removes candidates, and never both.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// The rows count from 0, then the columns, then the regions.
    pub houses: Vec<usize>,
    /// Indexes into the puzzle's rules.
    pub rules: Vec<usize>,
    /// The cells to look at.
    pub area: Vec<usize>,
    /// The cells of the pattern.
    pub cells: Vec<usize>,
    /// The candidates that it rests on.
    pub pattern: Vec<Candidate>,
    pub(super) technique: Technique,
    pub(super) tenths: u8,
    pub(crate) look: Message,
    pub(crate) text: Message,
    /// A contradiction, a sentence at a time.
    pub(crate) inferences: Vec<Inference>,
}

impl Step {
    /// Such as `"cage-combinations"`. It is the same in every language.
    pub fn technique_id(&self) -> &'static str {
        self.technique.id()
    }

    pub(crate) fn technique_name(&self) -> Message {
        self.technique.message()
    }

    /// Its technique's name in English, fit to show.
    pub fn technique(&self) -> String {
        self.technique_name().to_string()
    }

    /// On the scale of the classic ratings. A mistake is rated 0.
    pub fn rating(&self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The band that its rating lies in.
    pub fn level(&self) -> Level {
        Level::of_tenths(self.tenths)
    }

    /// A sentence on where to look, which gives nothing else away.
    pub fn look(&self) -> String {
        self.look.to_sentence()
    }

    /// Why the step is right.
    pub fn text(&self) -> String {
        self.text.to_sentence()
    }
}
