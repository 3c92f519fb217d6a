use super::Constraint;
use super::check::{self, Checked};
use crate::message::Message;
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// One cell of a house says where in the house a digit stands, as in a "159" puzzle: if the cell at
/// place `value` is X, then the cell at place X is `value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Index {
    /// A row, a column or a region, in the order of its places.
    pub cells: Vec<usize>,
    /// The place of the cell that points, from 1.
    pub value: u32,
}

impl Constraint for Index {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::house(&self.cells, geometry)?;
        check::that((1..=geometry.size as u32).contains(&self.value), "value", || {
            Message::new("variant-expected-number").with("least", 1u8).with("most", geometry.size)
        })
    }

    fn post(&self, model: &mut Model) {
        let pointer = self.cells[self.value as usize - 1];
        for (place, &cell) in (1..).zip(&self.cells) {
            model.relate([[pointer, cell]], |x, digit| (x == place) == (digit == self.value));
        }
    }
}
