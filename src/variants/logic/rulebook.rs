//! A puzzle's rules in the terms of the techniques: houses, peers and conditions.

use std::collections::BTreeSet;

use super::condition::{Condition, Source};
use super::parts::{Bounds, OneSetOf, Part, combinations};
use crate::bits::lowest;
use crate::variants::geometry::Geometry;
use crate::variants::problem::Problem;
use crate::variants::rules::Cage;
use crate::variants::solver::mask::Mask;
use crate::variants::solver::{Equation, Meaning, Model, Peers, innies_and_outies};
use crate::variants::work::Pacer;
use crate::variants::{Rule, Variant};

/// Innies and outies of more cells than this are of no use, even once some are filled.
const MOST_INNIES: usize = 8;

/// Cells that differ. With as many as there are digits, it is a house.
pub(super) struct Group {
    pub(super) cells: Vec<usize>,
    /// The rule that says so, unless it is a row, a column or a region.
    pub(super) rule: Option<usize>,
}

pub(crate) struct Rulebook<'a> {
    pub(super) puzzle: &'a Variant,
    pub(super) geometry: Geometry,
    pub(crate) peers: Peers,
    /// What each cell may hold on an empty grid.
    pub(crate) allowed: Vec<Mask>,
    /// The houses of the geometry, the other houses, and then the smaller groups.
    pub(super) groups: Vec<Group>,
    pub(super) house_count: usize,
    /// For each rule, the cells that it confines to some digits.
    pub(super) confined: Vec<Vec<(usize, Mask)>>,
    pub(super) conditions: Vec<Condition>,
    /// The sums that the rules state, until the innies and outies have been drawn from them.
    equations: Vec<Equation>,
}

impl<'a> Rulebook<'a> {
    pub(crate) async fn new(Problem { puzzle, geometry }: Problem<'a>) -> Self {
        let model = Model::new(&geometry, &puzzle.rules);
        let (meanings, peers) = model.into_meanings(&puzzle.rules).await;
        let mut book = Self {
            puzzle,
            peers,
            allowed: vec![lowest(geometry.size); geometry.cell_count()],
            groups: geometry.houses().map(|cells| Group { cells, rule: None }).collect(),
            house_count: 0,
            confined: Vec::new(),
            conditions: Vec::new(),
            equations: Vec::new(),
            geometry,
        };
        let mut pacer = Pacer::default();
        for (index, meaning) in meanings.into_iter().enumerate() {
            pacer.spend(book.geometry.cell_count() * (1 + meaning.pairs.len())).await;
            book.add(index, meaning);
        }
        book.groups.sort_by_key(|group| group.cells.len() < puzzle.size);
        book.house_count = book.groups.partition_point(|group| group.cells.len() == puzzle.size);
        book
    }

    fn add(&mut self, index: usize, meaning: Meaning) {
        let Meaning { allowed, groups, pairs, equations, sets, own_narrowing: mut parts } = meaning;
        allowed.iter().for_each(|&(cell, digits)| self.allowed[cell] &= digits);
        self.confined.push(allowed);
        self.groups.extend(groups.into_iter().map(|cells| Group { cells, rule: Some(index) }));

        let rule = &self.puzzle.rules[index];
        let sets = sets.into_iter().map(|(cells, sets)| (cells, OneSetOf(sets)));
        let sets = sets.chain(self.cage_combinations(rule));
        parts.extend(sets.map(|(cells, sets)| -> Part { (cells, Box::new(sets)) }));
        parts.extend(equations.iter().map(|equation| Bounds::part(equation, &self.peers)));
        self.equations.extend(equations);
        let pairs = pairs.into_iter().map(|pair| -> Part { (pair.cells().into(), Box::new(pair)) });
        let lots: Vec<Vec<Part>> = match rule.cells().next() {
            Some(_) => vec![parts.into_iter().chain(pairs).collect()],
            None => pairs.map(|pair| vec![pair]).collect(),
        };
        let conditions =
            lots.into_iter().map(|lot| Condition::new(Source::Rule(index), lot, &self.peers));
        self.conditions.extend(conditions.filter(|condition| !condition.cells.is_empty()));
    }

    /// The cells of a cage with a sum, and the sets of digits that have it.
    pub(super) fn cage_combinations(&self, rule: &Rule) -> Option<(Vec<usize>, OneSetOf)> {
        let Rule::Cage(Cage { cells, value: Some(value) }) = rule else { return None };
        let sets = combinations(self.geometry.size, cells.len(), *value as usize)?;
        Some((cells.clone(), OneSetOf(sets)))
    }

    /// Adds the innies and outies, the first time that it is called.
    pub(super) async fn add_innies(&mut self, pacer: &mut Pacer) {
        let stated = std::mem::take(&mut self.equations);
        if stated.is_empty() {
            return;
        }
        let houses: Vec<Vec<usize>> =
            self.houses().iter().map(|house| house.cells.clone()).collect();
        let mut innies =
            innies_and_outies(&self.geometry, &houses, &stated, MOST_INNIES, pacer).await;
        // Of two ways to the same sum, the one through fewer houses is told.
        innies.sort_by_key(|(houses, _)| houses.len());
        let mut known = BTreeSet::from_iter(stated);
        for (houses, equation) in innies {
            if !equation.terms.is_empty() && known.insert(equation.clone()) {
                let parts = vec![Bounds::part(&equation, &self.peers)];
                let source = Source::Innies { houses, equation };
                self.conditions.push(Condition::new(source, parts, &self.peers));
                pacer.spend(self.geometry.cell_count()).await;
            }
        }
    }

    pub(super) fn houses(&self) -> &[Group] {
        &self.groups[..self.house_count]
    }
}
