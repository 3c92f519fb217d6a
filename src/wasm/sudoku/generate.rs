//! New puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::message::Message;
use crate::sudoku::logic::{Generated, Generator, Symmetry};
use crate::sudoku::{self, Grid, Minimal};
use crate::wasm::argument::{Declared, Seed, one_of, read, within};
use crate::wasm::job::{Job, Work};
use crate::wasm::output::{to_js, typed};
use crate::wasm::refusal::Result;

const MOST_PUZZLES: usize = 1000;

impl Declared for Symmetry {
    fn expected() -> Message {
        one_of(Self::ALL)
    }
}

/// A puzzle with exactly one solution, and its rating.
#[derive(Serialize, Tsify)]
pub struct GeneratedPuzzle {
    #[tsify(type = "string")]
    clues: Grid,
    #[tsify(type = "string")]
    solution: Grid,
    /// Within the level asked for, and never a lower bound.
    rating: f64,
}

/// Makes the puzzle of the seed that comes `offset` after `seed`.
#[wasm_bindgen(js_name = generateJob, unchecked_return_type = "JobOf<GeneratedPuzzle>")]
pub fn generate_job(
    level: &JsValue,
    symmetry: &JsValue,
    seed: &JsValue,
    offset: u32,
) -> Result<Job> {
    let (level, symmetry) = (read(level, "level")?, read(symmetry, "symmetry")?);
    let seed = (read::<Seed>(seed, "seed")?.0 + u64::from(offset)) % Seed::END;
    Ok(Job::of(Attempts { generator: Generator::new(level, symmetry, seed), puzzle: None }))
}

struct Attempts {
    generator: Generator,
    puzzle: Option<Generated>,
}

impl Work for Attempts {
    fn step(&mut self) -> Result<bool> {
        self.puzzle = self.generator.advance();
        Ok(self.puzzle.is_none())
    }

    fn result(&mut self) -> Result<JsValue> {
        let Generated { clues, solution, rating } = self.puzzle.expect("the last step made one");
        Ok(to_js(&GeneratedPuzzle { clues, solution, rating: rating.value() }))
    }
}

#[wasm_bindgen(js_name = checkPuzzleCount)]
pub fn check_puzzle_count(count: &JsValue) -> Result<usize> {
    within::<0>(count, "count", MOST_PUZZLES)
}

/// A puzzle with exactly one solution, from which no clue can be removed.
#[derive(Serialize, Tsify)]
pub struct MinimalPuzzle {
    #[tsify(type = "string")]
    clues: Grid,
    #[tsify(type = "string")]
    solution: Grid,
}

#[wasm_bindgen(js_name = generateMinimal)]
pub fn generate_minimal(seed: &JsValue) -> Result<Ts<MinimalPuzzle>> {
    let Minimal { clues, solution } = sudoku::generate_minimal(read::<Seed>(seed, "seed")?.0);
    Ok(typed(&MinimalPuzzle { clues, solution }))
}
