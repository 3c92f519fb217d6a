//! Variants on their way in and out. They cross as JSON, which is faster than a field at a time,
//! and lets one reader serve objects and files.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::message::Message;
use crate::variants::geometry::box_shape;
use crate::variants::text::{self, json};
use crate::variants::{Kind, SIZES, Variant};
use crate::wasm::argument::{Declared, one_of, read};
use crate::wasm::output::typed;
use crate::wasm::refusal::{Refusal, Result};

/// An object as a string of JSON, or text as bytes.
#[derive(Tsify)]
#[tsify(type = "string | Uint8Array")]
pub struct Source;

fn bytes_of(array: &Uint8Array) -> Result<Vec<u8>> {
    text::check_size(array.length() as usize)?;
    Ok(array.to_vec())
}

/// The puzzle is not checked yet.
pub(super) fn puzzle(source: Ts<Source>) -> Result<Variant> {
    let source: JsValue = source.into();
    if let Some(array) = source.dyn_ref() {
        return Ok(text::read_one(bytes_of(array)?)?);
    }
    match source.as_string().map(|json| serde_json::from_str(&json)) {
        Some(Ok(object)) => Ok(json::read(&object)?),
        _ => Err(Refusal::invalid_argument(Message::new("variant-not-a-puzzle"))),
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub struct VariantConstants {
    most_text_bytes: usize,
    /// Each size, with the height of its boxes, or 0 if it has none.
    box_heights: Vec<(usize, usize)>,
    /// Each kind that can be made, with its largest size.
    kinds: Vec<(&'static str, usize)>,
}

#[wasm_bindgen(js_name = variantConstants)]
pub fn variant_constants() -> Ts<VariantConstants> {
    typed(&VariantConstants {
        most_text_bytes: text::MOST_BYTES,
        box_heights: SIZES
            .map(|size| (size, box_shape(size).map_or(0, |(height, _)| height)))
            .collect(),
        kinds: Kind::ALL.iter().map(|kind| (kind.id(), *kind.sizes().end())).collect(),
    })
}

#[wasm_bindgen(js_name = cellCount)]
pub fn cell_count(source: Ts<Source>) -> Result<usize> {
    Ok(puzzle(source)?.clues.len())
}

/// The JSON of a list.
#[wasm_bindgen(js_name = parseVariants)]
pub fn parse_variants(text: &Uint8Array) -> Result<String> {
    Ok(Value::from_iter(text::read(&bytes_of(text)?)?.iter().map(json::write)).to_string())
}

/// A form that `format` writes.
#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum VariantFormat {
    Json,
    Line,
    Rows,
    FPuzzles,
    Link,
}

impl Declared for VariantFormat {
    fn expected() -> Message {
        one_of(&[Self::Json, Self::Line, Self::Rows, Self::FPuzzles, Self::Link])
    }
}

#[wasm_bindgen(js_name = formatVariant)]
pub fn format_variant(source: Ts<Source>, format: Ts<VariantFormat>) -> Result<String> {
    let format = match read(&format.into(), "format")? {
        VariantFormat::Json => text::Format::Json,
        VariantFormat::Line => text::Format::Line,
        VariantFormat::Rows => text::Format::Rows,
        VariantFormat::FPuzzles => text::Format::FPuzzles,
        VariantFormat::Link => text::Format::Link,
    };
    Ok(text::write(&puzzle(source)?, format)?)
}
