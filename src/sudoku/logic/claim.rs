//! What the links of a chain join.

use crate::message::{Message, Value};
use crate::sudoku::Mark;

/// How many different claims there are.
pub(super) const CLAIMS: usize = 2 * 729;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Claim {
    pub(super) mark: Mark,
    pub(super) holds: bool,
}

impl Claim {
    /// A number below [`CLAIMS`]. Opposite claims differ in the lowest bit.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        (self.mark.cell.index() * 9 + self.mark.digit.index()) * 2 + usize::from(self.holds)
    }
}

/// "r5c8 is 4", or "r5c8 is not 4".
impl From<Claim> for Value {
    fn from(Claim { mark, holds }: Claim) -> Self {
        let claim = Message::new(if holds { "step-is" } else { "step-is-not" });
        claim.with("cell", mark.cell.short_name()).with("digit", mark.digit).into()
    }
}
