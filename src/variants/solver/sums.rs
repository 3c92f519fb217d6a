//! From equations to constraints.
//!
//! A sum is far tighter where its cells must differ. So each group of such cells gets a variable
//! for its own total, which clauses can then speak of, and the equation adds up those.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::mask::{self, Mask, Var, WIDTH};
use super::propagators::{DistinctSum, Linear, Local, Pair, Relation};
use super::{Equation, Model};

/// A cell with a factor up to this is that many cells, each in a group of its own.
pub(super) const MOST_LAYERS: i32 = 4;

/// The variable for the total of each group of cells.
pub(super) type Totals = BTreeMap<Vec<usize>, Var>;

/// Cells that differ, and what their total is multiplied by.
pub(super) type Group = (Vec<usize>, i32);

impl Model<'_> {
    /// An equation that adds up more than `most_groups` is dropped, so it must follow from others.
    pub(super) fn post_equation(&mut self, equation: &Equation, most_groups: usize) {
        let Equation { ref terms, total } = *equation;
        match terms[..] {
            [] if total == 0 => {}
            [] => self.contradict(),
            [(a, factor)] => self.relate([[a, a]], |x, _| factor * x as i32 == total),
            [(a, f), (b, g)] => self.relate([[a, b]], |x, y| f * x as i32 + g * y as i32 == total),
            _ if terms.iter().all(|&(_, factor)| factor == 1)
                && self.peers.all_differ(equation.cells()) =>
            {
                self.post_cage(equation.cells().collect(), total);
            }
            _ => {
                let groups = self.groups(terms);
                if groups.len() <= most_groups {
                    self.sums.push((groups, total));
                }
            }
        }
    }

    /// Cells that all differ have a given sum.
    fn post_cage(&mut self, mut cells: Vec<usize>, total: i32) {
        let mut sets = Vec::new();
        if sets_with_sum(self.geometry.size as i32, cells.len(), total, 0, &mut sets) {
            return self.one_set_of(cells, sets);
        }
        cells.push(self.variable(1));
        self.others.push(Box::new(Local::new(cells, DistinctSum { least: total })));
    }

    fn groups(&self, terms: &[(usize, i32)]) -> Vec<Group> {
        // A group's totals must fit one variable.
        let size = self.geometry.size;
        let largest = (1..=size).take_while(|count| count * (size - count) < WIDTH).count();
        let mut layers = BTreeMap::<(i32, i32), Vec<usize>>::new();
        for &(cell, factor) in terms {
            let (factor, count) = if factor.abs() > MOST_LAYERS {
                (factor, 1)
            } else {
                (factor.signum(), factor.abs())
            };
            (0..count).for_each(|layer| layers.entry((factor, layer)).or_default().push(cell));
        }
        let groups = layers.into_iter().flat_map(|((factor, _), cells)| {
            self.peers.groups(&cells, largest).into_iter().map(move |group| (group, factor))
        });
        groups.collect()
    }

    pub(super) fn post_groups(&mut self, groups: Vec<Group>, mut total: i32, totals: &mut Totals) {
        let mut factors = BTreeMap::<Var, i32>::new();
        for (group, factor) in groups {
            total -= factor * least_sum(group.len());
            *factors.entry(self.total_of(group, totals)).or_default() += factor;
        }
        match Vec::from_iter(factors)[..] {
            [(a, f), (b, g)] => {
                let relation =
                    Relation::new(WIDTH, |x, y| f * (x as i32 - 1) + g * (y as i32 - 1) == total);
                self.others.push(Box::new(Pair::new([a, b], Rc::new(relation))));
            }
            ref terms => self.others.push(Box::new(Linear::new(terms, total))),
        }
    }

    /// The variable whose lowest value is the least that a group of cells can sum to.
    fn total_of(&mut self, group: Vec<usize>, totals: &mut Totals) -> Var {
        if let [cell] = group[..] {
            return cell;
        }
        *totals.entry(group).or_insert_with_key(|group| {
            let count = group.len();
            let total = self.variable(count * (self.geometry.size - count) + 1);
            let vars = group.iter().copied().chain([total]).collect();
            self.others.push(Box::new(Local::new(vars, DistinctSum { least: least_sum(count) })));
            total
        })
    }
}

fn least_sum(count: usize) -> i32 {
    (count * (count + 1) / 2) as i32
}

/// Adds to `sets` each way to extend `chosen` by `count` digits up to `highest` that sum to `total`.
/// Says false if there are more than a variable could tell apart.
fn sets_with_sum(
    highest: i32,
    count: usize,
    total: i32,
    chosen: Mask,
    sets: &mut Vec<Mask>,
) -> bool {
    let least = least_sum(count);
    if !(least..=least + count as i32 * (highest - count as i32)).contains(&total) {
        return true;
    }
    if count == 0 {
        sets.push(chosen);
        return sets.len() <= WIDTH;
    }
    (1..=highest).all(|digit| {
        sets_with_sum(
            digit - 1,
            count - 1,
            total - digit,
            chosen | mask::of_digit(digit as u8),
            sets,
        )
    })
}
