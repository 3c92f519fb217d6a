use super::Constraint;
use super::check::{self, Checked};
use crate::variants::SIZES;
use crate::variants::geometry::Geometry;
use crate::variants::solver::mask::{self, Line, Mask};
use crate::variants::solver::{Model, Narrow};

/// Some digits of a line are higher than all before them, like buildings seen from its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skyscraper {
    /// A row or a column, from the clue's side.
    pub cells: Vec<usize>,
    /// How many are seen.
    pub value: u32,
}

impl Constraint for Skyscraper {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::line(&self.cells, geometry)?;
        check::value_from(0, self.value)
    }

    fn post(&self, model: &mut Model) {
        match self.value as usize {
            seen if (1..=self.cells.len()).contains(&seen) => {
                model.narrow(self.cells.clone(), Seen(seen))
            }
            _ => model.contradict(),
        }
    }
}

/// Walks along the line with, for each count of buildings seen so far, the heights that the tallest
/// may have. Walking back keeps only what leads to the right count.
struct Seen(usize);

impl Narrow for Seen {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        let above = |heights: Mask| mask::from(mask::low(heights) + 1);
        let below = |heights: Mask| mask::up_to(mask::high(heights) - 1);
        // `tallest[at][count]` is for the cells up to `at`, with `count + 1` seen.
        let mut tallest = [Line::default(); *SIZES.end()];
        tallest[0][0] = cells[0];
        for at in 1..cells.len() {
            for count in 0..self.0 {
                let hides = tallest[at - 1][count] & above(cells[at]);
                let rises = count
                    .checked_sub(1)
                    .map_or(0, |fewer| cells[at] & above(tallest[at - 1][fewer]));
                // So many different digits need a tallest of at least that height.
                tallest[at][count] = (hides | rises) & mask::from(at as i32);
            }
        }
        let mut wanted = Line::default();
        wanted[self.0 - 1] = tallest[cells.len() - 1][self.0 - 1];
        for at in (1..cells.len()).rev() {
            let (before, mut kept) = (&tallest[at - 1], 0);
            for count in 0..self.0 {
                let hides = before[count] & wanted[count] & above(cells[at]);
                let next = if count + 1 < self.0 { wanted[count + 1] } else { 0 };
                let rises = cells[at] & next & above(before[count]);
                kept |= rises | below(hides);
                wanted[count] = hides | before[count] & below(rises);
            }
            cells[at] &= kept;
        }
        cells[0] = wanted[0];
        cells[0] != 0
    }

    fn cost(&self, count: usize) -> u64 {
        (2 * count * self.0) as u64
    }
}
