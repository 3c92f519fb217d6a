//! All the layouts of a small board. They cross one after another, at a byte a queen.

use wasm_bindgen::prelude::*;

use crate::Purpose;
use crate::queens::{self, Layouts};
use crate::wasm::argument::{Whole, read};
use crate::wasm::refusal::Result;

#[wasm_bindgen(js_name = allLayouts)]
pub fn all_layouts(n: &JsValue) -> Result<Vec<u8>> {
    let n = read::<Whole<1>>(n, "n")?.saturated();
    queens::check_size(n, 14, Purpose::SolveNQueens)?;
    let (mut layouts, mut columns) = (queens::layouts(n)?, Vec::new());
    while append(&mut layouts, &mut columns) {}
    Ok(columns)
}

/// Adds the next few layouts, and says whether there may be more.
pub fn append(layouts: &mut Layouts, columns: &mut Vec<u8>) -> bool {
    layouts.feed(&mut |layout| {
        columns.extend_from_slice(layout);
        true
    })
}
