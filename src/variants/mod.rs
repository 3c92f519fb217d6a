//! Sudoku of any size from 4×4 to 25×25, with any regions and [`rules`].
//!
//! ```
//! use ninequeens::variants::{self, Rule, Variant, rules::Thermo};
//!
//! let mut puzzle = Variant::new(4);
//! puzzle.rules.push(Rule::Thermo(Thermo { cells: vec![0, 1, 2] }));
//! assert_eq!(variants::true_candidates(&puzzle)?[..3], [[1, 2], [2, 3], [3, 4]]);
//! # Ok::<(), variants::VariantError>(())
//! ```

mod diagnose;
mod error;
pub(crate) mod generate;
pub(crate) mod geometry;
pub mod logic;
pub(crate) mod problem;
pub mod rules;
#[cfg(feature = "serde")]
mod serde;
pub(crate) mod solver;
pub mod text;
mod variant;
pub(crate) mod work;

pub use diagnose::{Conflict, Diagnosis, diagnose};
pub use error::VariantError;
pub use generate::{Generated, Kind, generate, generate_at_level};
pub use problem::{Verdict, count_up_to, solve, true_candidates};
pub use rules::Rule;
pub use variant::{MOST_LISTED_CELLS, MOST_RULES, NotApplied, Variant};

pub use crate::regions::{Regions, SIZES};
