//! What JavaScript passes in.
//!
//! Arguments arrive as they are, because the generated glue would quietly turn 4.5 or 2³² + 8 into
//! a valid number. Serde then reads each as its [`Declared`] type. Its own errors are English
//! sentences with no place in them, so a value that doesn't fit is described here instead.

use std::marker::PhantomData;

use js_sys::{Array, ArrayBuffer, Reflect, Symbol};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_wasm_bindgen::{from_value, preserve};
use wasm_bindgen::prelude::*;

use super::output::to_js;
use super::refusal::{Refusal, Result};
use crate::message::{Message, Value};
use crate::sudoku::logic::Level;

/// A type that JavaScript may pass.
pub trait Declared: DeserializeOwned {
    /// What a value must be, such as "a whole number from 1".
    fn expected() -> Message;
}

/// Reads the argument called `name`.
pub fn read<T: Declared>(value: &JsValue, name: &'static str) -> Result<T> {
    Passed::from(value).read(name)
}

/// A field or an item that should be a `T`. It waits to be read by code that can name its place.
pub struct Passed<T>(JsValue, PhantomData<T>);

impl<T> From<&JsValue> for Passed<T> {
    fn from(value: &JsValue) -> Self {
        Self(value.clone(), PhantomData)
    }
}

/// A missing field is `undefined`.
impl<T> Default for Passed<T> {
    fn default() -> Self {
        Self(JsValue::UNDEFINED, PhantomData)
    }
}

impl<'de, T> Deserialize<'de> for Passed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Ok(Self(preserve::deserialize(deserializer)?, PhantomData))
    }
}

impl<T> Passed<T> {
    pub fn raw(&self) -> &JsValue {
        &self.0
    }
}

impl<T: DeserializeOwned> Passed<T> {
    /// The `T`, if it is one.
    pub fn get(&self) -> Option<T> {
        if is_other_iterable(&self.0) { None } else { from_value(self.0.clone()).ok() }
    }
}

impl<T: Declared> Passed<T> {
    pub fn read(&self, name: &'static str) -> Result<T> {
        self.read_at(|| name.into())
    }

    /// Naming a place costs more than reading it, so that waits for a failure.
    pub fn read_at(&self, place: impl FnOnce() -> Value) -> Result<T> {
        self.get().ok_or_else(|| wrong(place(), T::expected(), &self.0))
    }
}

/// Serde takes these for arrays, but a `Map` is none, and an iterator may be spent or endless.
fn is_other_iterable(value: &JsValue) -> bool {
    value.is_object()
        && !Array::is_array(value)
        && !ArrayBuffer::is_view(value)
        && Reflect::has(value, &Symbol::iterator()).unwrap_or(false)
}

/// An array of exactly `LENGTH` items.
#[derive(Deserialize)]
#[serde(try_from = "Vec<Passed<T>>", bound = "")]
pub struct Exactly<const LENGTH: usize, T>(pub Vec<Passed<T>>);

impl<const LENGTH: usize, T> TryFrom<Vec<Passed<T>>> for Exactly<LENGTH, T> {
    type Error = Misfit;

    fn try_from(items: Vec<Passed<T>>) -> std::result::Result<Self, Misfit> {
        if items.len() == LENGTH { Ok(Self(items)) } else { Err(Misfit) }
    }
}

/// Tells serde that a value does not fit. [`Passed::read`] says why.
pub struct Misfit;

impl std::fmt::Display for Misfit {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Ok(())
    }
}

/// A whole number from `LEAST`. One too large for 64 bits comes out as the largest that fits,
/// which is past every limit.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Whole<const LEAST: u64>(pub u64);

impl<const LEAST: u64> TryFrom<f64> for Whole<LEAST> {
    type Error = Misfit;

    fn try_from(number: f64) -> std::result::Result<Self, Misfit> {
        let fits = number.fract() == 0.0 && number >= LEAST as f64;
        fits.then_some(Self(number as u64)).ok_or(Misfit)
    }
}

impl<const LEAST: u64> Declared for Whole<LEAST> {
    fn expected() -> Message {
        Message::new("argument-whole-number").with("least", LEAST)
    }
}

impl<const LEAST: u64> Whole<LEAST> {
    pub fn saturated(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }
}

/// Reads a whole number from `LEAST` to `most`.
pub fn within<const LEAST: u64>(value: &JsValue, name: &'static str, most: usize) -> Result<usize> {
    let number = read::<Whole<LEAST>>(value, name)?.saturated();
    if number > most {
        let message = Message::new("argument-too-large").with("name", name).with("most", most);
        return Err(Refusal::limit_exceeded(message));
    }
    Ok(number)
}

/// A whole number that JavaScript holds exactly.
#[derive(Deserialize)]
#[serde(try_from = "Whole<0>")]
pub struct Seed(pub u64);

impl Seed {
    pub const END: u64 = 1 << 53;
}

impl TryFrom<Whole<0>> for Seed {
    type Error = Misfit;

    fn try_from(Whole(seed): Whole<0>) -> std::result::Result<Self, Misfit> {
        (seed < Self::END).then_some(Self(seed)).ok_or(Misfit)
    }
}

/// Pairs types with the keys that describe them.
macro_rules! declare {
    ($($type:ty => $key:literal,)+) => {
        $(impl $crate::wasm::argument::Declared for $type {
            fn expected() -> $crate::message::Message {
                $crate::message::Message::new($key)
            }
        })+
    };
}
pub(super) use declare;

declare! {
    bool => "argument-boolean",
    String => "argument-string",
    Seed => "argument-seed",
}

/// For [`Declared::expected`]: the `choices`, as JavaScript spells them.
pub fn one_of(choices: &[impl Serialize]) -> Message {
    let items = choices.iter().map(|choice| describe(&to_js(choice)));
    Message::new("argument-one-of").with("choices", Value::list("list-or", items))
}

/// Says what the value at `place` must be, and what it was.
pub fn wrong(place: Value, expected: Message, value: &JsValue) -> Refusal {
    let message = Message::new("argument-wrong").with("place", place).with("expected", expected);
    Refusal::invalid_argument(message.with("was", describe(value)))
}

#[wasm_bindgen]
extern "C" {
    /// A primitive as JavaScript writes it, such as `NaN` or `undefined`.
    #[wasm_bindgen(js_name = String)]
    fn spelling(value: &JsValue) -> String;
}

/// A value in a few words, such as "an array of 8".
pub fn describe(value: &JsValue) -> Value {
    const LONGEST_QUOTE: usize = 20;
    let message = match value.as_string() {
        Some(text) if text.len() <= LONGEST_QUOTE => {
            Message::new("argument-was-string").with("text", text)
        }
        Some(_) => Message::new("argument-was-long-string"),
        None if Array::is_array(value) => {
            let length = value.unchecked_ref::<Array>().length();
            Message::new("argument-was-array").with("length", length as usize)
        }
        None if value.is_object() => Message::new("argument-was-object"),
        None if value.is_function() => Message::new("argument-was-function"),
        None if value.is_bigint() => {
            Message::new("argument-was-bigint").with("number", spelling(value))
        }
        None => return spelling(value).into(),
    };
    message.into()
}

impl Declared for Level {
    fn expected() -> Message {
        one_of(&Self::ALL)
    }
}
