//! Why a variant was refused.

use std::fmt;

use super::SIZES;
use crate::ErrorKind;
use crate::message::Message;
use crate::sudoku::text::Fault;

/// A variant that can't be read, written, solved or made, with a message that names the cause.
///
/// ```
/// use ninequeens::variants::{Rule, Variant, rules::Thermo};
///
/// let mut puzzle = Variant::new(4);
/// puzzle.rules.push(Rule::Thermo(Thermo { cells: vec![15, 16] }));
/// let error = puzzle.check().unwrap_err();
/// assert_eq!(error.code(), "invalid-argument");
/// assert_eq!(
///     error.to_string(),
///     "In rules[0] (thermo), cells must be a list of one or more cells, from 0 to 15."
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantError {
    code: &'static str,
    message: Message,
    line: Option<usize>,
}

/// A field of a rule, and what it should have been.
#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    pub(crate) field: &'static str,
    pub(crate) expected: Message,
}

impl VariantError {
    pub(crate) fn new(code: &'static str, message: Message) -> Self {
        Self { code, message, line: None }
    }

    pub(crate) fn invalid(message: Message) -> Self {
        Self::new(ErrorKind::InvalidArgument.code(), message)
    }

    pub(crate) fn limit(message: Message) -> Self {
        Self::new(ErrorKind::LimitExceeded.code(), message)
    }

    pub(crate) fn in_field(field: &'static str, expected: Message) -> Self {
        Self::invalid(Message::new("variant-field").with("field", field).with("expected", expected))
    }

    pub(crate) fn in_rule(index: usize, kind: &str, Flaw { field, expected }: Flaw) -> Self {
        let place = Message::new("variant-rule-field").with("index", index).with("type", kind);
        Self::invalid(place.with("field", field).with("expected", expected))
    }

    pub(crate) fn bad_size() -> Self {
        let range = Message::new("variant-expected-number").with("least", *SIZES.start());
        Self::in_field("size", range.with("most", *SIZES.end()))
    }

    pub(crate) fn unsupported(message: Message) -> Self {
        Self::new("unsupported-rule", message)
    }

    pub(crate) fn unknown_rule(name: &str) -> Self {
        Self::unsupported(Message::new("variant-unknown-rule").with("name", quoted(name)))
    }

    /// Text that is meant as a puzzle, and is none.
    pub(crate) fn unreadable(message: Message) -> Self {
        Self::new("invalid-puzzle", message)
    }

    pub(crate) fn damaged(format: &'static str) -> Self {
        Self::unreadable(Fault::Damaged { format }.message())
    }

    pub(crate) fn damaged_link() -> Self {
        Self::unreadable(Fault::DamagedLink.message())
    }

    pub(crate) fn damaged_rule(name: &str) -> Self {
        Self::unreadable(Message::new("variant-damaged-rule").with("name", quoted(name)))
    }

    pub(crate) fn other_size(side: usize) -> Self {
        Self::new("unsupported-size", Message::new("variant-other-size").with("side", side))
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The line at fault, from 1, if the puzzle came from text.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The stable name that JavaScript sees as `error.code`: `invalid-argument`, `unsupported-rule`,
    /// `limit-exceeded`, or one of those of [reading text](crate::sudoku::text::ReadError::code).
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// It leaves the line out.
    pub(crate) fn message(&self) -> Message {
        self.message.clone()
    }
}

impl fmt::Display for VariantError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => {
                Message::new("read-at-line").with("line", line).with("cause", self.message()).fmt(f)
            }
            None => self.message.fmt(f),
        }
    }
}

impl std::error::Error for VariantError {}

/// As much of someone's text as a message repeats.
pub(super) fn quoted(text: &str) -> String {
    text.chars().take(60).collect()
}
