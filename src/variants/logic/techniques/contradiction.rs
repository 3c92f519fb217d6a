//! A candidate that soon leads to something impossible can go.
//!
//! Trying every candidate is slow, and most often refutes several. So those are kept as leads, and
//! followed again one at a time, as the grid stands by then.

use std::mem::take;

use super::consequences::Consequences;
use crate::variants::logic::Walk;
use crate::variants::logic::finding::{Effect, Finding, Reason};
use crate::variants::logic::technique::Technique;
use crate::variants::solver::mask::{self, Mask};

/// A candidate that was refuted with at most so many steps between the ends.
pub(crate) struct Lead {
    cell: usize,
    digit: Mask,
    most: usize,
}

/// For one with so many steps between the assumption and the impossibility.
pub(super) const fn rating_for(steps: usize) -> u8 {
    60 + 2 * steps as u8
}

impl Walk<'_> {
    pub(super) async fn contradiction(&mut self, most: usize) -> Option<Finding> {
        if let Some(finding) = self.follow_leads().await {
            return Some(finding);
        }
        self.gather_leads(most).await;
        self.follow_leads().await
    }

    async fn follow_leads(&mut self) -> Option<Finding> {
        let mut consequences = Consequences::new(&self.book, &self.position);
        while let Some(Lead { cell, digit, most }) = self.leads.pop() {
            self.pacer.spend(take(&mut consequences.effort)).await;
            if self.position.open(cell) & digit != 0
                && let Some(links) = consequences.refute(cell, digit, most)
            {
                return Some(Finding {
                    technique: Technique::Contradiction,
                    rating: rating_for(links.len() - 2),
                    effect: Effect::Remove(vec![(cell, digit)]),
                    reason: Reason::Contradiction(links),
                });
            }
        }
        None
    }

    /// Those in the cells with the fewest candidates, where a removal tells most. The shortest comes last.
    async fn gather_leads(&mut self, most: usize) {
        let mut consequences = Consequences::new(&self.book, &self.position);
        let count = |&cell: &usize| self.position.candidates[cell].count_ones();
        let (mut cells, mut found) = (self.empty_cells(), Vec::new());
        cells.sort_by_key(count);
        for alike in cells.chunk_by(|a, b| count(a) == count(b)) {
            for &cell in alike {
                for digit in mask::each(self.position.candidates[cell]) {
                    let links = consequences.refute(cell, digit, most);
                    found.extend(links.map(|links| (links.len(), Lead { cell, digit, most })));
                    self.pacer.spend(take(&mut consequences.effort)).await;
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        found.sort_by_key(|&(length, _)| length);
        self.leads = found.into_iter().rev().map(|(_, lead)| lead).collect();
    }
}
