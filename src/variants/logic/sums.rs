//! The sums that some cells of a killer can have, by their cages and the digits that are written.

use super::rulebook::Rulebook;
use crate::bits::{lowest, ones};
use crate::variants::solver::mask::{self, Mask};

/// For each number from 0, whether it is a possible sum.
type Sums = Vec<bool>;

impl Rulebook<'_> {
    /// The combinations that a cage has left, if it has a sum and not too many.
    pub(crate) fn combinations_left(&self, rule: usize) -> Option<Vec<Mask>> {
        let (cells, sets) = self.cage_combinations(&self.puzzle.rules[rule])?;
        let written = self.written_in(&cells);
        Some(sets.0.into_iter().filter(|set| written & !set == 0).collect())
    }

    /// In ascending order. They follow from the cages, and also from which cells differ.
    pub(crate) fn possible_sums(&self, cells: &[usize]) -> Vec<usize> {
        let (mut uncaged, mut by_cages) = (cells.to_vec(), vec![true]);
        for (index, rule) in self.puzzle.rules.iter().enumerate() {
            let cage: Vec<usize> = rule.cells().collect();
            let part: Vec<usize> =
                cage.iter().copied().filter(|cell| uncaged.contains(cell)).collect();
            let Some(sets) = (!part.is_empty()).then(|| self.combinations_left(index)).flatten()
            else {
                continue;
            };
            let written = self.written_in(&cage);
            let sums = sets.iter().map(|set| self.sums_of(&part, set & !written));
            by_cages = added(&by_cages, &sums.fold(Vec::new(), either));
            uncaged.retain(|cell| !part.contains(cell));
        }
        let (by_cages, by_houses) =
            (added(&by_cages, &self.sums_by_houses(&uncaged)), self.sums_by_houses(cells));
        by_cages
            .iter()
            .zip(by_houses)
            .enumerate()
            .filter(|&(_, (&a, b))| a && b)
            .map(|(sum, _)| sum)
            .collect()
    }

    fn sums_by_houses(&self, cells: &[usize]) -> Sums {
        let unwritten = |group: &[usize]| lowest(self.geometry.size) & !self.written_in(group);
        let groups = self.peers.groups(cells, usize::MAX);
        groups
            .iter()
            .fold(vec![true], |sums, group| added(&sums, &self.sums_of(group, unwritten(group))))
    }

    /// For cells that differ, of which the empty ones take some of these `digits`.
    fn sums_of(&self, cells: &[usize], digits: Mask) -> Sums {
        let written = || cells.iter().map(|&cell| usize::from(self.puzzle.clues[cell]));
        let only = |sum: usize| Vec::from_iter((0..=sum).map(|each| each == sum));
        let mut by_count = vec![Vec::new(); 1 + written().filter(|&digit| digit == 0).count()];
        by_count[0] = only(written().sum());
        for digit in ones(digits).map(|at| at + 1) {
            for count in (1..by_count.len()).rev() {
                let with_digit = added(&by_count[count - 1], &only(digit));
                by_count[count] = either(std::mem::take(&mut by_count[count]), with_digit);
            }
        }
        by_count.pop().unwrap_or_default()
    }

    fn written_in(&self, cells: &[usize]) -> Mask {
        let digits = cells.iter().map(|&cell| self.puzzle.clues[cell]).filter(|&digit| digit != 0);
        digits.fold(0, |all, digit| all | mask::of_digit(digit))
    }
}

/// Each of one, plus each of the other.
fn added(a: &Sums, b: &Sums) -> Sums {
    let mut sums = vec![false; a.len() + b.len()];
    for (shift, _) in b.iter().enumerate().filter(|&(_, &is_sum)| is_sum) {
        sums[shift..].iter_mut().zip(a).for_each(|(sum, is_sum)| *sum |= is_sum);
    }
    sums
}

fn either(mut a: Sums, b: Sums) -> Sums {
    a.resize(a.len().max(b.len()), false);
    a.iter_mut().zip(b).for_each(|(sum, is_sum)| *sum |= is_sum);
    a
}
