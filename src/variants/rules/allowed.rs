use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::{Model, mask};

/// Each cell is one of some digits: odd, even, or given pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allowed {
    /// In any order.
    pub cells: Vec<usize>,
    /// What each may be.
    pub digits: Vec<u8>,
}

impl Constraint for Allowed {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::set(&self.cells, geometry)?;
        check::digits(&self.digits, geometry)
    }

    fn post(&self, model: &mut Model) {
        let digits = mask::of_digits(&self.digits);
        for &cell in &self.cells {
            model.allow(cell, digits);
        }
    }
}
