//! The searches that may take long.

use js_sys::{Float64Array, Uint8Array, Uint32Array};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::{BoardInput, board};
use crate::queens::{Finder, Index, Order, Question, Rank, Slice, Tally};
use crate::wasm::argument::{Passed, Seed, Whole, read};
use crate::wasm::job::{Job, Work};
use crate::wasm::refusal::Result;

/// A [`Question`].
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tallied {
    Total,
    Squares,
    Prefixes,
}

#[wasm_bindgen(js_name = tallyJob, unchecked_return_type = "JobOf<Float64Array>")]
pub fn tally_job(
    input: Ts<BoardInput>,
    question: Ts<Tallied>,
    share: usize,
    shares: usize,
) -> Result<Job> {
    let question = match question.to_rust().expect("only our own code asks") {
        Tallied::Total => Question::Total,
        Tallied::Squares => Question::Squares,
        Tallied::Prefixes => Question::Prefixes,
    };
    Ok(Job::of(Tally::new(&board(input)?, question, share, shares)?))
}

impl Work for Tally {
    fn step(&mut self) -> Result<bool> {
        Ok(self.advance())
    }

    fn fraction(&self) -> f64 {
        self.progress()
    }

    fn result(&mut self) -> Result<JsValue> {
        Ok(Float64Array::from(&self.counts()[..]).into())
    }
}

#[wasm_bindgen(js_name = findJob, unchecked_return_type = "JobOf<Uint32Array | null>")]
pub fn find_job(input: Ts<BoardInput>, seed: f64) -> Result<Job> {
    Ok(Job::of(Finder::new(&board(input)?, seed as u64)?))
}

impl Work for Finder {
    fn step(&mut self) -> Result<bool> {
        Ok(self.advance())
    }

    fn fraction(&self) -> f64 {
        self.progress()
    }

    fn result(&mut self) -> Result<JsValue> {
        let Some(layout) = self.take_layout() else { return Ok(JsValue::NULL) };
        // The types are the same size, so this reuses the layout's memory.
        let columns: Vec<u32> = layout.into_iter().map(|column| column as u32).collect();
        Ok(Uint32Array::from(&columns[..]).into())
    }
}

/// Looks for the layout that comes `after` another, or first if that is empty.
#[wasm_bindgen(js_name = neighbourJob, unchecked_return_type = "JobOf<Uint8Array>")]
pub fn neighbour_job(input: Ts<BoardInput>, after: &[usize], descending: bool) -> Result<Job> {
    let board = board(input)?;
    let order = if descending { Order::Descending } else { Order::Ascending };
    let layouts =
        if after.is_empty() { board.layouts(order) } else { board.layouts_after(after, order) };
    Ok(Job::of(Slice::new(layouts?, 0, 1)))
}

/// Looks for layout number `place` by listing those before it, which needs no index.
#[wasm_bindgen(js_name = walkJob, unchecked_return_type = "JobOf<Uint8Array>")]
pub fn walk_job(input: Ts<BoardInput>, place: f64) -> Result<Job> {
    Ok(Job::of(Slice::new(board(input)?.layouts(Order::Ascending)?, place as u64, 1)))
}

/// `counts` is the board's index. With no `end`, layout number `start` must exist.
#[wasm_bindgen(js_name = sliceJob, unchecked_return_type = "JobOf<Uint8Array>")]
pub fn slice_job(
    input: Ts<BoardInput>,
    counts: Vec<f64>,
    start: f64,
    end: Option<f64>,
) -> Result<Job> {
    let index = Index::new(board(input)?, counts);
    if end.is_none() {
        index.check_number(start as u64)?;
    }
    Ok(Job::of(index.start_slice(start as u64, end.unwrap_or(start + 1.0) as u64)?))
}

impl Work for Slice {
    fn step(&mut self) -> Result<bool> {
        Ok(self.advance())
    }

    fn fraction(&self) -> f64 {
        self.progress()
    }

    fn result(&mut self) -> Result<JsValue> {
        Ok(Uint8Array::from(&self.columns[..]).into())
    }
}

#[wasm_bindgen(js_name = rankJob, unchecked_return_type = "JobOf<number>")]
pub fn rank_job(input: Ts<BoardInput>, counts: Vec<f64>, layout: &[usize]) -> Result<Job> {
    Ok(Job::of(Index::new(board(input)?, counts).start_rank(layout)?))
}

impl Work for Rank {
    fn step(&mut self) -> Result<bool> {
        Ok(self.advance())
    }

    fn result(&mut self) -> Result<JsValue> {
        Ok(self.found.map_or(-1.0, |number| number as f64).into())
    }
}

// A job's arguments must survive cloning, so these check them before it is sent.

#[wasm_bindgen(js_name = readLayoutNumber)]
pub fn read_layout_number(value: &JsValue, name: &str) -> Result<f64> {
    Ok(Passed::<Whole<0>>::from(value).read_at(|| name.into())?.0 as f64)
}

#[wasm_bindgen(js_name = readSeed)]
pub fn read_seed(value: &JsValue) -> Result<f64> {
    Ok(read::<Seed>(value, "seed")?.0 as f64)
}
