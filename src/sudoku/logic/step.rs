//! A step as a person reads it, and as a board draws it.

use super::Technique;
use super::finding::Finding;
use super::inference::ToldInference;
use super::position::Position;
use crate::message::Message;
use crate::sudoku::{Cell, House, Mark};

/// One step towards the solution, with its reason.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Step {
    /// Whether it is a deduction, or mends a player's mistake.
    pub kind: StepKind,
    /// The technique's name, fit to show, such as `"Naked pair"`.
    pub technique: &'static str,
    /// The technique, to match on.
    pub technique_id: Technique,
    /// How hard it is, on Sudoku Explainer's scale. A mistake is rated 0.
    pub rating: f64,
    /// A sentence on where to look, which gives nothing else away.
    pub look: String,
    /// One or two sentences on why the step is right.
    pub text: String,
    /// The digits that it places.
    pub placements: Vec<Mark>,
    /// The candidates that it removes.
    pub eliminations: Vec<Mark>,
    /// The houses that it is found in. There is at least one.
    pub houses: Vec<House>,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The candidates that it rests on.
    pub pattern: Vec<Mark>,
    /// The links, if it is a chain or a loop.
    pub links: Vec<Link>,
}

/// What kind of [`Step`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum StepKind {
    /// A deduction.
    #[cfg_attr(feature = "serde", serde(rename = "step"))]
    Deduction,
    /// The player's entry in `eliminations` is wrong.
    WrongEntry,
    /// The player has struck out the mark in `pattern`, which is needed.
    MissingMark,
}

/// One inference in a chain.
///
/// In a grouped pattern, a mark stands for its whole group. In Nishio and dynamic chains, several
/// strong links may lead to one mark, which is true when all their premises are false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    pub from: Mark,
    /// The consequence.
    pub to: Mark,
    /// A strong link says that if `from` is false then `to` is true. A weak one says that if
    /// `from` is true then `to` is false.
    pub strong: bool,
}

/// A [`Step`] in no language yet.
pub(crate) struct UnwordedStep {
    pub(crate) kind: StepKind,
    pub(crate) technique: Technique,
    pub(crate) rating: f64,
    pub(crate) look: Message,
    pub(crate) text: Message,
    pub(crate) placements: Vec<Mark>,
    pub(crate) eliminations: Vec<Mark>,
    pub(crate) houses: Vec<House>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) pattern: Vec<Mark>,
    pub(crate) links: Vec<Link>,
    #[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only the board tells them"))]
    pub(crate) inferences: Vec<ToldInference>,
}

impl UnwordedStep {
    /// Spells out what was found in `position`.
    pub(super) fn new(finding: Finding, position: &Position) -> Self {
        let pattern = finding.pattern.among(&position.marks);
        Self {
            kind: StepKind::Deduction,
            technique: finding.technique,
            rating: f64::from(finding.rating) / 10.0,
            look: Message::new("step-look").with("houses", finding.houses),
            text: finding.explanation(),
            placements: finding.placement.into_iter().collect(),
            eliminations: finding.removed.list(),
            houses: finding.houses.iter().collect(),
            cells: pattern.cells().into_iter().collect(),
            pattern: pattern.list(),
            inferences: finding.inferences.iter().map(|each| each.tell(position)).collect(),
            links: finding.links,
        }
    }

    pub(super) fn in_english(self) -> Step {
        Step {
            kind: self.kind,
            technique: self.technique.name(),
            technique_id: self.technique,
            rating: self.rating,
            look: self.look.to_sentence(),
            text: self.text.to_sentence(),
            placements: self.placements,
            eliminations: self.eliminations,
            houses: self.houses,
            cells: self.cells,
            pattern: self.pattern,
            links: self.links,
        }
    }
}
