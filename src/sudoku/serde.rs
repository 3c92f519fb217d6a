//! Serde for the types whose shape or whose checks can't be derived.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::plain_cells;
use super::{Cell, Digit, Digits, Grid, House, Puzzle, clashes};

/// Takes a number in this range, from an integer of any width.
struct Within(RangeInclusive<u8>);

impl Visitor<'_> for Within {
    type Value = u8;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from {} to {}", self.0.start(), self.0.end())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<u8, E> {
        let within = u8::try_from(number).ok().filter(|number| self.0.contains(number));
        within.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<u8, E> {
        match u64::try_from(number) {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }
}

/// Writes a type as its index, counted from `$first`.
macro_rules! as_number {
    ($type:ty, $first:literal..=$last:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8(self.index() as u8 + $first)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = deserializer.deserialize_u8(Within($first..=$last))?;
                Ok(Self::from_index((number - $first).into()))
            }
        }
    };
}

as_number!(Cell, 0..=80);
as_number!(House, 0..=26);
as_number!(Digit, 1..=9);

impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first, which the iterator doesn't give.
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Digit>::deserialize(deserializer)?.into_iter().collect())
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let grid = text.as_bytes().try_into().ok().and_then(plain_cells);
        grid.ok_or_else(|| Error::invalid_value(Unexpected::Str(&text), &"81 digits and dots"))
    }
}

/// A grid that is full, and has no clash.
pub(super) fn solution<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
    let grid = Grid::deserialize(deserializer)?;
    if grid.filled().count() < 81 || !clashes(&grid).is_empty() {
        return Err(Error::invalid_value(Unexpected::Str(&grid.to_string()), &"a solved grid"));
    }
    Ok(grid)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct PuzzleFields {
    clues: Grid,
    entries: Option<Grid>,
    marks: Option<Vec<Digits>>,
    name: Option<String>,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = PuzzleFields {
            clues: self.clues,
            entries: (self.entries != Grid::EMPTY).then_some(self.entries),
            marks: self.has_marks().then(|| self.marks.to_vec()),
            name: self.name.clone(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PuzzleFields { clues, entries, marks, name } = PuzzleFields::deserialize(deserializer)?;
        let marks = marks.map_or(Ok([Digits::NONE; 81]), Vec::try_into);
        let marks = marks.map_err(|marks| Error::invalid_length(marks.len(), &"81 cells"))?;
        let entries = entries.unwrap_or(Grid::EMPTY);
        if entries
            .filled()
            .any(|entry| clues.get(entry.cell).is_some_and(|clue| clue != entry.digit))
        {
            let expected = &"entries that agree with the clues";
            return Err(Error::invalid_value(Unexpected::Str(&entries.to_string()), expected));
        }
        Ok(Self { clues, entries, marks, name })
    }
}
