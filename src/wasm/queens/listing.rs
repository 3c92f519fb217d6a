//! Listing layouts on the caller's thread, a few at a time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::{BoardInput, board};
use crate::queens::{Layouts, Order};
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

    /// The next layout and those that were found with it, or none at the end.
    pub fn take(&mut self) -> Vec<u8> {
        let mut columns = Vec::new();
        while columns.is_empty() && append(&mut self.0, &mut columns) {}
        columns
    }
}
