//! A grid as nine arrays of nine cells.

use std::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer};
use wasm_bindgen::JsValue;

use crate::message::Message;
use crate::sudoku::{Cell, Digit, Grid};
use crate::wasm::argument::{Declared, Exactly, Misfit, Passed, declare};
use crate::wasm::refusal::Result;

type Row<Content> = Exactly<9, Content>;
type Rows<Content> = Exactly<9, Row<Content>>;

/// What a cell may hold, in one style of array.
pub trait Content: Declared {
    fn digit(self) -> Option<Digit>;
}

impl<C: Content> Declared for Row<C> {
    fn expected() -> Message {
        Message::new("argument-cells")
    }
}

impl<C: Content> Declared for Rows<C> {
    fn expected() -> Message {
        Message::new("argument-rows")
    }
}

pub fn read<C: Content>(value: &JsValue, name: &'static str) -> Result<Grid> {
    let mut grid = Grid::EMPTY;
    let mut cells = Cell::all();
    for (row, number) in Passed::<Rows<C>>::from(value).read(name)?.0.iter().zip(1_usize..) {
        let row = row.read_at(|| Message::new("argument-row").with("number", number).into())?;
        for (content, cell) in row.0.iter().zip(&mut cells) {
            let place = || Message::new("argument-cell").with("cell", cell).into();
            grid.set(cell, content.read_at(place)?.digit());
        }
    }
    Ok(grid)
}

/// A digit as a number or a string. Empty is 0, `"0"`, `"."`, `""` or `null`.
pub struct AnyCell(Option<Digit>);

/// A digit as a string, or `"."`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct LeetCodeCell(Option<Digit>);

declare! {
    AnyCell => "argument-any-cell",
    LeetCodeCell => "argument-leetcode-cell",
}

impl Content for AnyCell {
    fn digit(self) -> Option<Digit> {
        self.0
    }
}

impl Content for LeetCodeCell {
    fn digit(self) -> Option<Digit> {
        self.0
    }
}

impl TryFrom<String> for LeetCodeCell {
    type Error = Misfit;

    fn try_from(text: String) -> std::result::Result<Self, Misfit> {
        match text.as_bytes() {
            b"." => Ok(Self(None)),
            &[digit @ b'1'..=b'9'] => Ok(Self(Digit::new(digit - b'0'))),
            _ => Err(Misfit),
        }
    }
}

impl<'de> Deserialize<'de> for AnyCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(AnyCellVisitor).map(Self)
    }
}

struct AnyCellVisitor;

impl Visitor<'_> for AnyCellVisitor {
    type Value = Option<Digit>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Misfit, formatter)
    }

    fn visit_unit<E: Error>(self) -> std::result::Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_i64<E: Error>(self, number: i64) -> std::result::Result<Self::Value, E> {
        match number {
            0..=9 => Ok(Digit::new(number as u8)),
            _ => Err(E::custom(Misfit)),
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> std::result::Result<Self::Value, E> {
        match text.as_bytes() {
            b"" | b"." => Ok(None),
            &[digit @ b'0'..=b'9'] => Ok(Digit::new(digit - b'0')),
            _ => Err(E::custom(Misfit)),
        }
    }
}
