//! Sums that no rule states: innies and outies.
//!
//! Whole houses have a known sum. Take away the cages that lie within them, or mostly within, and
//! what is left is an equation on the few cells that stick in or out.

use super::Equation;
use crate::variants::geometry::Geometry;
use crate::variants::work::Pacer;

/// Each equation, with the houses that it comes from. `houses` are those of the geometry, and then
/// any others.
pub(crate) async fn innies_and_outies(
    geometry: &Geometry,
    houses: &[Vec<usize>],
    equations: &[Equation],
    most_cells: usize,
    pacer: &mut Pacer,
) -> Vec<(Vec<usize>, Equation)> {
    let known: Vec<&Equation> = equations.iter().filter(|equation| equation.is_plain()).collect();
    let known_cells: usize = known.iter().map(|equation| equation.terms.len()).sum();
    let house_total = (geometry.size * (geometry.size + 1) / 2) as i32;
    let (mut derived, mut factors) = (Vec::new(), vec![0; geometry.cell_count()]);
    let areas = if known.is_empty() { Vec::new() } else { areas(geometry, houses.len()) };
    for area in areas.iter().filter(|area| area.len() * geometry.size <= known_cells + most_cells) {
        factors.fill(0);
        area.iter().flat_map(|&house| &houses[house]).for_each(|&cell| factors[cell] = 1);
        let mut rest = Rest { factors: &mut factors, total: area.len() as i32 * house_total };
        let mut straddling = Vec::new();
        for &equation in &known {
            match rest.cancelled_by(equation) {
                (sign, count) if count == equation.terms.len() => rest.subtract(equation, sign),
                (_, count) if 2 * count > equation.terms.len() => straddling.push(equation),
                _ => {}
            }
        }
        derived.extend(rest.if_within(most_cells).map(|sum| (area.clone(), sum)));
        for equation in &straddling {
            let (sign, count) = rest.cancelled_by(equation);
            if 2 * count > equation.terms.len() {
                rest.subtract(equation, sign);
            }
        }
        if !straddling.is_empty() {
            derived.extend(rest.if_within(most_cells).map(|sum| (area.clone(), sum)));
        }
        pacer.spend(known_cells + geometry.cell_count()).await;
    }
    derived
}

/// What is left of an area's equation, with a factor for every cell.
struct Rest<'a> {
    factors: &'a mut [i32],
    total: i32,
}

impl Rest<'_> {
    /// The sign with which to subtract an equation, and how many of its cells would then cancel.
    #[inline]
    fn cancelled_by(&self, equation: &Equation) -> (i32, usize) {
        let (mut alike, mut opposite) = (0, 0);
        for &(cell, factor) in &equation.terms {
            alike += usize::from(self.factors[cell] * factor > 0);
            opposite += usize::from(self.factors[cell] * factor < 0);
        }
        if alike >= opposite { (1, alike) } else { (-1, opposite) }
    }

    fn subtract(&mut self, equation: &Equation, sign: i32) {
        equation.terms.iter().for_each(|&(cell, factor)| self.factors[cell] -= sign * factor);
        self.total -= sign * equation.total;
    }

    fn if_within(&self, most_cells: usize) -> Option<Equation> {
        let terms = || self.factors.iter().copied().enumerate().filter(|&(_, factor)| factor != 0);
        (terms().count() <= most_cells)
            .then(|| Equation { terms: terms().collect(), total: self.total }.normalised())
    }
}

/// Each house, each run of rows or of columns, and each two regions that touch.
fn areas(geometry: &Geometry, house_count: usize) -> Vec<Vec<usize>> {
    let size = geometry.size;
    let mut areas: Vec<Vec<usize>> = (0..house_count).map(|house| vec![house]).collect();
    for lines in [0..size, size..2 * size] {
        for start in lines.clone() {
            areas.extend((start + 2..=lines.end).map(|end| (start..end).collect()));
        }
    }
    let regions = |[a, b]: [usize; 2]| {
        let (a, b) = (2 * size + geometry.region_of(a)?, 2 * size + geometry.region_of(b)?);
        (a != b).then_some([a.min(b), a.max(b)])
    };
    let mut touching: Vec<[usize; 2]> = geometry.edges().into_iter().filter_map(regions).collect();
    touching.sort_unstable();
    touching.dedup();
    areas.extend(touching.into_iter().map(Vec::from));
    areas
}
