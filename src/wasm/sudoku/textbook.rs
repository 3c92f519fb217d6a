//! The textbook search: step by step, and timed against the fast engine.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::sudoku::{Digit, Digits, first_solution, textbook};
use crate::wasm::comparison::{STEPS_BETWEEN_LOOKS_AT_THE_CLOCK, compare};
use crate::wasm::job::Job;
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::solve::puzzle::{PuzzleInput, clues};
use crate::wasm::trace::{Reversible, Trace};

/// Where the textbook search for a Sudoku's first solution stands.
#[derive(Serialize, Tsify)]
pub struct SudokuSnapshot {
    /// The clues, and the digits placed so far.
    grid: String,
    /// The step that led here. There is none at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<SudokuMove>,
    /// The first empty cell, which the next step tries to fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<u8>,
    /// The digits that its row, column and box allow.
    allowed: Vec<u8>,
    placements: f64,
    backtracks: f64,
    solved: bool,
    /// Solved, or with nothing left to try.
    done: bool,
}

#[derive(Serialize, Tsify)]
pub struct SudokuMove {
    #[tsify(type = r#""place" | "retreat""#)]
    action: &'static str,
    cell: u8,
    digit: u8,
}

#[wasm_bindgen(js_name = sudokuTrace)]
pub fn sudoku_trace(puzzle: Ts<PuzzleInput>) -> Result<Trace> {
    Ok(Trace::of(textbook::Search::new(&clues(&puzzle.into())?)))
}

impl Reversible for textbook::Search {
    fn step(&mut self, forward: bool) -> bool {
        if forward {
            !self.is_solved() && self.next().is_some()
        } else {
            self.step_back().is_some()
        }
    }

    fn snapshot(&self) -> JsValue {
        let step = self.last_step().map(|step| {
            let (action, mark) = match step {
                textbook::Step::Place(mark) => ("place", mark),
                textbook::Step::Retreat(mark) => ("retreat", mark),
            };
            SudokuMove { action, cell: mark.cell.index() as u8, digit: mark.digit.get() }
        });
        let allowed = self.current().map(|cell| self.allowed(cell)).unwrap_or_default();
        to_js(&SudokuSnapshot {
            grid: self.grid().to_string(),
            step,
            cell: self.current().map(|cell| cell.index() as u8),
            allowed: allowed.iter().map(Digit::get).collect(),
            placements: self.placements() as f64,
            backtracks: self.backtracks() as f64,
            solved: self.is_solved(),
            done: self.is_solved() || self.clone().next().is_none(),
        })
    }

    fn detail(&self) -> JsValue {
        let allowed = self.current().map(|cell| self.allowed(cell)).unwrap_or_default();
        let failed = match self.last_step() {
            Some(textbook::Step::Retreat(mark)) => Some(mark.digit),
            _ => None,
        };
        let untried = allowed.iter().filter(|&digit| Some(digit) > failed).collect();
        to_js(&SudokuDetail { untried })
    }
}

/// What the board shows of a step, beside its snapshot.
#[derive(Serialize, Tsify)]
pub struct SudokuDetail {
    /// The digits that the current cell allows, less those that have already failed there.
    #[tsify(type = "number[]")]
    untried: Digits,
}

#[wasm_bindgen(js_name = sudokuComparisonJob, unchecked_return_type = "JobOf<SpeedComparison>")]
pub fn sudoku_comparison_job(puzzle: Ts<PuzzleInput>) -> Result<Job> {
    let puzzle = clues(&puzzle.into())?;
    let mut search = textbook::Search::new(&puzzle);
    let textbook = move || {
        (0..STEPS_BETWEEN_LOOKS_AT_THE_CLOCK)
            .find(|_| search.is_solved() || search.next().is_none())?;
        let solution = search.is_solved().then(|| *search.grid());
        search = textbook::Search::new(&puzzle);
        Some(solution)
    };
    Ok(compare(textbook, move || Some(first_solution(&puzzle))))
}
