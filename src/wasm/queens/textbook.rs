//! The textbook search: step by step, and timed against the fast engine.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::queens::textbook::{self, Action};
use crate::queens::{LARGEST_LISTED, Square, count};
use crate::wasm::argument::within;
use crate::wasm::comparison::{STEPS_BETWEEN_LOOKS_AT_THE_CLOCK, compare};
use crate::wasm::job::Job;
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::trace::{Reversible, Trace};

/// The textbook search takes most of a minute here.
const LARGEST_COMPARED: usize = 15;

/// Where the textbook search for all the layouts of n queens stands.
#[derive(Serialize, Tsify)]
pub struct QueensSnapshot {
    /// The columns of the queens placed so far.
    queens: Vec<u8>,
    /// The step that led here. There is none at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<QueensMove>,
    /// Which columns are taken.
    columns: Vec<bool>,
    /// Which falling diagonals are taken, by `column - row + n - 1`.
    falling: Vec<bool>,
    /// Which rising diagonals are taken, by `column + row`.
    rising: Vec<bool>,
    placements: f64,
    backtracks: f64,
    /// How many layouts it has found.
    layouts: f64,
    /// Whether `queens` is a layout now.
    solved: bool,
    /// With nothing left to try.
    done: bool,
}

#[derive(Serialize, Tsify)]
pub struct QueensMove {
    /// A queen was placed or lifted, or the square was refused by the array that is named.
    #[tsify(type = r#""place" | "retreat" | "columns" | "falling" | "rising""#)]
    action: &'static str,
    row: u8,
    column: u8,
}

#[wasm_bindgen(js_name = queensTrace)]
pub fn queens_trace(n: &JsValue) -> Result<Trace> {
    let search = textbook::Search::new(within::<1>(n, "n", LARGEST_LISTED)?);
    Ok(Trace::of(CountingSearch { search, layouts: 0 }))
}

struct CountingSearch {
    search: textbook::Search,
    layouts: u64,
}

impl Reversible for CountingSearch {
    fn step(&mut self, forward: bool) -> bool {
        if !forward {
            self.layouts -= u64::from(self.search.is_solved());
            return self.search.step_back().is_some();
        }
        let moved = self.search.next().is_some();
        self.layouts += u64::from(self.search.is_solved());
        moved
    }

    fn snapshot(&self) -> JsValue {
        let search = &self.search;
        let step = search.last_step().map(|step| {
            let action = match step.action {
                Action::Place => "place",
                Action::Retreat => "retreat",
                Action::RefuseColumn => "columns",
                Action::RefuseFalling => "falling",
                Action::RefuseRising => "rising",
            };
            QueensMove { action, row: step.row as u8, column: step.column as u8 }
        });
        to_js(&QueensSnapshot {
            queens: search.queens().iter().map(|&column| column as u8).collect(),
            step,
            columns: search.columns().to_vec(),
            falling: search.falling().to_vec(),
            rising: search.rising().to_vec(),
            placements: search.placements() as f64,
            backtracks: search.backtracks() as f64,
            layouts: self.layouts as f64,
            solved: search.is_solved(),
            done: search.clone().next().is_none(),
        })
    }

    fn detail(&self) -> JsValue {
        let entries = self.search.last_indexes();
        let entries =
            entries.map(|[columns, falling, rising]| Entries { columns, falling, rising });
        to_js(&QueensDetail { entries, refuser: self.search.refusing_queen() })
    }
}

/// What the board shows of a step, beside its snapshot.
#[derive(Serialize, Tsify)]
pub struct QueensDetail {
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Entries>,
    /// The queen that attacks the square, if it was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "[number, number]")]
    refuser: Option<Square>,
}

/// Where each array of the snapshot keeps its line through the step's square.
#[derive(Serialize, Tsify)]
pub struct Entries {
    columns: usize,
    falling: usize,
    rising: usize,
}

#[wasm_bindgen(js_name = queensComparisonJob, unchecked_return_type = "JobOf<SpeedComparison>")]
pub fn queens_comparison_job(n: &JsValue) -> Result<Job> {
    let n = within::<1>(n, "n", LARGEST_COMPARED)?;
    let mut search = textbook::Search::new(n);
    let mut layouts = 0;
    let textbook = move || {
        (0..STEPS_BETWEEN_LOOKS_AT_THE_CLOCK).find(|_| {
            layouts += u64::from(search.is_solved());
            search.next().is_none()
        })?;
        search = textbook::Search::new(n);
        Some(Ok(std::mem::take(&mut layouts)))
    };
    Ok(compare(textbook, move || Some(count(n))))
}
