//! Listing layouts on the caller's thread, a few at a time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::{BoardInput, board};
use crate::queens::{Layouts, Order};
use crate::wasm::job::now;
use crate::wasm::refusal::Result;
use crate::wasm::solve::queens::append;

#[wasm_bindgen]
pub struct LayoutCursor(Layouts);

#[wasm_bindgen]
impl LayoutCursor {
    #[wasm_bindgen(constructor)]
    pub fn new(input: Ts<BoardInput>) -> Result<Self> {
        Ok(Self(board(input)?.layouts(Order::Ascending)?))
    }

    /// The next layout and those that were found with it. They are none if the time runs out
    /// first, and `undefined` at the end.
    pub fn take(&mut self, milliseconds: f64) -> Option<Vec<u8>> {
        let (mut columns, deadline) = (Vec::new(), now() + milliseconds);
        while append(&mut self.0, &mut columns) {
            if !columns.is_empty() || now() >= deadline {
                return Some(columns);
            }
        }
        None
    }
}
