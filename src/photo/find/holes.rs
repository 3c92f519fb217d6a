//! Finds patches of paper that ink encloses, and keeps those shaped like a cell.

use std::ops::Range;

use super::lines::Polarity;
use crate::photo::plane::Plane;
use crate::photo::point::Point;
use crate::photo::quad::Quad;

/// A pixel is ink if it is this much darker than the mean of those within `REACH` of it.
const DEPTH: i32 = 2;
const REACH: usize = 3;

/// In pixels. Smaller cells are found in a finer plane, or could not be read.
const SMALLEST_SIDE: f32 = 7.0;

/// The points of the compass, clockwise from the top left.
const DIRECTIONS: [[i32; 2]; 8] =
    [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];

/// Paper in one row.
struct Run {
    row: i32,
    columns: Range<i32>,
    /// An earlier run of the same region, or itself.
    parent: usize,
}

pub(super) fn find(plane: &Plane, polarity: Polarity) -> Vec<Quad> {
    let mut runs = Vec::new();
    let mut above = 0..0;
    for_each_row_of_paper(plane, polarity, |row, is_paper| {
        let first = runs.len();
        push_runs(row, is_paper, &mut runs);
        join_touching(&mut runs, above.clone(), first);
        above = first..runs.len();
    });

    let mut areas = vec![0; runs.len()];
    for at in 0..runs.len() {
        runs[at].parent = runs[runs[at].parent].parent;
        areas[runs[at].parent] += runs[at].columns.len();
    }
    let (mut regions, mut region_of) = (Vec::new(), vec![0; runs.len()]);
    for (at, run) in runs.iter().enumerate().filter(|(_, run)| areas[run.parent] >= 40) {
        if run.parent == at {
            region_of[at] = regions.len();
            regions.push(Region { area: areas[at], extremes: [[run.columns.start, run.row]; 8] });
        }
        regions[region_of[run.parent]].reach_to(run);
    }
    regions.iter().filter_map(|region| region.cell(plane.scale)).collect()
}

/// The mean is a box filter, kept as a running sum down each column.
fn for_each_row_of_paper(plane: &Plane, polarity: Polarity, mut take: impl FnMut(i32, &[bool])) {
    const SIDE: usize = 2 * REACH + 1;
    let row = |at: usize| &plane.greys[at * plane.width..][..plane.width];
    let (mut sums, mut is_paper) = (vec![0; plane.width], vec![false; plane.width]);
    let sign = polarity.sign() as i32;
    for bottom in 0..plane.height {
        sums.iter_mut().zip(row(bottom)).for_each(|(sum, &grey)| *sum += grey as i32);
        let Some(top) = (bottom + 1).checked_sub(SIDE) else { continue };
        let mut total: i32 = sums[..SIDE - 1].iter().sum();
        let ends = sums.iter().zip(&sums[SIDE - 1..]);
        for ((is_paper, &grey), (left, right)) in
            is_paper[REACH..].iter_mut().zip(&row(top + REACH)[REACH..]).zip(ends)
        {
            const AREA: i32 = (SIDE * SIDE) as i32;
            total += right;
            *is_paper = sign * (grey as i32 * AREA - total) < DEPTH * AREA;
            total -= left;
        }
        take((top + REACH) as i32, &is_paper);
        sums.iter_mut().zip(row(top)).for_each(|(sum, &grey)| *sum -= grey as i32);
    }
}

fn push_runs(row: i32, is_paper: &[bool], runs: &mut Vec<Run>) {
    let mut start = 0;
    for run in is_paper.chunk_by(|a, b| a == b) {
        let columns = start..start + run.len() as i32;
        start = columns.end;
        if run[0] {
            runs.push(Run { row, columns, parent: runs.len() });
        }
    }
}

/// Walks along two rows of runs at once. The lower one starts at `below`, and is the last.
fn join_touching(runs: &mut [Run], mut above: Range<usize>, mut below: usize) {
    while !above.is_empty() && below < runs.len() {
        let (upper, lower) = (runs[above.start].columns.clone(), runs[below].columns.clone());
        if upper.start < lower.end && lower.start < upper.end {
            let (a, b) = (root(runs, above.start), root(runs, below));
            runs[a.max(b)].parent = a.min(b);
        }
        if upper.end < lower.end { above.start += 1 } else { below += 1 }
    }
}

fn root(runs: &mut [Run], mut at: usize) -> usize {
    while runs[at].parent != at {
        runs[at].parent = runs[runs[at].parent].parent;
        at = runs[at].parent;
    }
    at
}

struct Region {
    area: usize,
    /// Its furthest pixel in each of the `DIRECTIONS`.
    extremes: [[i32; 2]; 8],
}

impl Region {
    fn reach_to(&mut self, run: &Run) {
        for (extreme, [right, down]) in self.extremes.iter_mut().zip(DIRECTIONS) {
            let end = [if right > 0 { run.columns.end - 1 } else { run.columns.start }, run.row];
            if (end[0] - extreme[0]) * right + (end[1] - extreme[1]) * down > 0 {
                *extreme = end;
            }
        }
    }

    /// The cell round it, out to the middle of its lines, if it is nearly a square.
    fn cell(&self, scale: f32) -> Option<Quad> {
        // However a square is turned, its corners are the diagonal extremes or the upright ones.
        let [diagonal, upright] = [0, 1].map(|first| {
            let corners = [0, 2, 4, 6].map(|at| self.extremes[first + at]);
            Quad(corners.map(|[x, y]| Point::new(x as f32 + 0.5, y as f32 + 0.5)))
        });
        let quad = if diagonal.area() >= upright.area() { diagonal } else { upright };
        let (side, [top, right, bottom, left]) = (quad.area().sqrt(), quad.sides());
        let is_cell = side >= SMALLEST_SIDE
            && (0.5..1.35).contains(&(self.area as f32 / (side + 1.0).powi(2)))
            && (top + bottom).length() < 0.3 * side
            && [top, right, bottom, left].iter().all(|edge| edge.length() < 1.45 * side);
        let growth = 1.0 + (3.0 / side).max(0.05);
        is_cell.then(|| Quad(quad.scaled(growth).0.map(|corner| corner * scale)))
    }
}
