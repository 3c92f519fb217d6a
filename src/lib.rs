//! Sudoku and N-Queens solvers, for native code and WebAssembly.
//!
//! The crate reads no clock and no global randomness, so the same call always gives the same
//! answer. Start at [`sudoku`] or [`queens`].
//!
//! ```
//! use ninequeens::{queens, sudoku};
//!
//! let puzzle: sudoku::Grid =
//!     "...8.16.....6...81....5.3.....5.2.1........4878.4.65...7...8......7...633.....2.5".parse()?;
//! assert!(matches!(sudoku::solve(&puzzle), sudoku::Verdict::Unique(_)));
//! assert_eq!(queens::count(8)?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod error;
mod kernel;
pub mod link;
mod message;
pub mod queens;
mod random;
pub mod sudoku;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{Cause, Error, ErrorKind, Purpose};
