//! A caller can tell errors apart without reading their sentences.

use ninequeens::link::QueensState;
use ninequeens::queens::{self, Board, Order, Question, Square, Tally};
use ninequeens::sudoku::text::{self, Fault};
use ninequeens::sudoku::{Cell, Grid, House, logic};
use ninequeens::{Cause, Error, ErrorKind, Purpose};

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, cause: Cause, kind: ErrorKind) {
    let Err(error) = result else { panic!("{cause:?} was not refused") };
    assert_eq!((error.cause(), error.kind()), (&cause, kind));
}

#[test]
fn a_size_limit_says_what_it_is_for() -> Result<(), Error> {
    let pinned = |n| Board::with_squares(n, &[Square::new(0, 0)], &[]);
    for (result, limit, purpose) in [
        (Board::new(19)?.index().map(drop), 18, Purpose::Index),
        (queens::count(22).map(drop), 21, Purpose::Count),
        (pinned(33)?.count().map(drop), 32, Purpose::CountConstrained),
        (queens::layouts(33).map(drop), 32, Purpose::List),
        (Board::new(1001)?.inspect().map(drop), 1000, Purpose::Inspect),
        (pinned(1001)?.find(0).map(drop), 1000, Purpose::FindConstrained),
        (Board::new(10_000_001)?.find(0).map(drop), 10_000_000, Purpose::Find),
        (QueensState::new(10_000_001).encode().map(drop), 10_000_000, Purpose::Link),
    ] {
        assert_refused(result, Cause::TooLarge { limit, purpose }, ErrorKind::LimitExceeded);
    }
    Ok(())
}

#[test]
fn a_bad_argument_is_named() -> Result<(), Error> {
    let (board, square) = (Board::new(8)?, Square::new(1, 8));
    for (result, cause) in [
        (Board::new(0).map(drop), Cause::ZeroSize),
        (
            Board::with_squares(8, &[square], &[]).map(drop),
            Cause::PinnedOffBoard { square, last: 7 },
        ),
        (
            Board::with_squares(8, &[], &[square]).map(drop),
            Cause::BlockedOffBoard { square, last: 7 },
        ),
        (queens::turn(&[]).map(drop), Cause::EmptyLayout),
        (queens::turn(&[0, 8]).map(drop), Cause::QueenOffBoard { queen: square }),
        (queens::turn(&[0, 1]).map(drop), Cause::QueenAttacked { queen: Square::new(1, 1) }),
        (
            board.layouts_after(&[0], Order::Ascending).map(drop),
            Cause::LayoutSize { n: 8, queens: 1 },
        ),
        (board.index()?.nth(92).map(drop), Cause::NoSuchLayout { total: 92 }),
        (Tally::new(&board, Question::Total, 2, 2).map(drop), Cause::NoSuchShare),
    ] {
        assert_refused(result, cause, ErrorKind::InvalidArgument);
    }
    Ok(())
}

#[test]
fn logic_needs_one_solution() {
    let clashing: Grid = format!("11{}", ".".repeat(79)).parse().unwrap();
    assert_refused(logic::rate(&clashing), Cause::NoSolution, ErrorKind::NoSolution);
    let (cause, kind) = (Cause::MultipleSolutions, ErrorKind::MultipleSolutions);
    assert_refused(logic::rate(&Grid::EMPTY), cause, kind);
}

#[test]
fn a_fault_in_text_has_its_place() {
    let line = "...8.16.....6...81....5.3.....5.2.1........4878.4.65...7...8......7...633.....2.5";
    let rows = text::write(&text::read_one(line).unwrap(), text::Format::Rows);
    let (cell, row) = (Cell::new(3).unwrap(), House::all().nth(3).unwrap());
    for (text, line, fault) in [
        (String::new(), None, Fault::NoPuzzle),
        ("%PDF".into(), None, Fault::BinaryFile),
        (format!("{line}\n{line}"), None, Fault::SeveralPuzzles),
        (line[1..].into(), Some(1), Fault::CellCount { cells: 80 }),
        (line.replacen('8', "B", 1), Some(1), Fault::Letter { cell, letter: 'B' }),
        (rows.replace("5.2.1", "52.1"), Some(4), Fault::RowLength { row, cells: 8 }),
    ] {
        let error = text::read_one(text).unwrap_err();
        assert_eq!((error.line(), error.fault()), (line, &fault));
    }
}
