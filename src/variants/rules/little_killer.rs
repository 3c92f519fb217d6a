use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::{Equation, Model};

/// The digits along a diagonal have a sum. They may repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LittleKiller {
    /// From the clue's side.
    pub cells: Vec<usize>,
    /// The sum.
    pub value: u32,
}

impl Constraint for LittleKiller {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::set(&self.cells, geometry)?;
        check::value_from(0, self.value)
    }

    fn post(&self, model: &mut Model) {
        model.equate(Equation::total(&self.cells, self.value));
    }
}
