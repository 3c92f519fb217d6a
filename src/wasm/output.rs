//! Results, on their way to JavaScript.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// A result as a plain JavaScript value.
pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value)
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

/// The same, for a binding whose TypeScript signature should name the type.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}
