//! Serde for the types whose shape or whose checks can't be derived.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, Square};

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [row, column] = Deserialize::deserialize(deserializer)?;
        Ok(Self { row, column })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct BoardFields {
    n: usize,
    #[serde(default)]
    pinned: Vec<Square>,
    #[serde(default)]
    blocked: Vec<Square>,
    #[serde(default)]
    distinct: bool,
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let BoardFields { n, pinned, blocked, distinct } = BoardFields::deserialize(deserializer)?;
        let board = Self::with_squares(n, &pinned, &blocked);
        if distinct { board.and_then(Self::distinct) } else { board }.map_err(Error::custom)
    }
}
