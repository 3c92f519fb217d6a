use super::Constraint;
use super::check::{self, Checked};
use super::cycle::cycle;
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// Any three in a row are a low, a middle and a high digit: one from each third of the digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entropic {
    /// In order along the line.
    pub cells: Vec<usize>,
}

impl Constraint for Entropic {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        let size = model.geometry().size as u32;
        cycle(model, &self.cells, 3, |digit| (digit - 1) * 3 / size);
    }
}
