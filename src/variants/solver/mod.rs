//! The solver. Rules post what must hold to a [`Model`], and two searches [`race`] on that.
//!
//! [`Search`] takes any puzzle. Its variables are the cells, and auxiliary ones for what a person
//! would also reason about: a cage's combination, or the total of a few cells. [`propagators`] narrow
//! them, and from each conflict [`analysis`] learns one of the [`clauses`].
//!
//! [`lockstep`] takes small grids with the common rules, and only guesses, eight boards at a time.

mod agenda;
mod analysis;
mod branching;
mod clauses;
mod compile;
mod crowding;
mod equation;
mod innies;
mod lockstep;
pub(crate) mod mask;
mod meaning;
mod model;
mod network;
mod peers;
mod propagators;
mod race;
mod reason;
mod search;
#[cfg(any(feature = "wasm-variants", test))]
mod split;
mod store;
mod sums;
#[cfg(test)]
mod tests;

pub(crate) use equation::Equation;
pub(crate) use innies::innies_and_outies;
pub(crate) use meaning::Meaning;
pub(crate) use model::Model;
pub(crate) use peers::Peers;
pub(crate) use propagators::{Narrow, Pair, narrow_distinct_sum};
pub(crate) use race::Tally;
pub(crate) use search::{Search, Undecided};
pub(crate) use store::Literal;
