//! The ways to remove values. Each can say, afterwards, why it did.

mod confined;
mod digit_set;
mod distinct_sum;
mod house;
mod linear;
mod local;
mod overlap;
mod pair;

pub(super) use confined::Confined;
pub(super) use digit_set::{DigitSet, Onlookers};
pub(super) use distinct_sum::DistinctSum;
pub(crate) use distinct_sum::narrow_distinct_sum;
pub(super) use house::House;
pub(super) use linear::Linear;
pub(super) use local::Local;
pub(crate) use local::Narrow;
pub(super) use overlap::Overlap;
pub(crate) use pair::Pair;
pub(super) use pair::Relation;

use super::mask::{Mask, Var};
use super::reason::Reason;
use super::store::{Conflict, Store};

pub(super) trait Propagator {
    /// The variables whose changes wake it.
    fn watched(&self) -> &[Var];

    /// The effort of one run.
    fn cost(&self) -> u64 {
        self.watched().len() as u64
    }

    /// Removes values that no solution has. Once its variables are fixed, it must be exact.
    fn propagate(&self, store: &mut Store) -> Result<(), Conflict>;

    /// Adds to `reason` the values, gone from the other variables' `domains`, for want of which it
    /// removed `values` from `var`. Gives all the values of `var` which that excludes.
    fn explain(&self, var: Var, values: Mask, domains: &[Mask], reason: &mut Reason) -> Mask;

    /// That of its type, or of the function that it is made from.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit(':').next().unwrap()
    }

    /// Some values of `var` that the `domains` exclude, if that is quick to tell.
    fn excluded(&self, _var: Var, _domains: &[Mask]) -> Mask {
        0
    }
}
