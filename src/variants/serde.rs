//! A variant serialises as [our JSON](super::text::Format::Json), and is checked on its way in.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Variant;
use super::text::json;

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.check().map_err(serde::ser::Error::custom)?;
        json::write(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let puzzle =
            json::read(&Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)?;
        puzzle.check().map_err(D::Error::custom)?;
        Ok(puzzle)
    }
}
