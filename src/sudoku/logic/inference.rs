//! A chain, told a link at a time.

use super::claim::Claim;
use super::position::Position;
use super::sets::{Houses, Marks};
use crate::message::{Message, Value};
use crate::sudoku::{House, Mark};

/// A link that stands alone. If it is strong, one of `to` is true when all of `from` are false.
/// If it is weak, all of `to` are false when one of `from` is true.
#[derive(Clone, PartialEq)]
pub(super) struct Inference {
    pub(super) from: Marks,
    pub(super) to: Marks,
    pub(super) strong: bool,
}

/// An [`Inference`], with its sentence.
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only the board tells a chain so"))]
pub(crate) struct ToldInference {
    from: Vec<Mark>,
    to: Vec<Mark>,
    text: Message,
}

impl Inference {
    pub(super) fn tell(&self, position: &Position) -> ToldInference {
        let (from, to) = (self.from.list(), self.to.list());
        let house = self.house(position);
        let key = match (self.strong, house.is_some()) {
            (true, true) => "step-link-only-place",
            (true, false) => "step-link-only-digit",
            (false, true) => "step-link-same-house",
            (false, false) => "step-link-same-cell",
        };
        let mut text = Message::new(key)
            .with("assumption", claims(&from, !self.strong))
            .with("claim", claims(&to, self.strong));
        if let Some(house) = house {
            text = text.with("house", house);
        }
        ToldInference { from, to, text }
    }

    /// The house that it rests on, unless it rests on a single cell.
    pub(super) fn house(&self, position: &Position) -> Option<House> {
        let cells = self.from.cells() | self.to.cells();
        let digit = self.to.digits_in(cells).iter().next().filter(|_| cells.len() > 1)?;
        let is_ground = |&house: &House| !self.strong || position.places(digit, house) == cells;
        Houses::holding(cells).iter().find(is_ground)
    }
}

/// That one of the marks is true, or that all are false.
fn claims(marks: &[Mark], holds: bool) -> Value {
    let joint = if holds { "list-or" } else { "list-and" };
    Value::list(joint, marks.iter().map(|&mark| Claim { mark, holds }))
}
