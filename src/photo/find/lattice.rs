//! Follows lines outwards from one cell. Each crossing is expected where those near it point, so
//! no one shape has to fit the whole page.

use std::collections::VecDeque;

use super::lines::{Axes, Lines};
use crate::photo::point::Point;
use crate::photo::quad::Quad;

/// A column and a row of crossings. The seed's top left corner is at `[REACH, REACH]`.
pub(super) type Site = [usize; 2];

/// There is room for a 25×25 grid on any side of the seed, and for a rim that stays empty.
const REACH: usize = 29;
const SIDE: usize = 2 * REACH + 2;
const RIM: usize = 4;
const MOST_NODES: usize = 28 * 28;

/// In pixels. No digit can be read in a smaller cell.
const SMALLEST_CELL: f32 = 9.0;

/// In cells. A crossing further than this from where it was expected waits for the others.
const SURPRISE: f32 = 0.08;

pub(super) struct Lattice<'a> {
    pub(super) lines: Lines<'a>,
    nodes: Vec<Option<Point>>,
    /// Those that have a node.
    pub(super) sites: Vec<Site>,
    seed: Axes,
}

impl<'a> Lattice<'a> {
    /// `None` unless `seed` is a cell among several.
    pub(super) fn grow(lines: Lines<'a>, seed: &Quad) -> Option<Self> {
        let axes = Axes::of(seed);
        let corner = seed.centre() - axes.step(0.5, 0.5);
        if axes.cell() < SMALLEST_CELL {
            return None;
        }
        let steps = [[0, 0], [1, 0], [1, 1], [0, 1]];
        let mut corners = [corner; 4];
        for (found, [right, down]) in corners.iter_mut().zip(steps) {
            *found = lines.crossing(corner + axes.step(right as f32, down as f32), axes)?;
        }
        if (0..4).any(|side| lines.strength(corners[side], corners[(side + 1) % 4]) == 0.0) {
            return None;
        }
        let mut lattice =
            Self { lines, nodes: vec![None; SIDE * SIDE], sites: Vec::new(), seed: axes };
        for (corner, step) in corners.into_iter().zip(steps) {
            lattice.put(step.map(|step| REACH + step), corner);
        }
        lattice.spread();
        (lattice.sites.len() >= 16).then(|| lattice.finished())
    }

    pub(super) fn node(&self, [column, row]: Site) -> Option<Point> {
        self.nodes[row * SIDE + column]
    }

    fn put(&mut self, site: Site, node: Point) {
        if self.nodes[site[1] * SIDE + site[0]].replace(node).is_none() {
            self.sites.push(site);
        }
    }

    /// Whether a seed in this hole would grow the same lattice again.
    pub(super) fn covers(&self, hole: &Quad) -> bool {
        let (centre, cell) = (hole.centre(), self.seed.cell());
        let is_near = |&site: &Site| {
            self.node(site).is_some_and(|node| (node - centre).length() < 0.8 * cell)
        };
        (0.6..1.6).contains(&(hole.area().sqrt() / cell)) && self.sites.iter().any(is_near)
    }

    /// A site that fails is tried again from each neighbour that is found later. A surprise may be
    /// a digit's stroke, so it is believed only when there is no other way on.
    fn spread(&mut self) {
        let mut frontier: VecDeque<Site> =
            self.sites.iter().flat_map(|&site| beside(site)).collect();
        let mut surprises = VecDeque::new();
        while self.sites.len() < MOST_NODES {
            let is_stuck = frontier.is_empty();
            let Some(site) = frontier.pop_front().or_else(|| surprises.pop_front()) else { break };
            match self.follow(site) {
                Some((_, miss)) if miss > SURPRISE && !is_stuck => surprises.push_back(site),
                Some((node, _)) => {
                    self.put(site, node);
                    frontier.extend(beside(site));
                }
                None => {}
            }
        }
    }

    /// A new crossing at `site` that a line leads to, and its distance in cells from where it was
    /// expected.
    fn follow(&self, site: Site) -> Option<(Point, f32)> {
        if self.node(site).is_some() || site.iter().any(|at| !(RIM..SIDE - RIM).contains(at)) {
            return None;
        }
        let (expected, axes) = self.expect(site);
        let is_sound = self.lines.picture.contains(expected) && axes.cell() >= SMALLEST_CELL;
        let node = is_sound.then(|| self.lines.crossing(expected, axes))??;
        let mut known = beside(site).into_iter().filter_map(|site| self.node(site));
        let is_joined = known.any(|from| self.lines.strength(from, node) > 0.0);
        is_joined.then(|| (node, (node - expected).length() / axes.cell()))
    }

    /// Puts back the nodes that a stroke of a pen led astray, and guesses two more rings of them,
    /// for the gaps and for a border that is missing.
    fn finished(mut self) -> Self {
        for site in self.sites.clone() {
            let (expected, axes) = self.expect(site);
            if self.node(site).is_some_and(|node| (node - expected).length() > 0.15 * axes.cell()) {
                self.put(site, expected);
            }
        }
        for _ in 0..2 {
            for site in self.sites.clone().into_iter().flat_map(beside) {
                if self.node(site).is_none() {
                    self.put(site, self.expect(site).0);
                }
            }
        }
        self
    }

    /// Where the other nodes within two steps put this one, and the axes there. Nearer ones count
    /// for more.
    fn expect(&self, site: Site) -> (Point, Axes) {
        let near = (0..25).filter(|&at| at != 12).filter_map(|at| {
            let other = [site[0] + at % 5 - 2, site[1] + at / 5 - 2];
            let [right, down] = [at % 5, at / 5].map(|at| 2.0 - at as f32);
            Some((other, self.node(other)?, [right, down], 1.0 / (right * right + down * down)))
        });
        let (mut across, mut down) = (Mean::hint(self.seed.across), Mean::hint(self.seed.down));
        for ([column, row], node, [right, below], weight) in near.clone() {
            let next = |other: Site, is_inside: bool| {
                (is_inside && other != site).then(|| self.node(other))?
            };
            next([column + 1, row], right > -2.0).inspect(|&next| across.add(next - node, weight));
            next([column, row + 1], below > -2.0).inspect(|&next| down.add(next - node, weight));
        }
        let axes = Axes { across: across.value(), down: down.value() };
        let mut place = Mean::default();
        for (_, node, [right, down], weight) in near {
            place.add(node + axes.step(right, down), weight * weight);
        }
        (place.value(), axes)
    }
}

fn beside([column, row]: Site) -> [Site; 4] {
    [[column + 1, row], [column, row + 1], [column - 1, row], [column, row - 1]]
}

#[derive(Default)]
struct Mean {
    sum: Point,
    weight: f32,
}

impl Mean {
    /// It stands only until a value is added.
    fn hint(value: Point) -> Self {
        Self { sum: value * 0.01, weight: 0.01 }
    }

    fn add(&mut self, value: Point, weight: f32) {
        (self.sum, self.weight) = (self.sum + value * weight, self.weight + weight);
    }

    fn value(&self) -> Point {
        self.sum * (1.0 / self.weight)
    }
}
