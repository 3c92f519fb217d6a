//! One part of a collection, as a job for a worker: read, and perhaps solved and rated.

use js_sys::{Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzle::Puzzle;
use crate::sudoku::logic::{self, Steps};
use crate::sudoku::text::{self, Found, Reader};
use crate::sudoku::{self, Grid};
use crate::wasm::job::{Job, Work};
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::solve::batch::{RECORD, Refusals, Status, ascii, outcome};

/// Enough puzzles to keep the engine's lanes full, and few enough for a short time slice.
const BATCH: usize = 256;
/// Rating takes so much longer that full lanes no longer matter.
const RATED_BATCH: usize = 8;
/// The rating of a puzzle that has none. Others are in tenths, with bit 7 set for a lower bound.
const UNRATED: u8 = u8::MAX;

#[wasm_bindgen(js_name = firstCut)]
pub fn first_cut(window: &[u8]) -> Option<usize> {
    text::first_cut(window)
}

struct Part {
    reader: Reader<'static>,
    solve: bool,
    rate: bool,
    /// The puzzles that are read and wait for their records.
    waiting: Vec<Grid>,
    /// The ratings under way, by the puzzle's index.
    unrated: Vec<(usize, Steps)>,
    records: Vec<u8>,
    lines: Vec<u32>,
    ratings: Vec<u8>,
    /// One line for each puzzle.
    names: String,
    refusals: Refusals,
    played: Array,
}

/// What a part holds, with an item in each array for each puzzle or bad line.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PartResult<'a> {
    #[serde(with = "preserve")]
    records: Uint8Array,
    #[serde(with = "preserve")]
    lines: Uint32Array,
    #[serde(with = "preserve")]
    ratings: Uint8Array,
    /// One line for each.
    names: &'a str,
    #[tsify(type = "[index: number, refusal: Refusal][]")]
    refusals: &'a Refusals,
    /// The few puzzles that have entries or marks.
    #[serde(with = "preserve")]
    #[tsify(type = "[index: number, puzzle: Puzzle][]")]
    played: Array,
    line_count: usize,
}

#[wasm_bindgen(js_name = collectionJob, unchecked_return_type = "JobOf<PartResult>")]
pub fn collection_job(text: Vec<u8>, solve: bool, rate: bool) -> Job {
    Job::of(Part {
        records: Vec::with_capacity(text.len() + 1),
        reader: Reader::new(text.into()),
        solve,
        rate,
        waiting: Vec::new(),
        unrated: Vec::new(),
        lines: Vec::new(),
        ratings: Vec::new(),
        names: String::new(),
        refusals: Refusals::default(),
        played: Array::new(),
    })
}

impl Work for Part {
    fn fraction(&self) -> f64 {
        self.reader.fraction_read()
    }

    fn result(&mut self) -> Result<JsValue> {
        Ok(to_js(&PartResult {
            records: self.records[..].into(),
            lines: self.lines[..].into(),
            ratings: self.ratings[..].into(),
            names: self.names.trim_end_matches('\n'),
            refusals: &self.refusals,
            played: self.played.clone(),
            line_count: self.reader.lines_read(),
        }))
    }

    /// One step of a rating, or one batch.
    fn step(&mut self) -> Result<bool> {
        if let Some((index, steps)) = self.unrated.last_mut() {
            if !steps.advance() {
                let rating = steps.rating();
                let tenths = (rating.value() * 10.0).round() as u8;
                self.ratings[*index] = tenths | u8::from(rating.is_lower_bound()) << 7;
                self.unrated.pop();
            }
            return Ok(true);
        }
        let mut more = true;
        for _ in 0..if self.rate { RATED_BATCH } else { BATCH } {
            if let Some(grid) = self.reader.next_plain() {
                self.waiting.push(grid);
                self.list(self.reader.lines_read(), "");
            } else if let Some(found) = self.reader.pop() {
                self.take(found)?;
            } else {
                let before = self.reader.offset();
                more = self.reader.advance();
                // A huge line is work enough for one step.
                if !more || self.reader.offset() > before + 4096 {
                    break;
                }
            }
        }
        self.write_records();
        Ok(more || !self.unrated.is_empty())
    }
}

impl Part {
    fn list(&mut self, line: usize, name: &str) {
        self.lines.push(line as u32);
        self.ratings.push(UNRATED);
        self.names += name;
        self.names.push('\n');
    }

    fn take(&mut self, Found { line, puzzle }: Found) -> Result<()> {
        let index = self.lines.len();
        match puzzle {
            Ok(puzzle) => {
                if puzzle.entries != Grid::EMPTY || puzzle.has_marks() {
                    self.played.push(&to_js(&(index, Puzzle::from(&puzzle))));
                }
                self.waiting.push(puzzle.clues);
                self.list(line, puzzle.name.as_deref().unwrap_or_default());
            }
            Err(error) => {
                self.refusals.note(index, error.into())?;
                self.write_records();
                self.records.extend_from_slice(&[Status::Invalid as u8; RECORD]);
                self.list(line, "");
            }
        }
        Ok(())
    }

    fn write_records(&mut self) {
        let solves = self.solve && !self.waiting.is_empty();
        let verdicts = if solves { sudoku::solve_all(&self.waiting) } else { Vec::new() };
        for (at, clues) in self.waiting.iter().enumerate() {
            let solved = verdicts.get(at).map(|verdict| outcome(verdict, clues));
            let (status, grid) = solved.unwrap_or((Status::Unsolved, clues));
            if self.rate
                && let Ok(steps) = logic::explain(clues)
            {
                self.unrated.push((self.records.len() / RECORD, steps));
            }
            self.records.push(status as u8);
            self.records.extend_from_slice(&ascii(grid, clues));
        }
        self.waiting.clear();
    }
}
