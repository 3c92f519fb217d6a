use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::mask::{self, Mask};
use crate::variants::solver::{Model, Narrow};

/// Some digits all appear among the cells, which are usually the four around a corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quad {
    /// In any order.
    pub cells: Vec<usize>,
    /// Each appears at least as often as it is listed.
    pub digits: Vec<u8>,
}

impl Constraint for Quad {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::set(&self.cells, geometry)?;
        check::digits(&self.digits, geometry)
    }

    fn post(&self, model: &mut Model) {
        if self.digits.len() > self.cells.len() {
            return model.contradict();
        }
        model.narrow(
            self.cells.clone(),
            Appear(self.digits.iter().map(|&digit| mask::of_digit(digit)).collect()),
        );
    }
}

struct Appear(Vec<Mask>);

impl Narrow for Appear {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        let (mut unplaced, mut unplaced_count) = (0, 0);
        for digit in mask::each(self.0.iter().fold(0, |all, digit| all | digit)) {
            let wanted = self.0.iter().filter(|&&each| each == digit).count();
            let places = cells.iter().filter(|&&cell| cell & digit != 0).count();
            if places < wanted {
                return false;
            } else if places == wanted {
                cells.iter_mut().filter(|cell| **cell & digit != 0).for_each(|cell| *cell = digit);
            }
            let placed = cells.iter().filter(|&&cell| cell == digit).count();
            if placed < wanted {
                unplaced |= digit;
                unplaced_count += wanted - placed;
            }
        }
        // If the digits still to place need every cell that could take one, nothing else fits there.
        let is_free = |cell: Mask| cell & unplaced != 0 && !mask::is_fixed(cell);
        let free = cells.iter().filter(|&&cell| is_free(cell)).count();
        if free == unplaced_count {
            cells.iter_mut().filter(|cell| is_free(**cell)).for_each(|cell| *cell &= unplaced);
        }
        true
    }
}
