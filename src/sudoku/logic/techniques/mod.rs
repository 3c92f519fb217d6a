//! The techniques, one family a file, and the order in which they are tried.
//!
//! The order and the ratings are those of Sudoku Explainer, with SukakuExplainer's additions.

mod aligned_pair;
mod chains;
mod consequences;
mod deadly;
mod fish;
mod forcing;
mod grave;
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

use super::board::Board;
use super::finding::{Easiest, Finding};
use crate::sudoku::Grid;

/// Looks for one kind of pattern, and offers what it finds.
type Search = fn(&Board, &mut Easiest);

/// Each search, after the lowest rating that it gives, in tenths. The first to succeed wins, even
/// where a later one would be rated a little lower, as it does on the scale.
const LADDER: &[(u8, Search)] = &[
    (10, singles::hidden),
    (17, intersections::direct),
    (20, |board, found| subsets::direct(board, found, 2)),
    (23, singles::naked),
    (25, |board, found| subsets::direct(board, found, 3)),
    (26, intersections::locked),
    (30, |board, found| subsets::naked(board, found, 2)),
    (32, |board, found| fish::find(board, found, 2)),
    (34, |board, found| subsets::hidden(board, found, 2)),
    (36, |board, found| subsets::naked(board, found, 3)),
    (38, |board, found| fish::find(board, found, 3)),
    (40, |board, found| subsets::hidden(board, found, 3)),
    (40, |board, found| strong_links::find(board, found, 2)),
    (42, |board, found| wings::find(board, found, 3)),
    (45, unique_loops::find),
    (50, |board, found| subsets::naked(board, found, 4)),
    (52, |board, found| fish::find(board, found, 4)),
    (54, |board, found| subsets::hidden(board, found, 4)),
    (54, |board, found| strong_links::find(board, found, 3)),
    (55, |board, found| wings::find(board, found, 4)),
    (56, grave::find),
    (62, |board, found| wings::find(board, found, 5)),
    (62, aligned_pair::find),
    (66, |board, found| wings::find(board, found, 6)),
    (65, chains::find),
    (75, forcing::nishio),
    (80, forcing::multiple),
    (85, forcing::dynamic),
];

/// What the first search to succeed finds, unless the board is full or that is rated above
/// `ceiling`. The board must have no solution but `solution`, which only trial and error reads.
pub(super) fn next_step(board: &Board, solution: &Grid, ceiling: u8) -> Option<Finding> {
    if board.open.is_empty() {
        return None;
    }
    let mut found = Easiest::new(board);
    for &(lowest, search) in LADDER {
        if lowest > ceiling {
            return None;
        }
        search(board, &mut found);
        if found.finding.is_some() {
            break;
        }
    }
    if found.finding.is_none() {
        trial::guess(board, &mut found, solution);
    }
    found.finding.filter(|finding| finding.rating <= ceiling)
}
