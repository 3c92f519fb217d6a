//! A caller's program that uses every public item of the crate as it was released.
//!
//! Annotations pin the types. A match with no wildcard, or a struct literal, pins a type that is not
//! `non_exhaustive`.

mod grids;
mod logic;
mod queens;
mod solving;
mod text;
mod textbook;
mod traits;

use std::fmt::Debug;

use ninequeens::sudoku::{Cell, Digit, Grid, Mark};
use ninequeens::{Error, ErrorKind};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn mark(index: usize, value: u8) -> Mark {
    Mark { cell: cell(index), digit: digit(value) }
}

/// `PUZZLE`, with other digits in some cells. 0 empties one.
fn changed(changes: &[(usize, u8)]) -> Grid {
    changes.iter().fold(grid(PUZZLE), |grid, &(at, value)| grid.with(cell(at), Digit::new(value)))
}

/// Compares, as the type that is named.
#[track_caller]
fn same<T: Debug + PartialEq>(actual: T, expected: T) {
    assert_eq!(actual, expected);
}

/// Why a call failed. The message is free, but there is one.
#[track_caller]
fn refusal<T>(result: Result<T, Error>) -> ErrorKind {
    let Err(error) = result else { panic!("the call should have failed") };
    assert!(!error.to_string().is_empty());
    error.kind()
}

#[test]
fn each_kind_of_error_has_its_code() {
    use ninequeens::queens::count;
    use ninequeens::sudoku::logic::rate;
    for (actual, kind, code) in [
        (refusal(count(0)), ErrorKind::InvalidArgument, "invalid-argument"),
        (refusal(count(1000)), ErrorKind::LimitExceeded, "limit-exceeded"),
        (refusal(rate(&changed(&[(2, 1)]))), ErrorKind::NoSolution, "no-solution"),
        (refusal(rate(&Grid::EMPTY)), ErrorKind::MultipleSolutions, "multiple-solutions"),
    ] {
        assert_eq!(actual, kind);
        same::<&'static str>(kind.code(), code);
    }
}
