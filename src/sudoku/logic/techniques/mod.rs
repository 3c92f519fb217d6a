//! The techniques, one family a file, and the order in which they are tried.
//!
//! The order and the ratings are those of Sudoku Explainer, with SukakuExplainer's additions.

mod aligned_pair;
mod bivalue_universal_grave;
mod chains;
mod consequences;
mod deadly;
mod fish;
mod forcing;
mod intersections;
mod locked_sets;
mod singles;
mod strong_links;
mod subsets;
#[cfg(test)]
mod tests;
mod trial;
mod unique_loops;
mod wings;

use super::finding::{Easiest, Finding};
use super::position::Position;
use crate::sudoku::Grid;

/// Looks for one kind of pattern, and offers what it finds.
type Search = fn(&Position, &mut Easiest);

/// Each search, after the lowest rating that it gives, in tenths. The first to succeed wins, even
/// where a later one would be rated a little lower, as it does on the scale.
const LADDER: &[(u8, Search)] = &[
    (10, singles::hidden),
    (17, intersections::direct),
    (20, |position, found| subsets::direct(position, found, 2)),
    (23, singles::naked),
    (25, |position, found| subsets::direct(position, found, 3)),
    (26, intersections::locked),
    (30, |position, found| subsets::naked(position, found, 2)),
    (32, |position, found| fish::find(position, found, 2)),
    (34, |position, found| subsets::hidden(position, found, 2)),
    (36, |position, found| subsets::naked(position, found, 3)),
    (38, |position, found| fish::find(position, found, 3)),
    (40, |position, found| subsets::hidden(position, found, 3)),
    (40, |position, found| strong_links::find(position, found, 2)),
    (42, |position, found| wings::find(position, found, 3)),
    (45, unique_loops::find),
    (50, |position, found| subsets::naked(position, found, 4)),
    (52, |position, found| fish::find(position, found, 4)),
    (54, |position, found| subsets::hidden(position, found, 4)),
    (54, |position, found| strong_links::find(position, found, 3)),
    (55, |position, found| wings::find(position, found, 4)),
    (56, bivalue_universal_grave::find),
    (62, |position, found| wings::find(position, found, 5)),
    (62, aligned_pair::find),
    (66, |position, found| wings::find(position, found, 6)),
    (65, chains::find),
    (75, forcing::nishio),
    (80, forcing::multiple),
    (85, forcing::dynamic),
];

/// What the first search to succeed finds, unless the position is full or that is rated above
/// `ceiling`. The position must have no solution but `solution`, which only trial and error reads.
pub(super) fn next_step(position: &Position, solution: &Grid, ceiling: u8) -> Option<Finding> {
    if position.open.is_empty() {
        return None;
    }
    let mut found = Easiest::new(position);
    for &(lowest, search) in LADDER {
        if lowest > ceiling {
            return None;
        }
        search(position, &mut found);
        if found.finding.is_some() {
            break;
        }
    }
    if found.finding.is_none() {
        trial::guess(position, &mut found, solution);
    }
    found.finding.filter(|finding| finding.rating <= ceiling)
}
