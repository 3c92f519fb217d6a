//! What the rules say must hold, in the few forms that the solver knows.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Equation;
use super::mask::{Mask, Var};
use super::peers::Peers;
use super::propagators::{Narrow, Pair, Propagator, Relation};
use super::sums::Group;
use crate::bits::lowest;
use crate::variants::Rule;
use crate::variants::geometry::Geometry;
use crate::variants::work::Pacer;

pub(crate) struct Model<'a> {
    pub(super) geometry: &'a Geometry,
    /// All of the puzzle's rules, even when only some are posted.
    rules: &'a [Rule],
    whole_grid_rules: Vec<&'a Rule>,
    /// The cells' digits, then the auxiliary variables' values.
    pub(super) domains: Vec<Mask>,
    pub(super) peers: Peers,
    pub(super) houses: Vec<Vec<usize>>,
    /// The other sets of cells that differ.
    pub(super) groups: Vec<Vec<usize>>,
    pub(super) pairs: Vec<Pair>,
    pub(super) equations: Vec<Equation>,
    pub(super) sets: Vec<(Vec<usize>, Vec<Mask>)>,
    /// The equations that are no cage, as groups of cells with their factors, and a total.
    pub(super) sums: Vec<(Vec<Group>, i32)>,
    pub(super) own_narrowing: Vec<(Vec<usize>, Box<dyn Narrow>)>,
    pub(super) others: Vec<Box<dyn Propagator>>,
    pub(super) pacer: Pacer,
}

impl<'a> Model<'a> {
    /// The houses alone.
    pub(crate) fn new(geometry: &'a Geometry, rules: &'a [Rule]) -> Self {
        let mut model = Self {
            geometry,
            rules,
            whole_grid_rules: Vec::new(),
            domains: vec![lowest(geometry.size); geometry.cell_count()],
            peers: Peers::new(geometry.cell_count()),
            houses: Vec::new(),
            groups: Vec::new(),
            pairs: Vec::new(),
            equations: Vec::new(),
            sets: Vec::new(),
            sums: Vec::new(),
            own_narrowing: Vec::new(),
            others: Vec::new(),
            pacer: Pacer::default(),
        };
        geometry.houses().for_each(|house| model.differ(&house));
        model
    }

    pub(crate) async fn post(&mut self, rule: &'a Rule) {
        let listed = rule.cells().count();
        if listed == 0 {
            // A rule of the whole grid is short to write and long to post, so repeats are skipped.
            if self.whole_grid_rules.contains(&rule) {
                return;
            }
            self.whole_grid_rules.push(rule);
        }
        rule.constraint().post(self);
        // The dearest rules make a table for each of their cells.
        self.pacer.spend(listed.max(1) * self.geometry.cell_count()).await;
    }

    pub(crate) fn geometry(&self) -> &'a Geometry {
        self.geometry
    }

    /// The pairs of cells that share an edge, but for those that a rule which `marks` joins.
    pub(crate) fn edges_without(&self, marks: impl Fn(&Rule) -> bool) -> Vec<[usize; 2]> {
        let ends = |rule: &Rule| Some([rule.cells().min()?, rule.cells().max()?]);
        let marked: BTreeSet<_> =
            self.rules.iter().filter(|rule| marks(rule)).filter_map(ends).collect();
        self.geometry.edges().into_iter().filter(|edge| !marked.contains(edge)).collect()
    }

    /// The puzzle has no solution.
    pub(crate) fn contradict(&mut self) {
        self.allow(0, 0);
    }

    pub(crate) fn allow(&mut self, cell: usize, digits: Mask) {
        self.domains[cell] &= digits;
    }

    /// The cells all differ, which they can't if one is listed twice.
    pub(crate) fn differ(&mut self, cells: &[usize]) {
        let repeats = || (1..cells.len()).any(|at| cells[..at].contains(&cells[at]));
        if cells.len() > self.geometry.size || repeats() {
            return self.contradict();
        }
        self.peers.join(cells);
        let is_house = cells.len() == self.geometry.size;
        if is_house { &mut self.houses } else { &mut self.groups }.push(cells.into());
    }

    /// The digits of each pair of cells pass a test.
    pub(crate) fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        holds: impl Fn(u32, u32) -> bool,
    ) {
        let relation = Rc::new(Relation::new(self.geometry.size, holds));
        for [a, b] in pairs {
            match a == b {
                true => self.allow(a, relation.reflexive()),
                false => self.pairs.push(Pair::new([a, b], relation.clone())),
            }
        }
    }

    pub(crate) fn equate(&mut self, equation: Equation) {
        self.equations.push(equation.normalised());
    }

    /// The parts all have one sum.
    pub(crate) fn equal_sums(&mut self, parts: &[Vec<usize>]) {
        let Some(shortest) = parts.iter().min_by_key(|part| part.len()) else { return };
        for part in parts.iter().filter(|&part| part != shortest) {
            let mut equation = Equation::total(part, 0);
            shortest.iter().for_each(|&cell| equation.add(cell, -1));
            self.equate(equation);
        }
    }

    /// The digits of the cells, which are known to differ, are one of up to 32 `sets`.
    pub(crate) fn one_set_of(&mut self, cells: Vec<usize>, sets: Vec<Mask>) {
        match sets.is_empty() {
            true => self.contradict(),
            false => self.sets.push((cells, sets)),
        }
    }

    /// A rule's own way to narrow some cells, which are listed once each.
    pub(crate) fn narrow(&mut self, cells: Vec<usize>, by: impl Narrow + 'static) {
        self.own_narrowing.push((cells, Box::new(by)));
    }

    /// A new auxiliary variable with `count` values, which is 32 at most.
    pub(super) fn variable(&mut self, count: usize) -> Var {
        self.domains.push(lowest(count));
        self.domains.len() - 1
    }
}
