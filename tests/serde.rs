//! The shapes that the feature `serde` promises, and what it refuses.

#![cfg(feature = "serde")]

use std::fmt::Debug;

use ninequeens::link::{QueensState, SudokuState};
use ninequeens::queens::{self, Board, Square};
use ninequeens::sudoku::logic::{self, Level, StepKind, Technique};
use ninequeens::sudoku::*;
use serde::de::value::Error;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, json};

const CLUES: &str =
    "...8.16.....6...81....5.3.....5.2.1........4878.4.65...7...8......7...633.....2.5";

fn clues() -> Grid {
    CLUES.parse().unwrap()
}

fn mark(cell: usize, digit: u8) -> Mark {
    Mark { cell: Cell::new(cell).unwrap(), digit: Digit::new(digit).unwrap() }
}

#[track_caller]
fn assert_shape<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, shape: Value) {
    assert_eq!(json!(value), shape);
    assert_eq!(from_value::<T>(shape).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(shapes: Value) {
    for shape in shapes.as_array().unwrap() {
        assert!(T::deserialize(shape).is_err(), "{shape} was taken");
    }
}

#[test]
fn small_values_are_numbers_and_lists() {
    Cell::all().zip(0..).for_each(|(cell, number)| assert_shape(cell, json!(number)));
    House::all().zip(0..).for_each(|(house, number)| assert_shape(house, json!(number)));
    Digit::all().zip(1..).for_each(|(digit, number)| assert_shape(digit, json!(number)));
    assert_shape(Digits::ALL, json!([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    assert_shape(mark(40, 5), json!({ "cell": 40, "digit": 5 }));
    assert_shape(Square::new(2, 700), json!([2, 700]));
    assert_shape(clues(), json!(CLUES));
    assert_eq!(from_value::<Grid>(json!(CLUES.replace('.', "0"))).unwrap(), clues());

    assert_refused::<Cell>(json!([81, 256, -1, 1.5, "1", null]));
    assert_refused::<House>(json!([27]));
    assert_refused::<Digit>(json!([0, 10, 257]));
    assert_refused::<Digits>(json!([[0], 3]));
    assert_refused::<Square>(json!([[1], [1, 2, 3], [-1, 0]]));
    assert_refused::<Grid>(json!([CLUES[1..], CLUES.replace('8', "x"), format!("{CLUES}\n")]));
}

#[test]
fn an_integer_may_have_any_width() {
    fn check<N: IntoDeserializer<'static, Error> + Copy>(five: N) {
        assert_eq!(Cell::deserialize(five.into_deserializer()).ok(), Cell::new(5));
        assert_eq!(Digit::deserialize(five.into_deserializer()).ok(), Digit::new(5));
        assert_eq!(Square::deserialize(vec![five; 2].into_deserializer()), Ok(Square::new(5, 5)));
    }
    check(5u8);
    check(5i16);
    check(5u32);
    check(5i64);
    check(5u64);
}

#[test]
fn enums_are_their_names() {
    Level::ALL.into_iter().for_each(|level| assert_shape(level, json!(level.name())));
    Technique::ALL.iter().for_each(|&technique| assert_shape(technique, json!(technique.id())));
    assert_shape(
        logic::Symmetry::ALL.to_vec(),
        json!(["half-turn", "none", "mirror", "diagonal", "quarter-turn"]),
    );
    assert_shape(queens::Symmetry::QuarterTurn, json!("quarter-turn"));
    assert_shape(
        [StepKind::Deduction, StepKind::WrongEntry, StepKind::MissingMark],
        json!(["step", "wrong-entry", "missing-mark"]),
    );
    assert_shape(
        [SlipKind::Moved, SlipKind::Swapped, SlipKind::Extra],
        json!(["moved", "swapped", "extra"]),
    );
}

#[test]
fn a_verdict_carries_a_solved_grid() {
    let solution = textbook::solutions(&clues()).next().unwrap().to_string();
    assert_shape(Verdict::None, json!("none"));
    assert_shape(solve(&clues()), json!({ "unique": solution }));
    assert_refused::<Verdict>(json!([{ "unique": CLUES }, { "multiple": "1".repeat(81) }]));
}

#[test]
fn a_puzzle_needs_only_its_clues() {
    let mut puzzle = Puzzle::from(clues());
    assert_eq!(from_value::<Puzzle>(json!({ "clues": CLUES })).unwrap(), puzzle);

    puzzle.entries.set(Cell::new(0).unwrap(), Digit::new(2));
    puzzle.marks[1] = [3, 9].into_iter().filter_map(Digit::new).collect();
    puzzle.name = Some("Monday".into());
    let mut marks = vec![json!([]); 81];
    marks[1] = json!([3, 9]);
    let entries = format!("2{}", ".".repeat(80));
    let shape = json!({ "clues": CLUES, "entries": entries, "marks": marks, "name": "Monday" });
    let mut state = SudokuState::from(puzzle);
    state.seconds_played = Some(90);
    assert_shape(state, json!({ "puzzle": shape, "secondsPlayed": 90 }));

    assert_refused::<Puzzle>(json!([
        {},
        { "clues": CLUES, "rules": [] },
        { "clues": CLUES, "marks": [[1]] },
        { "clues": CLUES, "entries": CLUES.replace('8', "9") },
    ]));
}

#[test]
fn a_queens_board_is_checked() {
    let board = Board::with_squares(8, &[Square::new(0, 1)], &[]).unwrap();
    assert_shape(board, json!({ "n": 8, "pinned": [[0, 1]], "blocked": [], "distinct": false }));
    let distinct = from_value::<Board>(json!({ "n": 8, "distinct": true })).unwrap();
    assert_eq!(distinct.count(), Ok(12));
    assert_refused::<Board>(json!([
        { "n": 0 },
        { "n": 8, "blocked": [[8, 0]] },
        { "n": 8, "pinned": [[0, 0]], "distinct": true },
        { "n": 8, "pins": [] },
    ]));

    let mut state = QueensState::new(4);
    (state.layout, state.pinned, state.by_hand) = (Some(vec![1, 3, 0, 2]), vec![(0, 1)], true);
    let shape = json!({
        "n": 4, "layout": [1, 3, 0, 2], "pinned": [[0, 1]], "blocked": [],
        "distinct": false, "seed": null, "byHand": true,
    });
    assert_shape(state, shape);
    assert_eq!(from_value::<QueensState>(json!({ "n": 4 })).unwrap(), QueensState::new(4));
    assert_refused::<QueensState>(json!([{ "n": 0 }, { "n": 4, "layout": [1] }]));
}

#[test]
fn results_are_written_with_their_fields() {
    let clashing: Grid = format!("7.......7{}", ".".repeat(72)).parse().unwrap();
    let diagnosis = json!(diagnose(&clashing, 2));
    assert_eq!(diagnosis["clashes"], json!([{ "house": 0, "digit": 7, "cells": [0, 8] }]));
    assert_eq!(
        diagnosis["slips"][0],
        json!({ "kind": "extra", "remove": [mark(0, 7)], "add": [] })
    );

    let solution = *solve(&clues()).solution().unwrap();
    let almost = solution.with(Cell::new(0).unwrap(), None);
    let step = json!(logic::hint(&almost.into()).unwrap());
    assert_eq!((&step["kind"], &step["techniqueId"]), (&json!("step"), &json!("last-value")));
    assert_eq!(step["placements"], json!([mark(0, 2)]));
    let rating = json!({
        "rating": 1.0, "technique": "Last value", "techniqueId": "last-value",
        "level": "easy", "lowerBound": false,
    });
    assert_eq!(json!(logic::rate(&almost).unwrap()), rating);

    let square = [Square::new(0, 0)];
    assert_eq!(
        json!(Board::with_squares(1, &square, &square).unwrap().inspect().unwrap()),
        json!({ "attacked": [false], "conflicts": [], "pinnedAndBlocked": [[0, 0]] })
    );
}
