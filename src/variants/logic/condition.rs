//! One thing that must hold among a few cells: a rule, one edge of a rule of the whole grid, or
//! some innies and outies.

use super::parts::Part;
use super::position::once_and_twice;
use super::table::Table;
use crate::variants::solver::mask::{self, Mask};
use crate::variants::solver::{Equation, Peers};
use crate::variants::work::Pacer;

/// No person would go through more ways than this, nor try where the candidates promise more.
const MOST_WAYS: usize = 6000;
const MOST_PROMISED: u64 = 200_000;

/// A longer rule is too loose to need any digit.
const MOST_WATCHED: usize = 12;

pub(super) enum Source {
    /// An index into the puzzle's rules.
    Rule(usize),
    /// What is left of these houses' sum.
    Innies { houses: Vec<usize>, equation: Equation },
}

/// Cells outside a condition, and the places in it that they all see.
pub(super) struct Onlookers {
    pub(super) cells: Vec<usize>,
    pub(super) seen: Vec<usize>,
}

pub(super) struct Condition {
    pub(super) source: Source,
    /// In ascending order. A "place" is an index into them.
    pub(super) cells: Vec<usize>,
    pub(super) onlookers: Vec<Onlookers>,
    /// They list places.
    parts: Vec<Part>,
    /// For each place, those that must differ from it.
    rivals: Vec<Vec<usize>>,
    table: Option<Table>,
    /// The ways are listed again once the candidates promise fewer than this.
    list_below: u64,
}

impl Condition {
    pub(super) fn new(source: Source, mut parts: Vec<Part>, peers: &Peers) -> Self {
        let mut cells: Vec<usize> = parts.iter().flat_map(|(cells, _)| cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        for cell in parts.iter_mut().flat_map(|(cells, _)| cells) {
            *cell = cells.partition_point(|other| other < cell);
        }
        let seen_from =
            |cell| Vec::from_iter((0..cells.len()).filter(|&at| peers.are_peers(cell, cells[at])));
        let mut onlookers: Vec<Onlookers> = Vec::new();
        for cell in peers.shared_by_two(if cells.len() <= MOST_WATCHED { &cells } else { &[] }) {
            let seen = seen_from(cell);
            match onlookers.iter_mut().find(|lot| lot.seen == seen) {
                Some(lot) => lot.cells.push(cell),
                None => onlookers.push(Onlookers { cells: vec![cell], seen }),
            }
        }
        let rivals = cells.iter().map(|&cell| seen_from(cell)).collect();
        Self { source, cells, onlookers, parts, rivals, table: None, list_below: MOST_PROMISED }
    }

    pub(super) fn rule(&self) -> Option<usize> {
        match self.source {
            Source::Rule(index) => Some(index),
            Source::Innies { .. } => None,
        }
    }

    /// Its own cells' candidates, out of the grid's.
    pub(super) fn pick(&self, grid: &[Mask]) -> Vec<Mask> {
        self.cells.iter().map(|&cell| grid[cell]).collect()
    }

    /// The effort of one [`narrow`](Self::narrow).
    pub(super) fn cost(&self) -> usize {
        self.table.as_ref().map_or_else(|| self.cost_of_limits(), Table::cost)
    }

    fn cost_of_limits(&self) -> usize {
        self.parts.iter().map(|(places, part)| part.cost(places.len()) as usize).sum()
    }

    /// Keeps what each part allows by itself, and says whether anything is left.
    pub(super) fn limit(&self, cells: &mut [Mask]) -> bool {
        let left = |cells: &[Mask]| cells.iter().map(|cell| cell.count_ones()).sum::<u32>();
        let mut own = Vec::with_capacity(cells.len());
        loop {
            let before = left(cells);
            for (at, rivals) in self.rivals.iter().enumerate() {
                let digit = cells[at];
                if mask::is_fixed(digit) {
                    rivals.iter().for_each(|&rival| cells[rival] &= !digit);
                }
            }
            for (places, part) in &self.parts {
                own.clear();
                own.extend(places.iter().map(|&at| cells[at]));
                if own.contains(&0) || !part.narrow(&mut own) || own.contains(&0) {
                    return false;
                }
                places.iter().zip(&own).for_each(|(&at, &digits)| cells[at] = digits);
            }
            if left(cells) == before {
                return true;
            }
        }
    }

    /// Keeps what some way to fill it uses, if the ways are [listed](Self::list_ways), or else
    /// what its limits allow.
    pub(super) fn narrow(&self, cells: &mut [Mask]) -> bool {
        match &self.table {
            Some(table) => table.narrow(cells),
            None => self.limit(cells),
        }
    }

    /// Each lot of onlookers with a digit that it can't do without where they would see it.
    pub(super) fn needs(&self, grid: &[Mask]) -> Vec<(usize, Mask)> {
        let (cells, mut needs) = (self.pick(grid), Vec::new());
        let listed = self.table.as_ref().map(|table| (table, table.ways_left(&cells)));
        for (lot, onlookers) in self.onlookers.iter().enumerate() {
            let theirs = onlookers.cells.iter().fold(0, |all, &cell| all | grid[cell]);
            let (_, ours) = once_and_twice(onlookers.seen.iter().map(|&at| cells[at]));
            let is_needed = |&digit: &Mask| match &listed {
                Some((table, ways)) => table.always_has(ways, digit, &onlookers.seen),
                None => self.fails_without(&mut cells.clone(), lot, digit),
            };
            needs.extend(mask::each(theirs & ours).filter(is_needed).map(|digit| (lot, digit)));
        }
        needs
    }

    /// Innies and outies with too many ways to list seldom tell anything.
    pub(super) fn is_tight(&self) -> bool {
        self.rule().is_some() || self.is_listed()
    }

    pub(super) fn is_listed(&self) -> bool {
        self.table.is_some()
    }

    pub(super) fn fails_without(&self, cells: &mut [Mask], onlookers: usize, digit: Mask) -> bool {
        self.onlookers[onlookers].seen.iter().for_each(|&at| cells[at] &= !digit);
        !self.narrow(cells)
    }

    /// Lists the ways to fill it, if they are few. The grid must never get a candidate back.
    pub(super) async fn list_ways(&mut self, grid: &[Mask], size: usize, pacer: &mut Pacer) {
        let mut begun = self.pick(grid);
        let promised =
            begun.iter().fold(1u64, |ways, cell| ways.saturating_mul(cell.count_ones().into()));
        if promised >= self.list_below {
            return;
        }
        // A shorter table is quicker, so a long one is made again in time.
        self.list_below = if promised < 256 { 0 } else { promised / 8 };
        let (count, cost, mut ways) = (self.cells.len(), self.cost_of_limits(), Vec::new());
        while let Some(start) = begun.len().checked_sub(count) {
            let mut cells = begun.split_off(start);
            pacer.spend(2 * cost).await;
            if !self.limit(&mut cells) {
                continue;
            }
            let open = (0..count).filter(|&at| !mask::is_fixed(cells[at]));
            match open.min_by_key(|&at| cells[at].count_ones()) {
                Some(at) => mask::each(cells[at]).for_each(|digit| {
                    cells[at] = digit;
                    begun.extend(&cells);
                }),
                None if ways.len() == MOST_WAYS * count => return,
                None => ways.extend(cells),
            }
        }
        self.table = Some(Table::new(&ways, count, size));
    }
}
