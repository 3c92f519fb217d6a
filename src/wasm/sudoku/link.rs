//! Share links and saved state.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::puzzle::Puzzle;
use crate::link::SudokuState;
use crate::wasm::argument::{Misfit, declare, read};
use crate::wasm::output::to_js;
use crate::wasm::refusal::Result;
use crate::wasm::solve::puzzle::{PuzzleInput, puzzle};

/// A game's clock. A fraction of a second is dropped.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Seconds(u32);

impl TryFrom<f64> for Seconds {
    type Error = Misfit;

    fn try_from(seconds: f64) -> std::result::Result<Self, Misfit> {
        (0.0..=u32::MAX.into()).contains(&seconds).then_some(Self(seconds as u32)).ok_or(Misfit)
    }
}

declare! {
    Seconds => "argument-seconds",
}

/// `seconds` is `undefined` outside a game.
#[wasm_bindgen(js_name = encodeSudoku)]
pub fn encode_sudoku(input: Ts<PuzzleInput>, seconds: &JsValue) -> Result<String> {
    let mut state = SudokuState::from(puzzle(&input.into())?);
    if !seconds.is_undefined() {
        state.seconds_played = Some(read::<Seconds>(seconds, "seconds")?.0);
    }
    Ok(state.encode())
}

#[derive(Serialize, Tsify)]
pub struct DecodedSudoku<'a> {
    #[tsify(type = "Puzzle")]
    puzzle: Puzzle<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
}

#[wasm_bindgen(js_name = decodeSudoku, unchecked_return_type = "DecodedSudoku")]
pub fn decode_sudoku(text: &JsValue) -> Result<JsValue> {
    let state = SudokuState::decode(&read::<String>(text, "link")?)?;
    Ok(to_js(&DecodedSudoku { puzzle: (&state.puzzle).into(), seconds: state.seconds_played }))
}
