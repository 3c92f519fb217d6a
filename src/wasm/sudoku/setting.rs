//! True candidates and redundant clues, a cell at a time.

use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::sudoku::{Cell, Digits, is_redundant, survey};
use crate::wasm::job::{Job, Work};
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::solve::puzzle::{PuzzleInput, clues};

#[wasm_bindgen(js_name = trueCandidatesJob, unchecked_return_type = "JobOf<number[][]>")]
pub fn true_candidates_job(puzzle: Ts<PuzzleInput>) -> Result<Job> {
    let clues = clues(&puzzle.into())?;
    let visit = move |cell, seen: &mut Vec<Digits>| survey(&clues, cell, seen);
    Ok(Job::of(CellByCell { cells: Cell::all(), found: vec![Digits::default(); 81], visit }))
}

#[wasm_bindgen(js_name = redundantJob, unchecked_return_type = "JobOf<number[]>")]
pub fn redundant_job(puzzle: Ts<PuzzleInput>) -> Result<Job> {
    let clues = clues(&puzzle.into())?;
    let visit =
        move |cell, spare: &mut Vec<Cell>| spare.extend(is_redundant(&clues, cell).then_some(cell));
    Ok(Job::of(CellByCell { cells: Cell::all(), found: Vec::new(), visit }))
}

struct CellByCell<Cells, Found, Visit> {
    cells: Cells,
    found: Found,
    visit: Visit,
}

impl<Cells, Found, Visit> Work for CellByCell<Cells, Found, Visit>
where
    Cells: Iterator<Item = Cell>,
    Found: Serialize,
    Visit: Fn(Cell, &mut Found),
{
    fn step(&mut self) -> Result<bool> {
        let Some(cell) = self.cells.next() else { return Ok(false) };
        (self.visit)(cell, &mut self.found);
        Ok(true)
    }

    fn result(&mut self) -> Result<JsValue> {
        Ok(to_js(&self.found))
    }
}
