//! The clashes in a grid, as a player would see them: from its digits alone, with no look ahead.

use std::collections::BTreeSet;

use super::rulebook::Rulebook;
use crate::bits::lowest;
use crate::variants::Conflict;
use crate::variants::solver::mask::{self, Mask};

impl Rulebook<'_> {
    /// The filled cells that clash or break a rule, and the rules that they break.
    pub(crate) fn broken(&self) -> Conflict {
        let (digits, every_digit) = (&self.puzzle.clues, lowest(self.geometry.size));
        let grid: Vec<Mask> = digits
            .iter()
            .map(|&digit| if digit == 0 { every_digit } else { mask::of_digit(digit) })
            .collect();
        let (mut cells, mut rules) = (BTreeSet::new(), BTreeSet::new());
        let mut blame = |rule: Option<usize>, culprits: Vec<usize>| {
            rules.extend(rule.filter(|_| !culprits.is_empty()));
            cells.extend(culprits);
        };
        for group in &self.groups {
            let count = |cell: usize| {
                group.cells.iter().filter(|&&other| digits[other] == digits[cell]).count()
            };
            let twins =
                group.cells.iter().copied().filter(|&cell| digits[cell] != 0 && count(cell) > 1);
            blame(group.rule, twins.collect());
        }
        for (rule, confined) in self.confined.iter().enumerate() {
            // A rule that can never hold allows nothing anywhere, which is no digit's fault.
            let misfits = confined
                .iter()
                .filter(|&&(cell, allowed)| allowed != 0 && grid[cell] & allowed == 0);
            blame(Some(rule), misfits.map(|&(cell, _)| cell).collect());
        }
        for condition in &self.conditions {
            let mut own = condition.pick(&grid);
            if own.iter().all(|&cell| cell == every_digit) || condition.limit(&mut own.clone()) {
                continue;
            }
            // A digit without which it is still broken is not to blame.
            for at in 0..own.len() {
                let mut trial = own.clone();
                trial[at] = every_digit;
                if own[at] != every_digit && !condition.limit(&mut trial) {
                    own[at] = every_digit;
                }
            }
            let culprits =
                condition.cells.iter().zip(own).filter(|&(_, digits)| digits != every_digit);
            blame(condition.rule(), culprits.map(|(&cell, _)| cell).collect());
        }
        Conflict { cells: cells.into_iter().collect(), rules: rules.into_iter().collect() }
    }
}
