//! A textbook search that JavaScript steps through.

use wasm_bindgen::prelude::*;

use super::argument::{Whole, read};
use super::refusal::Result;

/// A search that can be stepped both ways.
pub trait Reversible {
    /// Says whether there was a step to take.
    fn step(&mut self, forward: bool) -> bool;

    /// Where the search stands.
    fn snapshot(&self) -> JsValue;

    /// What a board shows beside that.
    fn detail(&self) -> JsValue;
}

#[wasm_bindgen]
pub struct Trace(Box<dyn Reversible>);

impl Trace {
    pub fn of(search: impl Reversible + 'static) -> Self {
        Self(Box::new(search))
    }
}

#[wasm_bindgen]
impl Trace {
    /// Takes up to `most` steps, and says how many there were.
    pub fn walk(&mut self, most: &JsValue, forward: bool) -> Result<f64> {
        let Whole::<0>(most) = read(most, "steps")?;
        Ok((0..most).take_while(|_| self.0.step(forward)).fold(0.0, |done, _| done + 1.0))
    }

    pub fn snapshot(&self) -> JsValue {
        self.0.snapshot()
    }

    pub fn detail(&self) -> JsValue {
        self.0.detail()
    }
}
