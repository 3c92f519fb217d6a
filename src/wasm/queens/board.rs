//! Boards: a size, and the rules that its layouts must follow.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::message::Message;
use crate::queens::{Board, Square};
use crate::wasm::argument::{Exactly, Passed, Whole, declare, read};
use crate::wasm::output::{to_js, typed};
use crate::wasm::refusal::Result;

/// A board, as the API's options describe it.
#[derive(Deserialize, Tsify)]
pub struct BoardInput {
    #[tsify(type = "number")]
    n: Passed<Whole<1>>,
    #[tsify(type = "readonly (readonly [number, number])[]")]
    pinned: Passed<Squares>,
    #[tsify(type = "readonly (readonly [number, number])[]")]
    blocked: Passed<Squares>,
    #[tsify(type = "boolean")]
    distinct: Passed<bool>,
}

pub type Squares = Vec<Passed<Exactly<2, Coordinate>>>;

/// A row or a column.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Coordinate(pub u32);

declare! {
    BoardInput => "argument-board",
    Squares => "argument-squares",
    Exactly<2, Coordinate> => "argument-square",
    Coordinate => "argument-coordinate",
}

pub fn board(input: Ts<BoardInput>) -> Result<Board> {
    let BoardInput { n, pinned, blocked, distinct } = read(&input.into(), "board")?;
    let (distinct, n) = (distinct.read("distinct")?, n.read("n")?.saturated());
    let board =
        Board::with_squares(n, &squares(&pinned, "pinned")?, &squares(&blocked, "blocked")?)?;
    Ok(if distinct { board.distinct()? } else { board })
}

pub fn squares(list: &Passed<Squares>, name: &'static str) -> Result<Vec<Square>> {
    // Reading them all at once is quicker, but can't say where a fault is.
    let square = |pair: Vec<u32>| match pair[..] {
        [row, column] => Some(Square::new(row as usize, column as usize)),
        _ => None,
    };
    let all = Passed::<Vec<Vec<u32>>>::from(list.raw()).get();
    if let Some(all) = all.and_then(|pairs| pairs.into_iter().map(square).collect()) {
        return Ok(all);
    }
    let square = |(index, pair): (usize, &Passed<Exactly<2, Coordinate>>)| {
        let item = || format!("{name}[{index}]");
        let Exactly(pair) = pair.read_at(|| item().into())?;
        let row =
            pair[0].read_at(|| Message::new("argument-row-of").with("square", item()).into())?;
        let column =
            pair[1].read_at(|| Message::new("argument-column-of").with("square", item()).into())?;
        Ok(Square::new(row.0 as usize, column.0 as usize))
    };
    list.read(name)?.iter().enumerate().map(square).collect()
}

/// Checks a board. The result can go to a worker, and is the same however the squares were listed.
#[wasm_bindgen(js_name = checkBoard, unchecked_return_type = "BoardInput")]
pub fn check_board(input: Ts<BoardInput>) -> Result<JsValue> {
    Ok(to_js(&board(input)?))
}

/// What can be seen on a queens board at a glance.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// For each square, by rows: 1 if a queen pinned on another square attacks it, else 0.
    #[serde(with = "preserve")]
    attacked: Uint8Array,
    /// The pinned queens that attack each other with none between them.
    conflicts: Vec<[Square; 2]>,
    /// The squares that are both pinned and blocked.
    pinned_and_blocked: Vec<Square>,
}

#[wasm_bindgen(typescript_custom_section)]
const SQUARE: &str = r#"/** A square of a queens board. Both numbers count from 0, at the top left. */
export type Square = [row: number, column: number];"#;

#[wasm_bindgen(js_name = inspectBoard)]
pub fn inspect_board(input: Ts<BoardInput>) -> Result<Ts<Inspection>> {
    let found = board(input)?.inspect()?;
    let attacked: Vec<u8> = found.attacked.into_iter().map(u8::from).collect();
    Ok(typed(&Inspection {
        attacked: attacked[..].into(),
        conflicts: found.conflicts,
        pinned_and_blocked: found.pinned_and_blocked,
    }))
}

/// Whether the layout has a queen on each pin, and on no block.
#[wasm_bindgen(js_name = boardAllows)]
pub fn board_allows(input: Ts<BoardInput>, layout: &[usize]) -> Result<bool> {
    Ok(board(input)?.allows(layout))
}

#[wasm_bindgen(js_name = turnSquares, unchecked_return_type = "Square[]")]
pub fn turn_squares(n: usize, list: &JsValue) -> Result<JsValue> {
    move_squares(list, |square| square.turned(n))
}

#[wasm_bindgen(js_name = flipSquares, unchecked_return_type = "Square[]")]
pub fn flip_squares(n: usize, list: &JsValue) -> Result<JsValue> {
    move_squares(list, |square| square.flipped(n))
}

fn move_squares(list: &JsValue, motion: impl Fn(Square) -> Square) -> Result<JsValue> {
    Ok(to_js(&squares(&list.into(), "squares")?.into_iter().map(motion).collect::<Vec<_>>()))
}
