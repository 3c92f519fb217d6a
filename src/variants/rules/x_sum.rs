use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::mask::{self, Line, Mask};
use crate::variants::solver::{Model, Narrow, narrow_distinct_sum};

/// The first X digits of a line have a sum, where X is the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct XSum {
    /// A row or a column, from the clue's side.
    pub cells: Vec<usize>,
    /// The sum.
    pub value: u32,
}

impl Constraint for XSum {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::line(&self.cells, geometry)?;
        check::value_from(0, self.value)
    }

    fn post(&self, model: &mut Model) {
        model.narrow(self.cells.clone(), FirstX(self.value as i32));
    }
}

/// Tries each X, and keeps what any of them allows.
struct FirstX(i32);

impl Narrow for FirstX {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        let size = cells.len();
        let rest_total = (size * (size + 1) / 2) as i32 - self.0;
        let (mut kept, mut trial) = (Line::default(), Line::default());
        for x in mask::each(cells[0]) {
            trial.iter_mut().zip(&*cells).for_each(|(trial, cell)| *trial = cell & !x);
            trial[0] = x;
            let (first, rest) = trial[..size].split_at_mut(mask::digit(x).into());
            if narrow_distinct_sum(first, self.0, 1) != 0
                && narrow_distinct_sum(rest, rest_total, 1) != 0
            {
                kept.iter_mut().zip(trial).for_each(|(kept, cell)| *kept |= cell);
            }
        }
        cells.copy_from_slice(&kept[..size]);
        kept[0] != 0
    }

    fn cost(&self, count: usize) -> u64 {
        2 * count.pow(2) as u64
    }
}
