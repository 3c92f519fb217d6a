//! Locked candidates: a cell that sees every place for a digit in a house can't be that digit.

use crate::sudoku::logic::Technique as Classic;
use crate::variants::logic::finding::{Effect, Finding, Reason};
use crate::variants::logic::position::Position;
use crate::variants::logic::rulebook::Rulebook;
use crate::variants::logic::technique::Technique;
use crate::variants::solver::mask;

pub(super) fn find(book: &Rulebook, position: &Position, rating: u8) -> Option<Finding> {
    let lines = 0..2 * book.geometry.size;
    // From a region is easier to see than from a line.
    for house in (lines.end..book.house_count).chain(lines.clone()) {
        let cells = &book.groups[house].cells;
        for digit in mask::each(cells.iter().fold(0, |all, &cell| all | position.open(cell))) {
            let places = position.places(cells, digit);
            let mut removed = position.among(book.peers.seeing_all(&places), digit);
            if removed.is_empty() {
                continue;
            }
            let covers = |&other: &usize| {
                let cells = &book.groups[other].cells;
                places.iter().all(|place| cells.contains(place))
                    && removed.iter().any(|(cell, _)| cells.contains(cell))
            };
            let cover = (0..book.house_count).find(covers);
            if let Some(cover) = cover {
                removed.retain(|(cell, _)| book.groups[cover].cells.contains(cell));
            }
            let technique =
                match cover.map(|cover| [house, cover].map(|each| lines.contains(&each))) {
                    Some([false, true]) => Technique::Classic(Classic::Pointing),
                    Some([true, false]) => Technique::Classic(Classic::Claiming),
                    _ => Technique::LockedCandidates,
                };
            let reason = Reason::Locked { house, cover, digit };
            return Some(Finding { technique, rating, effect: Effect::Remove(removed), reason });
        }
    }
    None
}
