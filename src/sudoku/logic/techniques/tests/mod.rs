//! Each search on its own, which a whole solve would hide behind easier ones.

mod positions;
mod puzzles;

use super::{LADDER, Search};
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::{Easiest, Finding};
use crate::sudoku::logic::position::Position;

/// What each search of the ladder finds, in its order.
fn findings(position: &Position) -> impl Iterator<Item = Finding> {
    LADDER.iter().filter_map(|&rung| search(rung, Easiest::new(position), position))
}

/// What this technique finds, by the searches that start at `ceiling` or below.
fn find(technique: Technique, position: &Position, ceiling: u8) -> Option<Finding> {
    LADDER.iter().filter(|(lowest, _)| *lowest <= ceiling).find_map(|&rung| {
        let mut found = Easiest::new(position);
        found.only = Some(technique);
        search(rung, found, position)
    })
}

fn search(
    (lowest, search): (u8, Search),
    mut found: Easiest,
    position: &Position,
) -> Option<Finding> {
    search(position, &mut found);
    found.finding.inspect(|finding| assert!(finding.rating >= lowest, "{:?}", finding.technique))
}
