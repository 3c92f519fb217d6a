//! Naked subsets, hidden subsets and fish. Each is some things that have only as many options
//! between them: cells and their digits, digits and their places, or rows and their columns.

use crate::bits::{lowest, ones};
use crate::sudoku::logic::Technique as Classic;
use crate::variants::logic::Walk;
use crate::variants::logic::finding::{Effect, Finding, Marks, Reason};
use crate::variants::logic::technique::Technique;
use crate::variants::solver::mask::{self, Mask};

/// By the number of things, from two.
const NAKED: [Classic; 3] = [Classic::NakedPair, Classic::NakedTriple, Classic::NakedQuad];
const HIDDEN: [Classic; 3] = [Classic::HiddenPair, Classic::HiddenTriple, Classic::HiddenQuad];
const FISH: [Classic; 3] = [Classic::XWing, Classic::Swordfish, Classic::Jellyfish];

impl Walk<'_> {
    /// In any cells that differ, such as those of a cage.
    pub(super) async fn naked_subset(&mut self, count: usize, rating: u8) -> Option<Finding> {
        for (group, cells) in self.book.groups.iter().map(|group| &group.cells).enumerate() {
            self.pacer.spend(cells.len().pow(2)).await;
            let options = Vec::from_iter(cells.iter().map(|&cell| self.position.open(cell)));
            for (chosen, digits) in subsets(&options, count) {
                let cells = Vec::from_iter(ones(chosen).map(|at| cells[at]));
                let removed = self.position.among(self.book.peers.seeing_all(&cells), digits);
                if !removed.is_empty() {
                    let reason = Reason::NakedSubset { group, cells, digits };
                    return Some(finding(NAKED[count - 2], rating, removed, reason));
                }
            }
        }
        None
    }

    pub(super) async fn hidden_subset(&mut self, count: usize, rating: u8) -> Option<Finding> {
        for house in 0..self.book.house_count {
            let cells = &self.book.groups[house].cells;
            self.pacer.spend(2 * cells.len().pow(2)).await;
            let digits = mask::each(lowest(cells.len()));
            let options = Vec::from_iter(digits.map(|digit| self.places_of(house, digit)));
            for (digits, places) in subsets(&options, count) {
                let cells = Vec::from_iter(ones(places).map(|at| cells[at]));
                let removed = self.position.among(cells.iter().copied(), !digits);
                if !removed.is_empty() {
                    let reason = Reason::HiddenSubset { house, cells, digits };
                    return Some(finding(HIDDEN[count - 2], rating, removed, reason));
                }
            }
        }
        None
    }

    pub(super) async fn fish(&mut self, count: usize, rating: u8) -> Option<Finding> {
        let size = self.book.geometry.size;
        for digit in mask::each(lowest(size)) {
            for (first_base, first_cover) in [(0, size), (size, 0)] {
                self.pacer.spend(2 * size * size).await;
                let options =
                    Vec::from_iter((0..size).map(|at| self.places_of(first_base + at, digit)));
                for (chosen, crossing) in subsets(&options, count) {
                    let bases = Vec::from_iter(ones(chosen).map(|at| first_base + at));
                    let covers = Vec::from_iter(ones(crossing).map(|at| first_cover + at));
                    let others = covers.iter().flat_map(|&cover| {
                        let cells = &self.book.groups[cover].cells;
                        ones(lowest(size) & !chosen).map(|at| cells[at])
                    });
                    let removed = self.position.among(others, digit);
                    if !removed.is_empty() {
                        let reason = Reason::Fish { bases, covers, digit };
                        return Some(finding(FISH[count - 2], rating, removed, reason));
                    }
                }
            }
        }
        None
    }

    /// A bit for each of the house's cells.
    fn places_of(&self, house: usize, digit: Mask) -> Mask {
        let cells = self.book.groups[house].cells.iter().rev();
        cells.fold(0, |bits, &cell| bits << 1 | Mask::from(self.position.open(cell) & digit != 0))
    }
}

fn finding(technique: Classic, rating: u8, removed: Marks, reason: Reason) -> Finding {
    Finding {
        technique: Technique::Classic(technique),
        rating,
        effect: Effect::Remove(removed),
        reason,
    }
}

/// Each choice of `count` things that have only `count` options between them, and those options.
fn subsets(options: &[Mask], count: usize) -> Vec<(Mask, Mask)> {
    let mut subsets = vec![(0, 0)];
    for (at, &own) in options.iter().enumerate().filter(|&(_, &own)| own != 0) {
        for index in 0..subsets.len() {
            let (chosen, all): (Mask, Mask) = subsets[index];
            if (chosen.count_ones() as usize) < count && (all | own).count_ones() as usize <= count
            {
                subsets.push((chosen | 1 << at, all | own));
            }
        }
    }
    subsets.retain(|(chosen, _)| chosen.count_ones() as usize == count);
    subsets
}
