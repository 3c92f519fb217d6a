//! What follows from supposing one candidate, by singles, locked candidates and the conditions.
//!
//! Everything is followed, a round at a time. If that comes to an impossibility, the trail is read
//! backwards, and only the links that lead to it are kept.

mod premises;

use std::mem::take;

use crate::bits::lowest;
use crate::variants::logic::finding::{Cause, Link, Marks};
use crate::variants::logic::position::{Position, once_and_twice};
use crate::variants::logic::rulebook::Rulebook;
use crate::variants::solver::mask::{self, Mask};

/// The houses and then the conditions, as one list of things to look at again.
pub(super) struct Consequences<'a> {
    book: &'a Rulebook<'a>,
    start: &'a Position,
    /// For each cell, those that it is in.
    watchers: Vec<Vec<usize>>,
    is_due: Vec<bool>,
    grid: Vec<Mask>,
    is_placed: Vec<bool>,
    /// Each cause, and where its removals begin.
    trail: Vec<(Cause, usize)>,
    removals: Marks,
    pub(super) effort: usize,
}

/// The cause is one of the three impossibilities.
type Followed = Result<(), Cause>;

impl<'a> Consequences<'a> {
    pub(super) fn new(book: &'a Rulebook, start: &'a Position) -> Self {
        let houses = book.houses().iter().map(|house| &house.cells[..]);
        let mut watchers = vec![Vec::new(); start.candidates.len()];
        let conditions =
            book.conditions.iter().map(|each| if each.is_tight() { &each.cells[..] } else { &[] });
        for (index, cells) in houses.chain(conditions).enumerate() {
            cells.iter().for_each(|&cell| watchers[cell].push(index));
        }
        let is_due = vec![false; book.house_count + book.conditions.len()];
        let (grid, is_placed, trail, removals) = Default::default();
        Self { book, start, watchers, is_due, grid, is_placed, trail, removals, effort: 0 }
    }

    /// The links from the candidate to an impossibility, if we find one with `most` steps between.
    pub(super) fn refute(&mut self, cell: usize, digit: Mask, most: usize) -> Option<Vec<Link>> {
        self.grid.clone_from(&self.start.candidates);
        self.is_placed.clone_from(&self.start.is_filled);
        self.trail.clear();
        self.removals.clear();
        self.is_due.fill(false);
        self.effort += self.grid.len();
        let impossibility = self.follow(cell, digit, most + 1).err()?;
        self.trail.push((impossibility, self.removals.len()));
        self.needed_links(most + 2).filter(|links| matches!(links[0].cause, Cause::Assumed { .. }))
    }

    fn follow(&mut self, cell: usize, digit: Mask, rounds: usize) -> Followed {
        self.place(Cause::Assumed { cell, digit }, cell, digit)?;
        let (mut seen, mut due) = (0, Vec::new());
        for _ in 0..rounds {
            while let Some(&(cell, _)) = self.removals.get(seen) {
                seen += 1;
                let digit = self.grid[cell];
                if mask::is_fixed(digit) && !self.is_placed[cell] {
                    self.place(Cause::OnlyDigit { cell, digit }, cell, digit)?;
                }
                for &index in &self.watchers[cell] {
                    due.extend(
                        (!std::mem::replace(&mut self.is_due[index], true)).then_some(index),
                    );
                }
            }
            due.sort_unstable();
            for index in take(&mut due) {
                self.is_due[index] = false;
                match index.checked_sub(self.book.house_count) {
                    None => self.look_at_house(index)?,
                    Some(condition) => self.look_at_condition(condition)?,
                }
            }
        }
        Ok(())
    }

    fn place(&mut self, cause: Cause, cell: usize, digit: Mask) -> Followed {
        self.is_placed[cell] = true;
        let peers = self.book.peers.of(cell).map(|peer| (peer, digit));
        self.remove(cause, peers.chain([(cell, !digit)]))
    }

    fn remove(&mut self, cause: Cause, marks: impl IntoIterator<Item = (usize, Mask)>) -> Followed {
        let first = self.removals.len();
        for (cell, digits) in marks {
            self.effort += 2;
            let gone = self.grid[cell] & digits;
            self.grid[cell] ^= gone;
            self.removals.extend((gone != 0).then_some((cell, gone)));
        }
        self.trail.extend((self.removals.len() > first).then_some((cause, first)));
        match self.removals[first..].iter().find(|&&(cell, _)| self.grid[cell] == 0) {
            Some(&(cell, _)) => Err(Cause::NoDigit { cell }),
            None => Ok(()),
        }
    }

    fn look_at_house(&mut self, house: usize) -> Followed {
        let (book, start) = (self.book, self.start);
        let cells = &book.groups[house].cells;
        self.effort += 8 * cells.len();
        let (once, _) = once_and_twice(cells.iter().map(|&cell| self.grid[cell]));
        if let Some(digit) = mask::each(lowest(cells.len()) & !once).next() {
            return Err(Cause::NoPlace { house, digit });
        }
        let lost =
            cells.iter().fold(0, |all, &cell| all | start.candidates[cell] & !self.grid[cell]);
        for digit in mask::each(lost) {
            let places =
                Vec::from_iter(cells.iter().copied().filter(|&cell| self.grid[cell] & digit != 0));
            match places[..] {
                [] => return Err(Cause::NoPlace { house, digit }),
                [cell] if self.is_placed[cell] => {}
                [cell] => self.place(Cause::OnlyPlace { house, cell, digit }, cell, digit)?,
                _ => {
                    let seeing = book.peers.seeing_all(&places).map(|cell| (cell, digit));
                    self.remove(Cause::Locked { house, digit }, seeing)?
                }
            }
        }
        Ok(())
    }

    fn look_at_condition(&mut self, index: usize) -> Followed {
        let condition = &self.book.conditions[index];
        self.effort += 3 * condition.cost();
        let mut kept = condition.pick(&self.grid);
        if !condition.narrow(&mut kept) {
            return Err(Cause::Broken(index));
        }
        let gone = condition.cells.iter().zip(kept).map(|(&cell, kept)| (cell, !kept));
        self.remove(Cause::Condition(index), gone)?;
        let needs = if condition.is_listed() { condition.needs(&self.grid) } else { Vec::new() };
        for (onlookers, digit) in needs {
            let cells = &condition.onlookers[onlookers].cells;
            let cause = Cause::Needs { condition: index, onlookers, digit };
            self.remove(cause, cells.iter().map(|&cell| (cell, digit)))?;
        }
        Ok(())
    }
}
