//! What is wrong with a Sudoku.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::sudoku::{self, Cell, Clash, Examination, Mark, Slip};
use crate::wasm::argument::{Whole, declare, read};
use crate::wasm::job::{Job, Work};
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::solve::puzzle::{PuzzleInput, clues};
use crate::wasm::solve::sudoku::Verdict;

#[wasm_bindgen(typescript_custom_section)]
const CORE_TYPES: &str = r#"/** A digit that a house holds more than once. Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. */
export interface Clash { house: number; digit: number; cells: number[] }

/**
 * A clue one cell off or two neighbours swapped, whose mending leaves exactly one solution; or
 * failing those a clue too many, whose removal leaves several.
 */
export interface Slip { kind: "moved" | "swapped" | "extra"; remove: Mark[]; add: Mark[] }"#;

/// What a diagnosis adds to a verdict. The lists that don't apply to its status are empty.
#[derive(Serialize, Tsify)]
pub struct Evidence<'a> {
    /// The number of solutions, or the limit if there are at least that many.
    count: f64,
    /// The cells whose clues clash.
    #[tsify(type = "number[]")]
    clashes: Vec<Cell>,
    /// The same, by row, column and box.
    duplicates: &'a [Clash],
    /// With no solution: every change of one clue's digit that leaves exactly one, likeliest first.
    repairs: &'a [Mark],
    /// With no repair: other slips that would explain the grid, likeliest first.
    slips: &'a [Slip],
    /// With no repair: clues that can't all be right, though any fewer of them can.
    #[tsify(type = "number[]")]
    conflict: &'a [Cell],
    /// With several solutions: the cells on which they differ.
    #[tsify(type = "number[]")]
    open: &'a [Cell],
    /// With several solutions: a few more clues that leave `solution` as the only one.
    /// If one clue is enough, it is the likeliest to have been left out.
    settle: &'a [Mark],
}

#[wasm_bindgen(js_name = diagnoseJob, unchecked_return_type = "JobOf<[Verdict, Evidence]>")]
pub fn diagnose_job(puzzle: Ts<PuzzleInput>, limit: &JsValue) -> Result<Job> {
    let clues = clues(&puzzle.into())?;
    let Whole::<2>(limit) = read(limit, "limit")?;
    Ok(Job::of(Examination::new(&clues, limit)))
}

impl Work for Examination {
    fn step(&mut self) -> Result<bool> {
        Ok(self.advance())
    }

    fn result(&mut self) -> Result<JsValue> {
        let found = &self.diagnosis;
        let is_clashing =
            |cell: &Cell| found.clashes.iter().any(|clash| clash.cells.contains(cell));
        let evidence = Evidence {
            count: found.count as f64,
            clashes: Cell::all().filter(is_clashing).collect(),
            duplicates: &found.clashes,
            repairs: &found.repairs,
            slips: &found.slips,
            conflict: &found.conflict,
            open: &found.open,
            settle: &found.settle,
        };
        Ok(to_js(&(Verdict::from(found.verdict), evidence)))
    }
}

#[wasm_bindgen(unchecked_return_type = "Clash[]")]
pub fn clashes(puzzle: Ts<PuzzleInput>) -> Result<JsValue> {
    Ok(to_js(&sudoku::clashes(&clues(&puzzle.into())?)))
}

declare! {
    Cell => "argument-cell-number",
}

#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn peers(cell: &JsValue) -> Result<JsValue> {
    Ok(to_js(&read::<Cell>(cell, "cell")?.peers().collect::<Vec<_>>()))
}
