//! The questions about a variant, as jobs. `www/api/variants` shares them among the workers.

use std::pin::Pin;

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::text::{Source, parse_variants, puzzle};
use crate::message::Message;
use crate::sudoku::logic::Level;
use crate::sudoku::text::symbols;
use crate::variants::generate::Generator;
use crate::variants::problem::{Problem, Survey};
use crate::variants::solver::{Literal, mask};
use crate::variants::text::json;
use crate::variants::work::{self, Progress};
use crate::variants::{Generated, Kind, Verdict};
use crate::wasm::argument::{Declared, Seed, Whole, one_of, read};
use crate::wasm::job::{Job, Work};
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;

struct Stepped {
    work: Pin<Box<dyn Future<Output = Result<JsValue>>>>,
    progress: Progress,
    result: Option<JsValue>,
}

impl Work for Stepped {
    fn step(&mut self) -> Result<bool> {
        self.result = work::step(self.work.as_mut()).transpose()?;
        Ok(self.result.is_none())
    }

    fn fraction(&self) -> f64 {
        self.progress.fraction()
    }

    fn result(&mut self) -> Result<JsValue> {
        Ok(self.result.take().expect("the last step gave it"))
    }
}

pub(super) fn job<T: Serialize>(
    work: impl AsyncFnOnce(&Progress) -> Result<T> + 'static,
) -> Result<Job> {
    let progress = Progress::default();
    let shared = progress.clone();
    let work = Box::pin(async move { Ok(to_js(&work(&shared).await?)) });
    Ok(Job::of(Stepped { work, progress, result: None }))
}

/// The JSON of the list of puzzles in a text.
#[wasm_bindgen(js_name = parseVariantsJob, unchecked_return_type = "JobOf<string>")]
pub fn parse_job(text: Uint8Array) -> Result<Job> {
    job(async move |_| parse_variants(&text))
}

/// A part crosses as its variables and their values, in turns.
fn literals(part: &[u32]) -> Vec<Literal> {
    part.as_chunks().0.iter().map(|&[var, values]| Literal { var, values }).collect()
}

#[wasm_bindgen(js_name = splitJob, unchecked_return_type = "JobOf<number[][]>")]
pub fn split_job(source: Ts<Source>, count: usize) -> Result<Job> {
    let puzzle = puzzle(source)?;
    job(async move |_| {
        let parts = Problem::new(&puzzle)?.split(count).await;
        let flat = |part: &Vec<Literal>| {
            Vec::from_iter(part.iter().flat_map(|each| [each.var, each.values]))
        };
        Ok(Vec::from_iter(parts.iter().map(flat)))
    })
}

/// Whether a variant has no solution, exactly one, or several, of which this is one.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum VariantVerdict {
    None,
    Unique { solution: String },
    Multiple { solution: String },
}

#[wasm_bindgen(js_name = verdictJob, unchecked_return_type = "JobOf<VariantVerdict>")]
pub fn verdict_job(source: Ts<Source>, part: &[u32]) -> Result<Job> {
    let (puzzle, part) = (puzzle(source)?, literals(part));
    job(async move |progress| {
        Ok(match Problem::new(&puzzle)?.verdict(&part, progress).await {
            Verdict::None => VariantVerdict::None,
            Verdict::Unique(digits) => VariantVerdict::Unique { solution: symbols::write(&digits) },
            Verdict::Multiple(digits) => {
                VariantVerdict::Multiple { solution: symbols::write(&digits) }
            }
        })
    })
}

#[wasm_bindgen(js_name = countJob, unchecked_return_type = "JobOf<number>")]
pub fn count_job(
    source: Ts<Source>,
    part: &[u32],
    #[wasm_bindgen(unchecked_param_type = "number")] limit: &JsValue,
) -> Result<Job> {
    let (puzzle, part, Whole::<1>(limit)) =
        (puzzle(source)?, literals(part), read(limit, "limit")?);
    job(async move |progress| Ok(Problem::new(&puzzle)?.count(&part, limit, progress).await as f64))
}

/// Digits that solutions have in each cell. In one share of the cells, it gives all of them, or
/// else two where there are two.
#[wasm_bindgen(js_name = surveyJob, unchecked_return_type = "JobOf<number[][]>")]
pub fn survey_job(
    source: Ts<Source>,
    every_digit: bool,
    share: usize,
    shares: usize,
) -> Result<Job> {
    let puzzle = puzzle(source)?;
    let depth = if every_digit { Survey::EveryDigit } else { Survey::TwoDigits };
    job(async move |progress| {
        let seen =
            Problem::new(&puzzle)?.survey(|cell| cell % shares == share, depth, progress).await;
        Ok(Vec::from_iter(seen.into_iter().map(mask::digits)))
    })
}

/// Clues, and indexes into `rules`, that can't all hold, though they can without any one of them.
#[derive(Serialize, Tsify)]
pub struct Conflict {
    cells: Vec<usize>,
    rules: Vec<usize>,
}

/// For a puzzle that has no solution.
#[wasm_bindgen(js_name = conflictJob, unchecked_return_type = "JobOf<Conflict>")]
pub fn conflict_job(source: Ts<Source>) -> Result<Job> {
    let puzzle = puzzle(source)?;
    job(async move |progress| {
        let conflict = Problem::new(&puzzle)?.conflict(progress).await;
        Ok(Conflict { cells: conflict.cells, rules: conflict.rules })
    })
}

#[derive(serde::Deserialize)]
#[serde(try_from = "String")]
struct KindId(Kind);

impl TryFrom<String> for KindId {
    type Error = crate::wasm::argument::Misfit;

    fn try_from(id: String) -> std::result::Result<Self, Self::Error> {
        Kind::ALL.iter().find(|kind| kind.id() == id).map(|&kind| Self(kind)).ok_or(Self::Error {})
    }
}

impl Declared for KindId {
    fn expected() -> Message {
        one_of(&Vec::from_iter(Kind::ALL.iter().map(|kind| kind.id())))
    }
}

/// Gives the puzzle's JSON, its solution, and its level if one was asked for.
#[wasm_bindgen(js_name = generateVariantJob, unchecked_return_type = "JobOf<[string, string, string?]>")]
pub fn generate_variant_job(
    #[wasm_bindgen(unchecked_param_type = "string")] kind: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    level: &JsValue,
) -> Result<Job> {
    let (KindId(kind), Seed(seed)) = (read(kind, "kind")?, read(seed, "seed")?);
    let level: Option<Level> = (!level.is_undefined()).then(|| read(level, "level")).transpose()?;
    let mut generator = Generator::new(kind, read::<Whole<4>>(size, "size")?.saturated(), seed)?;
    job(async move |progress| {
        let Generated { puzzle, solution, level } = match level {
            Some(level) => generator.run_at(level, progress).await,
            None => generator.run(progress).await,
        };
        Ok((json::write(&puzzle).to_string(), symbols::write(&solution), level))
    })
}
