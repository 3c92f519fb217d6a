//! How hard a puzzle is.

use std::fmt;
use std::sync::LazyLock;

use super::Technique;
use super::finding::Finding;
use crate::message::Message;

/// The hardest step of a solve. It prints as its value, such as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    tenths: u8,
    technique: Option<Technique>,
    lower_bound: bool,
}

impl Rating {
    /// That of a full grid.
    pub(super) const NO_STEPS: Self = Self { tenths: 0, technique: None, lower_bound: false };

    /// From 1.0 up, in steps of 0.1, on Sudoku Explainer's scale. A full grid is rated 0.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The technique of the hardest step, or `"None"` for a full grid.
    pub fn technique(self) -> &'static str {
        static NONE: LazyLock<String> =
            LazyLock::new(|| Message::new("technique-none").to_string());
        self.technique.map_or_else(|| NONE.as_str(), Technique::name)
    }

    /// The technique of the hardest step, to match on. A full grid has none.
    pub fn technique_id(self) -> Option<Technique> {
        self.technique
    }

    /// Whether the solve needed trial and error, so that the true rating may be higher.
    pub fn is_lower_bound(self) -> bool {
        self.lower_bound
    }

    /// The band that the value lies in.
    pub fn level(self) -> Level {
        Level::of_tenths(self.tenths)
    }

    pub(super) fn include(&mut self, finding: &Finding) {
        if finding.rating > self.tenths {
            (self.technique, self.tenths) = (Some(finding.technique), finding.rating);
        }
        self.lower_bound |= finding.technique == Technique::TrialAndError;
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Rating", 5)?;
        fields.serialize_field("rating", &self.value())?;
        fields.serialize_field("technique", self.technique())?;
        fields.serialize_field("techniqueId", &self.technique)?;
        fields.serialize_field("level", &self.level())?;
        fields.serialize_field("lowerBound", &self.lower_bound)?;
        fields.end()
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.4: naked singles, and the direct forms that need no pencil marks.
    Medium,
    /// Up to 4.9: subsets, fish, small wings and unique rectangles.
    Hard,
    /// Up to 7.0: larger patterns and short chains.
    Expert,
    /// Above 7.0: long chains and forcing chains.
    Diabolical,
}

impl Level {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolical];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Diabolical => "diabolical",
        }
    }

    pub(crate) fn of_tenths(rating: u8) -> Self {
        Self::ALL.into_iter().find(|level| rating <= level.ceiling()).unwrap_or(Self::Diabolical)
    }

    /// Its highest rating, in tenths.
    pub(crate) fn ceiling(self) -> u8 {
        [15, 24, 49, 70, u8::MAX][self as usize]
    }
}
