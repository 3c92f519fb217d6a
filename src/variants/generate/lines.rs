//! Thermometers and arrows, drawn as a setter would: long, mostly straight, with no sharp turn,
//! and never touching or crossing another.

use crate::random::Random;
use crate::variants::geometry::Geometry;
use crate::variants::rules::{Arrow, Rule, Thermo};
use crate::variants::work::pause;

/// Clockwise, so that a turn is a step along this list.
const HEADINGS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// Straight on is likeliest, and a right angle is the sharpest.
const TURNS: [usize; 8] = [0, 0, 0, 0, 1, 7, 2, 6];

const LONGEST: usize = 7;
const WALKS_A_LINE: usize = 150;

pub(super) async fn thermos(
    geometry: &Geometry,
    solution: &[u8],
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let rises = |line: &[usize]| line.is_sorted_by(|&a, &b| solution[a] < solution[b]);
    let lines = Sheet::new(geometry).fill(random, rises, rises).await?;
    Some(lines.into_iter().map(|cells| Rule::Thermo(Thermo { cells })).collect())
}

pub(super) async fn arrows(
    geometry: &Geometry,
    solution: &[u8],
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let left = |line: &[usize]| {
        line[1..].iter().try_fold(solution[line[0]], |left, &cell| left.checked_sub(solution[cell]))
    };
    let lines = Sheet::new(geometry)
        .fill(random, |line| left(line).is_some(), |line| left(line) == Some(0))
        .await?;
    let arrow =
        |line: Vec<usize>| Rule::Arrow(Arrow { circle: line[..1].into(), cells: line[1..].into() });
    Some(lines.into_iter().map(arrow).collect())
}

/// The corners of cells that a line passes through. Both diagonals there have the same sum of cells.
fn corners(line: &[usize], geometry: &Geometry) -> impl Iterator<Item = usize> {
    let diagonal = line.windows(2).filter(|step| geometry.distance(step[0], step[1]) == 2);
    diagonal.map(|step| step[0] + step[1])
}

struct Sheet<'a> {
    geometry: &'a Geometry,
    is_taken: Vec<bool>,
    /// The corners that the lines pass through.
    crossed: Vec<usize>,
}

impl<'a> Sheet<'a> {
    fn new(geometry: &'a Geometry) -> Self {
        Self { geometry, is_taken: vec![false; geometry.cell_count()], crossed: Vec::new() }
    }

    /// Covers about half of the grid, or fails if less than a third will do. A line `may_grow` at
    /// each step, and must end `is_whole`.
    async fn fill(
        mut self,
        random: &mut Random,
        may_grow: impl Fn(&[usize]) -> bool,
        is_whole: impl Fn(&[usize]) -> bool,
    ) -> Option<Vec<Vec<usize>>> {
        let (mut lines, mut covered) = (Vec::new(), 0);
        while 2 * covered < self.is_taken.len() {
            pause().await;
            let walks = (0..WALKS_A_LINE).map(|_| self.walk(random, &may_grow));
            let whole = walks.filter(|line| line.len() >= 3 && is_whole(line));
            let Some(line) = whole.max_by_key(Vec::len) else { break };
            line.iter().for_each(|&cell| self.is_taken[cell] = true);
            self.crossed.extend(corners(&line, self.geometry));
            covered += line.len();
            lines.push(line);
        }
        lines.sort_unstable();
        (3 * covered >= self.is_taken.len()).then_some(lines)
    }

    fn walk(&self, random: &mut Random, may_grow: impl Fn(&[usize]) -> bool) -> Vec<usize> {
        let (mut line, mut heading) =
            (vec![random.below(self.is_taken.len())], random.below(HEADINGS.len()));
        while line.len() < LONGEST && !self.is_taken[line[0]] {
            let mut turns = TURNS;
            random.shuffle(&mut turns);
            let step = turns.into_iter().map(|turn| (heading + turn) % HEADINGS.len()).find_map(
                |heading| {
                    let longer = [&line[..], &[self.free_step(&line, heading)?]].concat();
                    may_grow(&longer).then_some((longer, heading))
                },
            );
            let Some(step) = step else { break };
            (line, heading) = step;
        }
        line
    }

    /// The cell that a line reaches on this heading, if nothing is in its way.
    fn free_step(&self, line: &[usize], heading: usize) -> Option<usize> {
        let last = *line.last()?;
        let next = self.geometry.step(last, HEADINGS[heading])?;
        let crosses = corners(&[last, next], self.geometry).any(|corner| {
            self.crossed.contains(&corner) || corners(line, self.geometry).any(|own| own == corner)
        });
        (!self.is_taken[next] && !line.contains(&next) && !crosses).then_some(next)
    }
}
