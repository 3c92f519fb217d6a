//! Bringing a puzzle down to a level: wherever that level's steps run out, it gets another clue.

use std::cmp::Reverse;

use super::{Generated, Generator, Kind, checked};
use crate::random::Random;
use crate::sudoku::logic::Level;
use crate::variants::Variant;
use crate::variants::logic::{Candidate, Walk};
use crate::variants::work::Progress;

/// Puzzles are tried for a level until they have this many cells between them.
const CELLS_TO_TRY: usize = 6000;

impl Generator {
    pub(crate) async fn run_at(mut self, level: Level, progress: &Progress) -> Generated {
        let (is_killer, tries) = (self.kind == Kind::Killer, CELLS_TO_TRY / self.size.pow(2));
        let clue_count =
            |made: &Generated| made.puzzle.clues.iter().filter(|&&clue| clue != 0).count();
        let merit = |made: &Generated| (made.level, Reverse(clue_count(made)));
        let mut best: Option<Generated> = None;
        for tried in 0..tries {
            let mut made = self.run(&Progress::default()).await;
            made.level = Some(ease(&mut made, level, !is_killer, &mut self.random).await);
            let better = best.take().filter(|best| merit(best) >= merit(&made)).unwrap_or(made);
            let best = best.insert(better);
            // A killer is better without clues, though that is worth less with each try.
            let wants_fewer = is_killer
                && level > Level::Easy
                && clue_count(best) > tried * self.size.pow(2) / 1000;
            if best.level == Some(level) && !wants_fewer {
                break;
            }
            progress.reach(tried as f64 / tries as f64);
        }
        best.expect("even the largest size is tried")
    }
}

/// Adds clues until the puzzle is of this level at most. A pattern that is `symmetric` stays so.
async fn ease(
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
