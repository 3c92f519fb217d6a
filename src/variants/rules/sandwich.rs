use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::mask::{Line, Mask};
use crate::variants::solver::{Model, Narrow, narrow_distinct_sum};

/// The digits between the lowest and the highest of a line have a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sandwich {
    /// A row or a column, in order.
    pub cells: Vec<usize>,
    /// The sum, which is 0 if the two are side by side.
    pub value: u32,
}

impl Constraint for Sandwich {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::line(&self.cells, geometry)?;
        check::value_from(0, self.value)
    }

    fn post(&self, model: &mut Model) {
        model.narrow(self.cells.clone(), Filling(self.value as i32));
    }
}

/// Tries each two places for the crusts, and keeps what any of them allows.
struct Filling(i32);

impl Narrow for Filling {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        let size = cells.len();
        let (lowest, highest) = (1, 1 << (size - 1));
        let crusts: Mask = lowest | highest;
        let outside_total = (size * (size - 1) / 2) as i32 - 1 - self.0;
        let (mut kept, mut trial) = (Line::default(), Line::default());
        for width in (0..size - 1).filter(|&width| can_sum(width, self.0, size)) {
            for left in 0..size - width - 1 {
                let right = left + width + 1;
                let swapped =
                    |cell: Mask| (cell & lowest) << (size - 1) | (cell & highest) >> (size - 1);
                let left_crust = cells[left] & swapped(cells[right]);
                if left_crust == 0 {
                    continue;
                }
                // From the left crust round to the right one, and on round to the left again.
                let around = || (left + 1..right).chain(right + 1..size).chain(0..left);
                around().zip(&mut trial).for_each(|(at, cell)| *cell = cells[at] & !crusts);
                let (inside, outside) = trial[..size - 2].split_at_mut(width);
                if narrow_distinct_sum(inside, self.0, 1) != 0
                    && narrow_distinct_sum(outside, outside_total, 1) != 0
                {
                    around().zip(trial).for_each(|(at, cell)| kept[at] |= cell);
                    kept[left] |= left_crust;
                    kept[right] |= swapped(left_crust);
                }
            }
        }
        cells.copy_from_slice(&kept[..size]);
        kept[0] != 0
    }

    fn cost(&self, count: usize) -> u64 {
        count.pow(3) as u64 / 2
    }
}

/// Whether so many different digits, none of them a crust, can have this sum.
fn can_sum(count: usize, total: i32, size: usize) -> bool {
    let least = count * (count + 3) / 2;
    (least..=least + count * (size - 2 - count)).contains(&(total as usize))
}
