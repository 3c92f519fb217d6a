//! Sums that crowd each other.
//!
//! Two high diagonals through the same boxes can't both have the high digits there. Added up, they
//! make one equation that knows this, and is tighter than the two apart. We keep adding up the two
//! that gain the most.

use super::Equation;
use super::sums::MOST_LAYERS;
use crate::variants::SIZES;
use crate::variants::geometry::Geometry;
use crate::variants::work::Pacer;

/// Past this many, trying their pairs costs more than it is likely to save.
const MOST_SUMS: usize = 40;
const FEWEST_CELLS: usize = 4;
/// The room that adding two sums must take away, in percent of what is left.
const LEAST_GAIN: i32 = 40;
/// With more room than this, an equation would seldom remove a digit.
const MOST_ROOM: i32 = 40;

/// An equation, turned so that its total is on the high side.
struct Sum {
    equation: Equation,
    /// How far the total lies under the most that the cells could reach.
    room: i32,
    /// A bit for each region that it has a cell in.
    regions: u32,
}

pub(super) async fn crowded_sums(
    geometry: &Geometry,
    equations: &[Equation],
    pacer: &mut Pacer,
) -> Vec<Equation> {
    let is_long = |equation: &&Equation| {
        let regions = || equation.cells().map(|cell| geometry.region_of(cell));
        equation.terms.len() >= FEWEST_CELLS
            && equation.is_plain()
            && regions().min() != regions().max()
    };
    let sum = |equation: Equation| {
        let regions =
            equation.cells().fold(0, |all, cell| all | 1 << geometry.region_of(cell).unwrap_or(0));
        Sum { room: room(geometry, &equation), regions, equation }
    };
    let high_side = |equation: &Equation| {
        std::cmp::min_by_key(sum(equation.clone()), sum(equation.negated()), |sum| sum.room)
    };
    let mut sums: Vec<Sum> =
        equations.iter().filter(is_long).take(MOST_SUMS).map(high_side).collect();
    let mut derived = Vec::new();
    loop {
        let mut best = None;
        for (later, a) in sums.iter().enumerate() {
            for (earlier, b) in
                sums[..later].iter().enumerate().filter(|(_, b)| a.regions & b.regions != 0)
            {
                let room = room(geometry, &a.equation.plus(&b.equation));
                let gain = 100 * (a.room + b.room - room) / room.max(1);
                if gain >= LEAST_GAIN && room <= MOST_ROOM {
                    best = best.max(Some((gain, earlier, later)));
                }
                pacer.spend(4 * (a.equation.terms.len() + b.equation.terms.len())).await;
            }
        }
        let Some((_, earlier, later)) = best else { return derived };
        sums[earlier] = sum(sums.swap_remove(later).equation.plus(&sums[earlier].equation));
        derived.push(sums[earlier].equation.clone().normalised());
    }
}

/// In each region, the cells take the best digits in turn. A cell with a factor of 2 takes its
/// turn twice, the second time only among its like.
fn room(geometry: &Geometry, equation: &Equation) -> i32 {
    let mut taken = [[[0u8; MOST_LAYERS as usize]; 2]; *SIZES.end()];
    let mut most = 0;
    for &(cell, factor) in &equation.terms {
        let layers = &mut taken[geometry.region_of(cell).unwrap_or(0)][usize::from(factor < 0)];
        for count in layers.iter_mut().take(factor.unsigned_abs() as usize) {
            most += if factor > 0 { geometry.size as i32 } else { -1 } - i32::from(*count);
            *count = count.saturating_add(1);
        }
    }
    most - equation.total
}
