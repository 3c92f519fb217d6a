//! Looks for a proper puzzle among the readings that the pixels support.

use super::belief::Belief;
use super::value;
use crate::sudoku::{self, Cell, Digit, FEWEST_CLUES, Grid, Verdict};

/// A reading must be at least this likely, beside the likeliest.
const LEAST_SUPPORT: f32 = 0.01;
/// Only so many changes are tried, alone and in pairs.
const MOST_CHANGES: usize = 8;

#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    clue: Option<Digit>,
    support: f32,
}

/// The likeliest clues that have just one solution, with that solution.
pub(super) fn nearest_proper(seen: &Grid, beliefs: &[Belief]) -> Option<(Grid, Grid)> {
    let mut changes = Vec::new();
    for (cell, belief) in Cell::all().zip(beliefs) {
        let (odds, best) = (belief.clues(), value(seen.get(cell)));
        let rivals = (0..10).filter(|&clue| clue != best);
        let all = rivals.map(|clue| Change {
            cell,
            clue: Digit::new(clue as u8),
            support: odds[clue] / odds[best],
        });
        changes.extend(all.filter(|change| change.support >= LEAST_SUPPORT));
    }
    changes.sort_by(|a, b| b.support.total_cmp(&a.support));
    changes.truncate(MOST_CHANGES);

    let mut readings = vec![(*seen, 1.0)];
    for (at, first) in changes.iter().enumerate() {
        let once = seen.with(first.cell, first.clue);
        readings.push((once, first.support));
        let seconds = changes[..at].iter().filter(|second| second.cell != first.cell);
        readings.extend(
            seconds.map(|second| {
                (once.with(second.cell, second.clue), first.support * second.support)
            }),
        );
    }
    readings.retain(|&(_, support)| support >= LEAST_SUPPORT);
    readings.sort_by(|a, b| b.1.total_cmp(&a.1));
    readings.into_iter().find_map(|(clues, _)| Some((clues, only_solution(&clues)?)))
}

pub(super) fn only_solution(clues: &Grid) -> Option<Grid> {
    match (clues.filled().count() >= FEWEST_CLUES).then(|| sudoku::solve(clues))? {
        Verdict::Unique(solution) => Some(solution),
        _ => None,
    }
}
