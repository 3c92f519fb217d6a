//! The types that a rule's fields have, to and from JSON.

use serde_json::{Map, Value};

use super::{Direction, Dot};
use crate::message::Message;
use crate::variants::error::Flaw;

pub(crate) trait Field {
    /// An absent field is `null`.
    fn from_json(value: &Value) -> Option<Self>
    where
        Self: Sized;

    /// The key of the message that describes the type.
    fn expected() -> &'static str
    where
        Self: Sized;

    fn to_json(&self) -> Value;

    fn cells(&self) -> &[usize] {
        &[]
    }
}

pub(super) fn read<T: Field>(object: &Map<String, Value>, field: &'static str) -> Result<T, Flaw> {
    let value = object.get(field).unwrap_or(&Value::Null);
    T::from_json(value).ok_or_else(|| Flaw { field, expected: Message::new(T::expected()) })
}

/// Types that serde reads and writes as they are.
macro_rules! plain_fields {
    ($($type:ty => $expected:literal $({ $($more:tt)+ })?,)+) => {$(
        impl Field for $type {
            fn from_json(value: &Value) -> Option<Self> {
                serde::Deserialize::deserialize(value).ok()
            }

            fn expected() -> &'static str {
                $expected
            }

            fn to_json(&self) -> Value {
                self.clone().into()
            }

            $($($more)+)?
        }
    )+};
}

plain_fields! {
    u32 => "variant-expected-whole-number",
    Option<u32> => "variant-expected-whole-number",
    Vec<u8> => "variant-expected-digit-list",
    Vec<usize> => "variant-expected-cell-list" {
        fn cells(&self) -> &[usize] {
            self
        }
    },
}

/// Types with a few values, each of which is one JSON value.
macro_rules! named_fields {
    ($($type:ty => $expected:literal { $($json:tt => $value:expr),+ },)+) => {$(
        impl Field for $type {
            fn from_json(value: &Value) -> Option<Self> {
                [$($value),+].into_iter().find(|each| each.to_json() == *value)
            }

            fn expected() -> &'static str {
                $expected
            }

            fn to_json(&self) -> Value {
                $(if *self == $value {
                    return serde_json::json!($json);
                })+
                unreachable!("each value is listed")
            }
        }
    )+};
}

named_fields! {
    Direction => "variant-expected-direction" { "down" => Direction::Down, "up" => Direction::Up },
    Option<Dot> => "variant-expected-dot" {
        null => None::<Dot>, "difference" => Some(Dot::Difference), "ratio" => Some(Dot::Ratio)
    },
}
