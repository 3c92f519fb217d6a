//! Listing a puzzle's solutions.

use std::iter::Take;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::sudoku::{self, Grid, Solutions};
use crate::wasm::argument::within;
use crate::wasm::job::{Job, Work};
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::solve::puzzle::{PuzzleInput, clues};

const MOST_SOLUTIONS: usize = 1_000_000;
const SOLUTIONS_A_STEP: usize = 256;

/// Up to `limit` solutions, sorted.
#[wasm_bindgen(js_name = solutionsJob, unchecked_return_type = "JobOf<string[]>")]
pub fn solutions_job(puzzle: Ts<PuzzleInput>, limit: &JsValue) -> Result<Job> {
    let limit = within::<1>(limit, "limit", MOST_SOLUTIONS)?;
    let rest = sudoku::solutions(&clues(&puzzle.into())?).take(limit);
    Ok(Job::of(Listing { rest, found: Vec::new() }))
}

struct Listing {
    rest: Take<Solutions>,
    found: Vec<Grid>,
}

impl Work for Listing {
    fn step(&mut self) -> Result<bool> {
        let before = self.found.len();
        self.found.extend(self.rest.by_ref().take(SOLUTIONS_A_STEP));
        Ok(self.found.len() == before + SOLUTIONS_A_STEP)
    }

    fn result(&mut self) -> Result<JsValue> {
        self.found.sort_unstable();
        Ok(to_js(&self.found))
    }
}
