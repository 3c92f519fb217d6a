use super::Constraint;
use super::check::{self, Checked};
use crate::message::Message;
use crate::variants::geometry::Geometry;
use crate::variants::solver::{Equation, Model};

/// The digits on an arrow sum to its circle. They may repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// One to four cells, which read as a decimal number.
    pub circle: Vec<usize>,
    /// The shaft, without the circle. A cell that it passes twice counts twice.
    pub cells: Vec<usize>,
}

pub(crate) const LONGEST_CIRCLE: usize = 4;

impl Constraint for Arrow {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("circle", &self.circle, geometry)?;
        check::that(self.circle.len() <= LONGEST_CIRCLE, "circle", || {
            Message::new("variant-expected-circle").with("most", LONGEST_CIRCLE)
        })?;
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        let mut equation = Equation::total(&self.cells, 0);
        for (power, &cell) in (0..).zip(self.circle.iter().rev()) {
            equation.add(cell, -10i32.pow(power));
        }
        model.equate(equation);
    }
}
