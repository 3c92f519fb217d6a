//! The forms that rules post, as the plain limits that a person sees at a glance.

use crate::bits::ones;
use crate::variants::solver::mask::{self, Mask};
use crate::variants::solver::{Equation, Narrow, Pair, Peers};

/// Some cells, and what holds among them.
pub(super) type Part = (Vec<usize>, Box<dyn Narrow>);

/// A cage with more combinations than this is known only by its bounds.
const MOST_COMBINATIONS: usize = 2000;

impl Narrow for Pair {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        cells[1] &= self.partners(0, cells[0]);
        cells[0] &= self.partners(1, cells[1]);
        cells[0] != 0
    }
}

/// Cells that differ, and whose digits are one of these sets.
pub(super) struct OneSetOf(pub(super) Vec<Mask>);

impl OneSetOf {
    /// Those that give each cell a candidate, and each of their digits a place.
    pub(super) fn left(&self, cells: &[Mask]) -> impl Iterator<Item = Mask> {
        let all = cells.iter().fold(0, |all, cell| all | cell);
        let fits = move |set: &Mask| set & !all == 0 && cells.iter().all(|cell| cell & set != 0);
        self.0.iter().copied().filter(fits)
    }
}

impl Narrow for OneSetOf {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        let used = self.left(cells).fold(0, |all, set| all | set);
        cells.iter_mut().for_each(|cell| *cell &= used);
        used != 0
    }

    fn cost(&self, count: usize) -> u64 {
        (count + self.0.len()) as u64
    }
}

/// The sets of `count` digits up to `size` that have this sum, unless there are too many.
pub(super) fn combinations(size: usize, count: usize, total: usize) -> Option<Vec<Mask>> {
    let (mut sets, mut begun) = (Vec::new(), vec![(0, 1, count, total)]);
    while let Some((set, next, count, total)) = begun.pop() {
        let least = count * (2 * next + count - 1) / 2;
        if next + count > size + 1
            || !(least..=least + count * (size + 1 - next - count)).contains(&total)
        {
            continue;
        } else if count == 0 {
            sets.push(set);
        } else {
            begun.push((set, next + 1, count, total));
            begun.push((set | 1 << (next - 1), next + 1, count - 1, total - next));
        }
        if sets.len() > MOST_COMBINATIONS {
            return None;
        }
    }
    Some(sets)
}

/// An equation, as groups of cells that differ and have one factor. Each cell must fit between
/// the least and the most that the others leave it.
pub(super) struct Bounds {
    /// Each group's length and factor.
    groups: Vec<(usize, i32)>,
    total: i32,
}

impl Bounds {
    pub(super) fn part(equation: &Equation, peers: &Peers) -> Part {
        let mut terms = equation.terms.clone();
        terms.sort_by_key(|&(_, factor)| factor);
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for alike in terms.chunk_by(|a, b| a.1 == b.1) {
            for group in peers.groups(&Vec::from_iter(alike.iter().map(|term| term.0)), usize::MAX)
            {
                groups.push((group.len(), alike[0].1));
                cells.extend(group);
            }
        }
        (cells, Box::new(Self { groups, total: equation.total }))
    }
}

impl Narrow for Bounds {
    fn narrow(&self, cells: &mut [Mask]) -> bool {
        let scaled = |[low, high]: [i32; 2], factor: i32| match factor > 0 {
            true => [low * factor, high * factor],
            false => [high * factor, low * factor],
        };
        let (mut least, mut most, mut start) = (0, 0, 0);
        for &(length, factor) in &self.groups {
            let [low, high] = scaled(sum_range(&cells[start..][..length], None), factor);
            (least, most, start) = (least + low, most + high, start + length);
        }
        start = 0;
        for &(length, factor) in &self.groups {
            let group = &mut cells[start..][..length];
            let [low, high] = scaled(sum_range(group, None), factor);
            let share = [self.total - (most - high), self.total - (least - low)];
            let [from, to] = scaled(share, factor.signum());
            let (from, to) = (-(-from).div_euclid(factor.abs()), to.div_euclid(factor.abs()));
            for at in 0..length {
                let [low, high] = sum_range(group, Some(at));
                group[at] &= mask::from(from - high - 1) & mask::up_to(to - low - 1);
                if group[at] == 0 {
                    return false;
                }
            }
            start += length;
        }
        (least..=most).contains(&self.total)
    }

    fn cost(&self, count: usize) -> u64 {
        (4 * count * count) as u64
    }
}

/// The least and the greatest sum of cells that differ, with one left out.
fn sum_range(cells: &[Mask], left_out: Option<usize>) -> [i32; 2] {
    // Where two cells want the same digit, one of them must go further in.
    let (mut lows, mut highs) = (0u64, 0u64);
    for (_, &cell) in cells.iter().enumerate().filter(|&(at, _)| Some(at) != left_out) {
        lows |= lows + (1 << mask::low(cell));
        highs |= highs + (1 << cell.leading_zeros());
    }
    let sum = |bits: u64| ones(bits).sum::<usize>() as i32;
    let count = lows.count_ones() as i32;
    [sum(lows) + count, mask::WIDTH as i32 * count - sum(highs)]
}
