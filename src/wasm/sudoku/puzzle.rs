//! One puzzle, as JavaScript receives it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::sudoku::{self, Digits, Grid};
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::solve::puzzle::{PuzzleInput, clues};

#[wasm_bindgen(typescript_custom_section)]
const MARK: &str = r#"/** A digit in a cell. Cells are numbered by rows from 0. */
export interface Mark { cell: number; digit: number }"#;

/// A puzzle as a person has it. Cells are numbered by rows from 0.
#[derive(Serialize, Tsify)]
pub struct Puzzle<'a> {
    /// 81 characters, with "." for an empty cell.
    #[tsify(type = "string")]
    clues: &'a Grid,
    /// The player's digits: 81 characters, with "." for none and under the clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "string")]
    entries: Option<&'a Grid>,
    /// The player's pencil marks: 81 arrays of digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number[][]")]
    marks: Option<&'a [Digits]>,
    /// Its title, id or comment.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

impl<'a> From<&'a sudoku::Puzzle> for Puzzle<'a> {
    /// Leaves out `entries` and `marks` if there are none.
    fn from(puzzle: &'a sudoku::Puzzle) -> Self {
        let sudoku::Puzzle { clues, entries, marks, name } = puzzle;
        Self {
            clues,
            entries: (*entries != Grid::EMPTY).then_some(entries),
            marks: puzzle.has_marks().then_some(marks),
            name: name.as_deref(),
        }
    }
}

#[wasm_bindgen(js_name = toRows, unchecked_return_type = "number[][]")]
pub fn to_rows(grid: Ts<PuzzleInput>) -> Result<JsValue> {
    Ok(to_js(&<[[u8; 9]; 9]>::from(clues(&grid.into())?)))
}
