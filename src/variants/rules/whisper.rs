use super::check::{self, Checked};
use super::{Constraint, neighbours};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// Neighbours on the line are far apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whisper {
    /// In order along the line.
    pub cells: Vec<usize>,
    /// The least difference: 5 for German whispers, and 4 for Dutch.
    pub value: u32,
}

impl Constraint for Whisper {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)?;
        check::value_from(0, self.value)
    }

    fn post(&self, model: &mut Model) {
        model.relate(neighbours(&self.cells), |a, b| a.abs_diff(b) >= self.value);
    }
}
