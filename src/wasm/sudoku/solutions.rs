//! Listing a puzzle's solutions.

use std::iter::Take;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::kernel::unroll;
use crate::sudoku::{self, Grid, Solutions};
use crate::wasm::argument::within;
use crate::wasm::job::{Job, Work};
use crate::wasm::refusal::Result;
use crate::wasm::solve::puzzle::{PuzzleInput, clues};

const MOST_SOLUTIONS: usize = 1_000_000;
const SOLUTIONS_A_STEP: usize = 256;

/// Up to `limit` solutions, sorted, in one text. A string for each would take longer than finding
/// it.
#[wasm_bindgen(js_name = solutionsJob, unchecked_return_type = "JobOf<string>")]
pub fn solutions_job(puzzle: Ts<PuzzleInput>, limit: &JsValue) -> Result<Job> {
    let limit = within::<1>(limit, "limit", MOST_SOLUTIONS)?;
    let rest = sudoku::solutions(&clues(&puzzle.into())?).take(limit);
    Ok(Job::of(Listing { rest, found: Vec::new() }))
}

struct Listing {
    rest: Take<Solutions>,
    found: Vec<SortKey>,
}

impl Work for Listing {
    fn step(&mut self) -> Result<bool> {
        let before = self.found.len();
        self.found.extend(self.rest.by_ref().take(SOLUTIONS_A_STEP).map(sort_key));
        Ok(self.found.len() == before + SOLUTIONS_A_STEP)
    }

    fn result(&mut self) -> Result<JsValue> {
        self.found.sort_unstable();
        let digits =
            |row: &u64| unroll!(cell in 0..9 => b'0' + (row >> (32 - 4 * cell)) as u8 % 16);
        let rows: Vec<[u8; 9]> = self.found.as_flattened().iter().map(digits).collect();
        Ok(str::from_utf8(rows.as_flattened()).expect("digits are ASCII").into())
    }
}

/// A number for each row, with four bits a cell. In wasm, bytes are compared one at a time.
type SortKey = [u64; 9];

fn sort_key(solution: Grid) -> SortKey {
    let rows = solution.values().as_chunks::<9>().0;
    let append = |number: u64, &digit: &u8| number << 4 | u64::from(digit);
    unroll!(row in 0..9 => rows[row].iter().fold(0, append))
}
