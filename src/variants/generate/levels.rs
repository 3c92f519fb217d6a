//! Bringing a puzzle down to a level: wherever that level's steps run out, it gets another clue.

use super::{Generated, checked};
use crate::random::Random;
use crate::sudoku::logic::Level;
use crate::variants::Variant;
use crate::variants::logic::{Candidate, Walk};

/// Adds clues until the puzzle is of this level at most. A pattern that is `symmetric` stays so.
pub(super) async fn ease(
    Generated { puzzle, solution, .. }: &mut Generated,
    level: Level,
    symmetric: bool,
    random: &mut Random,
) -> Level {
    // Whatever an expert can't finish is of the top level, which needs no more clues.
    let reach = level.min(Level::Expert);
    loop {
        let before: Variant = puzzle.clone();
        let mut walk = Walk::new(checked(&before)).await;
        let hardest = walk.advance(reach).await;
        let mut empty = walk.empty_cells();
        if empty.is_empty() {
            return Level::of_tenths(hardest.tenths);
        } else if level > reach {
            return level;
        }
        while !empty.is_empty() {
            let chosen = empty[random.below(empty.len())];
            let opposite = symmetric.then(|| solution.len() - 1 - chosen);
            for cell in opposite.into_iter().chain([chosen]) {
                puzzle.clues[cell] = solution[cell];
                walk.place(Candidate { cell, digit: solution[cell] });
            }
            walk.advance(reach).await;
            empty = walk.empty_cells();
        }
    }
}
