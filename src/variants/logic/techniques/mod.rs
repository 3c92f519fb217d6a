//! The techniques, and the order in which they are tried.

mod conditions;
mod consequences;
mod contradiction;
mod locked;
mod singles;
mod subsets;

pub(super) use conditions::DEPTHS;
use conditions::Depth;
pub(super) use contradiction::Lead;

use super::Walk;
use super::finding::Finding;

#[derive(Clone, Copy)]
enum Search {
    HiddenSingle,
    NakedSingle,
    Rules(Depth),
    Innies(Depth),
    Locked,
    NakedSubset(usize),
    HiddenSubset(usize),
    Fish(usize),
    /// With at most so many steps between its ends.
    Contradiction(usize),
}

/// Each search, with the rating in tenths of the easiest thing that it finds.
const LADDER: [(u8, Search); 24] = [
    (10, Search::HiddenSingle),
    (15, Search::Rules(Depth::LastCell)),
    (23, Search::NakedSingle),
    (24, Search::Innies(Depth::LastCell)),
    (24, Search::Rules(Depth::Limits)),
    (26, Search::Locked),
    (28, Search::Rules(Depth::EveryWay)),
    (30, Search::NakedSubset(2)),
    (31, Search::Rules(Depth::Needs)),
    (32, Search::Fish(2)),
    (34, Search::HiddenSubset(2)),
    (35, Search::Innies(Depth::Limits)),
    (36, Search::NakedSubset(3)),
    (38, Search::Fish(3)),
    (40, Search::HiddenSubset(3)),
    (42, Search::Rules(Depth::Confined)),
    (44, Search::Innies(Depth::EveryWay)),
    (50, Search::NakedSubset(4)),
    (52, Search::Fish(4)),
    (54, Search::HiddenSubset(4)),
    (56, Search::Innies(Depth::Needs)),
    (58, Search::Innies(Depth::Confined)),
    (contradiction::rating_for(0), Search::Contradiction(5)),
    (contradiction::rating_for(6), Search::Contradiction(12)),
];

impl Walk<'_> {
    /// The easiest step of the searches that start at `ceiling` or below.
    pub(super) async fn find(&mut self, ceiling: u8) -> Option<Finding> {
        for (rating, search) in LADDER.into_iter().take_while(|&(rating, _)| rating <= ceiling) {
            self.pacer.spend(4 * self.book.geometry.cell_count()).await;
            let (book, position) = (&self.book, &self.position);
            let finding = match search {
                Search::HiddenSingle => singles::hidden(book, position),
                Search::NakedSingle => singles::naked(position, rating),
                Search::Locked => locked::find(book, position, rating),
                Search::NakedSubset(count) => self.naked_subset(count, rating).await,
                Search::HiddenSubset(count) => self.hidden_subset(count, rating).await,
                Search::Fish(count) => self.fish(count, rating).await,
                Search::Rules(depth) => self.in_conditions(false, depth, rating).await,
                Search::Innies(depth) => {
                    self.book.add_innies(&mut self.pacer).await;
                    self.in_conditions(true, depth, rating).await
                }
                Search::Contradiction(most) => self.contradiction(most).await,
            };
            if finding.is_some() {
                return finding;
            }
        }
        None
    }
}
