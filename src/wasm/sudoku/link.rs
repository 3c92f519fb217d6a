//! Share links and saved state.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::puzzle::Puzzle;
use crate::link::{AnySudokuState, LinkError, SudokuState, lists_if_any};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<Vec<Vec<u8>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<Vec<Vec<u8>>>,
}

#[wasm_bindgen(js_name = decodeSudoku, unchecked_return_type = "DecodedSudoku")]
pub fn decode_sudoku(text: &JsValue) -> Result<JsValue> {
    let whole = AnySudokuState::decode(&read::<String>(text, "link")?)?;
    let state = whole.classic().ok_or(LinkError::Variant)?;
    Ok(to_js(&DecodedSudoku {
        puzzle: (&state.puzzle).into(),
        corners: lists_if_any(&whole.corners),
        colours: lists_if_any(&whole.colours),
        seconds: state.seconds_played,
    }))
}
