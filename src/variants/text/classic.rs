//! 9×9 puzzles, by way of the classic readers.

use super::Found;
use crate::message::Message;
use crate::sudoku::text::{Fault, ReadError, Reader};
use crate::variants::{Variant, VariantError};

pub(super) fn read(text: &str) -> Result<Vec<Found>, ReadError> {
    Reader::of(text.into()).map(|found| Ok((found.line, Variant::from(&found.puzzle?)))).collect()
}

/// Whether the fault stands whatever the size of the grid.
pub(super) fn is_beyond_doubt(error: &ReadError) -> bool {
    error.code() == "variant-rules"
}

/// The classic readers send variants here, so their words for those would go round in a circle.
impl From<ReadError> for VariantError {
    fn from(error: ReadError) -> Self {
        let refusal = match *error.fault() {
            Fault::VariantPacking => Self::unsupported(Message::new("variant-drawings-only")),
            Fault::VariantRules | Fault::VariantGame => {
                Self::unsupported(Message::new("variant-unknown-form"))
            }
            Fault::OtherSize { side } => {
                Self::new(error.code(), Message::new("variant-size-in-form").with("side", side))
            }
            _ => Self::new(error.code(), error.fault().message()),
        };
        error.line().into_iter().fold(refusal, Self::at_line)
    }
}
