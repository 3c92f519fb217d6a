//! The links of a contradiction, in words.

use super::finding::{Cause, Link};
use super::step::candidates_in;
use super::words::digit;
use super::{Candidate, Walk};
use crate::message::Message;
use crate::variants::solver::mask::Mask;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
pub(crate) struct Inference {
    /// The candidates that must have gone for it.
    pub(crate) from: Vec<Candidate>,
    /// The digit that it places, if it places one.
    pub(crate) to: Vec<Candidate>,
    pub(crate) removed: Vec<Candidate>,
    pub(crate) area: Vec<usize>,
    pub(crate) text: Message,
}

impl Walk<'_> {
    /// What a link comes to, as a clause.
    pub(super) fn claim(&self, Link { cause, removed, .. }: &Link) -> Message {
        let book = &self.book;
        let rules_out = |source: Message| {
            Message::new("variant-claim-removal")
                .with("source", source)
                .with("removal", book.removal(removed, &self.position.candidates))
        };
        match *cause {
            Cause::Assumed { cell, digit: placed }
            | Cause::OnlyDigit { cell, digit: placed }
            | Cause::OnlyPlace { cell, digit: placed, .. } => {
                Message::new("step-is").with("cell", book.cell(cell)).with("digit", digit(placed))
            }
            Cause::Locked { house, .. } => rules_out(book.group(house)),
            Cause::Condition(condition) | Cause::Needs { condition, .. } => {
                rules_out(book.condition(&book.conditions[condition]))
            }
            Cause::NoDigit { cell } => {
                Message::new("variant-claim-no-digit").with("cell", book.cell(cell))
            }
            Cause::NoPlace { house, digit: homeless } => Message::new("variant-claim-no-place")
                .with("house", book.group(house))
                .with("digit", digit(homeless)),
            Cause::Broken(condition) => Message::new("variant-claim-broken")
                .with("rule", book.condition(&book.conditions[condition])),
        }
    }

    pub(super) fn inference(&self, link: &Link) -> Inference {
        let book = &self.book;
        let in_house = |key, house| {
            (Message::new(key).with("house", book.group(house)), book.groups[house].cells.clone())
        };
        let on = |message, condition: usize| (message, book.conditions[condition].cells.clone());
        let (text, area) = match link.cause {
            Cause::Assumed { cell, .. } => (Message::new("variant-link-assumed"), vec![cell]),
            Cause::OnlyDigit { cell, .. } => (Message::new("variant-link-only-digit"), vec![cell]),
            Cause::OnlyPlace { house, .. } => in_house("variant-link-only-place", house),
            Cause::Locked { house, digit: locked } => {
                let (text, area) = in_house("variant-link-locked", house);
                (text.with("digit", digit(locked)), area)
            }
            Cause::Condition(condition) => on(Message::new("variant-link-rule"), condition),
            Cause::Needs { condition, digit: needed, .. } => {
                on(Message::new("variant-link-needs").with("digit", digit(needed)), condition)
            }
            Cause::NoDigit { cell } => (Message::new("variant-link-impossible"), vec![cell]),
            Cause::NoPlace { house, .. } => in_house("variant-link-impossible", house),
            Cause::Broken(condition) => on(Message::new("variant-link-impossible"), condition),
        };
        Inference {
            from: candidates_in(&link.premises),
            to: candidates_in(&Vec::from_iter(placed_by(link.cause))),
            removed: candidates_in(&link.removed),
            area,
            text: text.with("claim", self.claim(link)),
        }
    }
}

pub(super) fn placed_by(cause: Cause) -> Option<(usize, Mask)> {
    match cause {
        Cause::Assumed { cell, digit }
        | Cause::OnlyDigit { cell, digit }
        | Cause::OnlyPlace { cell, digit, .. } => Some((cell, digit)),
        _ => None,
    }
}
