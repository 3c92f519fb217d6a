//! The bindings of `ninequeens/variants`.

mod jobs;
mod logic;
mod text;

use super::refusal::Refusal;
use crate::variants::VariantError;

impl From<VariantError> for Refusal {
    fn from(error: VariantError) -> Self {
        let refusal = Self::new(error.code(), error.message());
        error.line().into_iter().fold(refusal, Self::at_line)
    }
}
