//! N-Queens: placing n queens on an n×n board so that none attacks another.
//!
//! A layout gives the queen's column in each row, from 0. Every question starts from a [`Board`],
//! and the two commonest have shortcuts.
//!
//! ```
//! use ninequeens::queens::{self, Board, Square};
//!
//! assert_eq!(queens::count(8)?, 92);
//! assert_eq!(queens::layouts(4)?.next(), Some(vec![1, 3, 0, 2]));
//!
//! let cornered = Board::with_squares(8, &[Square::new(0, 0)], &[])?;
//! assert_eq!(cornered.count()?, 4);
//! assert_eq!(cornered.index()?.nth(1)?, [0, 5, 7, 2, 6, 3, 1, 4]);
//! # Ok::<(), ninequeens::Error>(())
//! ```

// `quadrants` tallies a board that is empty, or nearly. Any other, and every listing, is cut into
// `parts`, which `frontier` finishes if they are rich and `tightest_first` if they are poor. `find`
// wants one layout. `crowding` proves by counting what no search could finish.

mod bins;
mod board;
mod candidates;
#[cfg(feature = "wasm")]
pub(crate) mod check;
mod crowding;
mod find;
mod frontier;
mod images;
mod index;
mod inspect;
mod layout;
mod layouts;
mod lines;
mod parts;
mod quadrants;
#[cfg(any(feature = "wasm", test))]
pub(crate) mod search;
#[cfg(feature = "serde")]
mod serde;
mod size;
mod square;
mod tally;
pub mod textbook;
mod tightest_first;

pub use board::Board;
pub use find::Finder;
pub use index::Index;
#[cfg(feature = "wasm")]
pub(crate) use index::{Rank, Slice};
pub use inspect::Inspection;
#[cfg(feature = "wasm")]
pub(crate) use layout::check_layout;
#[cfg(feature = "wasm")]
pub(crate) use layout::make_least;
pub use layout::{Symmetry, flip, is_layout, symmetry, turn};
pub use layouts::{Layouts, layouts};
pub use parts::Order;
pub(crate) use size::{
    LARGEST_CONSTRAINED, LARGEST_COUNTED, LARGEST_FOUND, LARGEST_INDEXED, LARGEST_LISTED,
    check_size,
};
pub use square::Square;
pub use tally::{Question, Tally, count};
