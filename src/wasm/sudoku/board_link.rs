//! Links as the board itself writes and reads them, whatever its puzzle.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::link::{AnySudokuState, lists_of, sets_of};
use crate::regions::Regions;
use crate::sudoku::text::symbols;
use crate::wasm::argument::read;
use crate::wasm::output::typed;
use crate::wasm::refusal::Result;

/// All that a link holds. It comes only from the board and from links, so it is not checked.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LinkedBoard {
    size: usize,
    /// Absent for boxes, and empty for none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<u8>>,
    /// The JSON of a list.
    rules: String,
    clues: String,
    entries: String,
    marks: Vec<Vec<u8>>,
    corners: Vec<Vec<u8>>,
    colours: Vec<Vec<u8>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// For its source's words, and for its drawings.
    not_applied: (bool, bool),
}

#[wasm_bindgen(js_name = encodeBoard)]
pub fn encode_board(board: Ts<LinkedBoard>) -> String {
    let board: LinkedBoard = serde_wasm_bindgen::from_value(board.into()).expect("it is typed");
    let digits = |grid: &str| symbols::read(grid, board.size).expect("it is a grid");
    let state = AnySudokuState {
        size: board.size,
        regions: match board.regions {
            None => Regions::Boxes,
            Some(regions) if regions.is_empty() => Regions::None,
            Some(regions) => Regions::Custom(regions),
        },
        rules: serde_json::from_str(&board.rules).expect("they are objects"),
        clues: digits(&board.clues),
        entries: digits(&board.entries),
        marks: sets_of(&board.marks),
        corners: sets_of(&board.corners),
        colours: sets_of(&board.colours),
        seconds_played: board.seconds,
        name: board.name,
        author: board.author,
        text: board.text,
        not_applied: board.not_applied.into(),
    };
    state.encode()
}

#[wasm_bindgen(js_name = decodeBoard)]
pub fn decode_board(text: &JsValue) -> Result<Ts<LinkedBoard>> {
    let state = AnySudokuState::decode(&read::<String>(text, "link")?)?;
    Ok(typed(&LinkedBoard {
        size: state.size,
        regions: match state.regions {
            Regions::Boxes => None,
            Regions::None => Some(Vec::new()),
            Regions::Custom(regions) => Some(regions),
        },
        rules: serde_json::Value::from(state.rules).to_string(),
        clues: symbols::write(&state.clues),
        entries: symbols::write(&state.entries),
        marks: lists_of(&state.marks),
        corners: lists_of(&state.corners),
        colours: lists_of(&state.colours),
        seconds: state.seconds_played,
        name: state.name,
        author: state.author,
        text: state.text,
        not_applied: state.not_applied.into(),
    }))
}
