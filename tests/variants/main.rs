//! The variant engine, natively. `tests/api/variants.test.js` asks the wasm build.

mod brute_force;
mod corpus;
mod diagnose;
mod generate;
mod logic;
mod naive;
mod random;
mod solve;
mod text;

use ninequeens::variants::{Variant, text::read_one};
use serde_json::Value;

fn variant(json: &Value) -> Variant {
    read_one(json.to_string()).unwrap_or_else(|error| panic!("{json}: {error}"))
}

fn digits(symbols: &str) -> Vec<u8> {
    symbols.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect()
}
