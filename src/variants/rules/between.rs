use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::mask::{self, Mask};
use crate::variants::solver::{Model, Narrow};

/// The inner digits lie strictly between the two ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Between {
    /// In order along the line, with its ends.
    pub cells: Vec<usize>,
}

impl Constraint for Between {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        let [first, ref inner @ .., last] = self.cells[..] else { return };
        for cell in check::each_once(inner) {
            if first == last || cell == first || cell == last {
                return model.contradict();
            }
            model.narrow(vec![first, cell, last], Middle);
            for end in [first, last] {
                model.differ(&[end, cell]);
            }
            model.differ(&[first, last]);
        }
    }
}

/// The second of three cells lies between the others.
struct Middle;

impl Narrow for Middle {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        let [a, middle, b] = *cells else { unreachable!("it is given three") };
        let (up, down) = (rising([a, middle, b]), rising([b, middle, a]));
        cells.copy_from_slice(&[up[0] | down[2], up[1] | down[1], up[2] | down[0]]);
        cells[1] != 0
    }
}

/// What is left of three cells that rise.
fn rising([low, middle, high]: [Mask; 3]) -> [Mask; 3] {
    let middle = middle & mask::from(mask::low(low) + 1) & mask::up_to(mask::high(high) - 1);
    [low & mask::up_to(mask::high(middle) - 1), middle, high & mask::from(mask::low(middle) + 1)]
}
