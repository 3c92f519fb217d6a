//! Solving one Sudoku.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::batch::{RECORD, outcome, write_record};
use super::puzzle::{PuzzleInput, clues};
use super::rows::{self, LeetCodeCell};
use crate::sudoku::{self, Grid};
use crate::wasm::argument::{Whole, read};
use crate::wasm::refusal::Result;
use crate::{Cause, Error};

/// How many solutions a puzzle has, with the solution or one of them.
#[derive(Serialize, Tsify)]
#[tsify(
    type = r#"{ status: "unique"; solution: string } | { status: "multiple"; solution: string } | { status: "none"; solution?: undefined }"#
)]
pub struct Verdict {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Grid>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Unique,
    Multiple,
    None,
}

impl From<sudoku::Verdict> for Verdict {
    fn from(verdict: sudoku::Verdict) -> Self {
        let status = match verdict {
            sudoku::Verdict::None => Status::None,
            sudoku::Verdict::Unique(_) => Status::Unique,
            sudoku::Verdict::Multiple(_) => Status::Multiple,
        };
        Self { status, solution: verdict.solution().copied() }
    }
}

/// The verdict as one record, in text. An object would take longer to make than most solutions.
#[wasm_bindgen]
pub fn solve(puzzle: Ts<PuzzleInput>) -> Result<String> {
    let verdict = sudoku::solve(&clues(&puzzle.into())?);
    let (status, grid) = outcome(&verdict, &Grid::EMPTY);
    let mut record = Vec::with_capacity(RECORD);
    write_record(&mut record, status, grid, &Grid::EMPTY);
    Ok(String::from_utf8(record).expect("a record is ASCII"))
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(puzzle: Ts<PuzzleInput>, limit: &JsValue) -> Result<f64> {
    let clues = clues(&puzzle.into())?;
    let Whole::<1>(limit) = read(limit, "limit")?;
    Ok(sudoku::count_up_to(&clues, limit) as f64)
}

/// The first solution of a LeetCode board: nine arrays of nine one-character strings.
#[wasm_bindgen(js_name = solveBoard)]
pub fn solve_board(board: &JsValue) -> Result<String> {
    let solution = sudoku::first_solution(&rows::read::<LeetCodeCell>(board, "board")?);
    Ok(solution.ok_or(Error::new(Cause::NoSolution))?.to_string())
}
