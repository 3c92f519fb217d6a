//! Solving a variant as a person does: hints, and every step to the solution.
//!
//! The easiest step that is available is always taken. No technique knows the solution, or that
//! there is only one, but for the last resort of trial and error.
//!
//! ```
//! use ninequeens::variants::{Kind, generate, logic};
//!
//! let killer = generate(Kind::Killer, 6, 1)?.puzzle;
//! for step in logic::explain(&killer)? {
//!     println!("{}: {}", step.technique(), step.text());
//! }
//! # Ok::<(), ninequeens::variants::VariantError>(())
//! ```

#[cfg(any(feature = "wasm-variants", test))]
mod broken;
mod condition;
mod finding;
mod hint;
mod inference;
mod parts;
mod position;
mod rulebook;
mod step;
#[cfg(any(feature = "wasm-variants", test))]
mod sums;
mod table;
mod technique;
mod techniques;
mod telling;
#[cfg(test)]
mod tests;
mod walk;
pub(crate) mod words;

pub use hint::hint;
pub use step::{Candidate, Step};
pub(crate) use walk::Walk;
pub use walk::explain;
#[cfg(feature = "wasm-variants")]
pub(crate) use {hint::hint_from, inference::Inference, rulebook::Rulebook, technique::Technique};
