//! How large a board each question takes.

use super::images::WIDEST;
use crate::{Cause, Error, Purpose};

/// The largest board whose layouts can be numbered.
pub(crate) const LARGEST_INDEXED: usize = 18;
/// The largest empty board whose layouts can be counted.
pub(crate) const LARGEST_COUNTED: usize = 21;
/// The largest board whose layouts can be listed, or counted with pins or blocks.
pub(crate) const LARGEST_LISTED: usize = WIDEST;
/// The largest board that can be inspected, or searched for a layout that is distinct or has pins
/// or blocks.
pub(crate) const LARGEST_CONSTRAINED: usize = 1000;
/// The largest empty board on which a layout can be found.
pub(crate) const LARGEST_FOUND: usize = 10_000_000;

/// Refuses an `n` of 0, or one above `limit`.
pub(crate) fn check_size(n: usize, limit: usize, purpose: Purpose) -> Result<(), Error> {
    if n == 0 {
        Err(Error::new(Cause::ZeroSize))
    } else if n > limit {
        Err(Error::new(Cause::TooLarge { limit, purpose }))
    } else {
        Ok(())
    }
}
