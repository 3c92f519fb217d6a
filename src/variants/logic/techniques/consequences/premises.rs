//! Reading a trail backwards, to keep only the links that its impossibility needs.

use super::Consequences;
use crate::variants::logic::condition::Condition;
use crate::variants::logic::finding::{Cause, Link, Marks};
use crate::variants::solver::mask::{self, Mask};

impl Consequences<'_> {
    /// In order, unless there are more than `most`.
    pub(super) fn needed_links(&mut self, most: usize) -> Option<Vec<Link>> {
        let (mut links, mut needed) = (Vec::new(), vec![0; self.grid.len()]);
        while let Some((cause, first)) = self.trail.pop() {
            let mut removed = self.removals.split_off(first);
            for (cell, digits) in &mut removed {
                self.grid[*cell] |= *digits;
                *digits &= needed[*cell];
                needed[*cell] ^= *digits;
            }
            removed.retain(|&(_, digits)| digits != 0);
            if removed.is_empty() && !links.is_empty() {
                continue;
            } else if links.len() == most {
                return None;
            }
            let mut premises = self.premises(cause, &removed, &needed);
            premises.retain(|&(_, digits)| digits != 0);
            premises.iter().for_each(|&(cell, digits)| needed[cell] |= digits);
            links.push(Link { cause, removed, premises });
        }
        links.reverse();
        Some(links)
    }

    /// What must have gone for a cause to hold. The grid is as it was just before.
    fn premises(&mut self, cause: Cause, removed: &Marks, needed: &[Mask]) -> Marks {
        let book = self.book;
        let gone = |cell: usize, digits: Mask| {
            (cell, self.start.candidates[cell] & !self.grid[cell] & digits)
        };
        match cause {
            Cause::Assumed { .. } => Vec::new(),
            Cause::OnlyDigit { cell, .. } | Cause::NoDigit { cell } => vec![gone(cell, Mask::MAX)],
            Cause::OnlyPlace { house, digit, .. } | Cause::NoPlace { house, digit } => {
                book.groups[house].cells.iter().map(|&cell| gone(cell, digit)).collect()
            }
            Cause::Locked { house, digit } => {
                let is_unseen = |cell: &&usize| {
                    removed.iter().any(|&(other, _)| !book.peers.are_peers(**cell, other))
                };
                book.groups[house]
                    .cells
                    .iter()
                    .filter(is_unseen)
                    .map(|&cell| gone(cell, digit))
                    .collect()
            }
            Cause::Broken(index) => {
                let condition = &book.conditions[index];
                self.fewest_premises(condition, needed, |cells| !condition.narrow(cells))
            }
            Cause::Condition(index) => {
                let condition = &book.conditions[index];
                let place = |cell| condition.cells.partition_point(|&other| other < cell);
                self.fewest_premises(condition, needed, |cells| {
                    condition.narrow(cells)
                        && removed.iter().all(|&(cell, digits)| cells[place(cell)] & digits == 0)
                })
            }
            Cause::Needs { condition, onlookers, digit } => {
                let condition = &book.conditions[condition];
                self.fewest_premises(condition, needed, |cells| {
                    condition.fails_without(cells, onlookers, digit)
                })
            }
        }
    }

    /// Gives a condition's cells their candidates back, the latest first, for as long as it `holds`.
    /// Those that another link needs anyway cost nothing, and stay out.
    fn fewest_premises(
        &mut self,
        condition: &Condition,
        needed: &[Mask],
        holds: impl Fn(&mut [Mask]) -> bool,
    ) -> Marks {
        let mut cells = condition.pick(&self.grid);
        for &(cell, digits) in self.removals.iter().rev() {
            let Ok(at) = condition.cells.binary_search(&cell) else { continue };
            let spare = digits & !needed[cell];
            // Most often all of them can come back at once.
            for digits in
                [spare].into_iter().chain(mask::each(spare).filter(|&digit| digit != spare))
            {
                if digits & !cells[at] != 0 {
                    self.effort += condition.cost();
                    let mut trial = cells.clone();
                    trial[at] |= digits;
                    cells[at] |= if holds(&mut trial) { digits } else { 0 };
                }
            }
        }
        let gone = |(&cell, kept): (&usize, Mask)| (cell, self.start.candidates[cell] & !kept);
        condition.cells.iter().zip(cells).map(gone).collect()
    }
}
