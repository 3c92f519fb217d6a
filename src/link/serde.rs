//! A queens state deserialises only if a link could hold it.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::QueensState;

#[derive(Deserialize)]
#[serde(remote = "QueensState", rename = "QueensState")]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Unchecked {
    n: usize,
    layout: Option<Vec<usize>>,
    #[serde(default)]
    pinned: Vec<(usize, usize)>,
    #[serde(default)]
    blocked: Vec<(usize, usize)>,
    #[serde(default)]
    distinct: bool,
    seed: Option<u64>,
    #[serde(default)]
    by_hand: bool,
}

impl<'de> Deserialize<'de> for QueensState {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = Unchecked::deserialize(deserializer)?;
        state.check().map_err(Error::custom)?;
        Ok(state)
    }
}
