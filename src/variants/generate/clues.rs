//! Taking clues away.

use super::checked;
use crate::random::Random;
use crate::variants::Variant;
use crate::variants::solver::{Literal, Undecided, mask};
use crate::variants::work::{Progress, pause};

/// A few milliseconds. A clue whose absence takes longer to settle would make the puzzle too hard
/// for people, so it stays.
const EFFORT_A_CLUE: u64 = 300_000;

/// Gives the puzzle as few clues as keep `solution` its only one, in a pattern that a half turn
/// leaves the same.
pub(super) async fn thin(
    puzzle: &mut Variant,
    solution: &[u8],
    random: &mut Random,
    progress: &Progress,
) {
    let last = solution.len() - 1;
    let mut cells: Vec<usize> = (0..=last / 2).collect();
    random.shuffle(&mut cells);
    puzzle.clues = solution.into();
    for (done, &cell) in cells.iter().enumerate() {
        let mut pair = vec![cell, last - cell];
        pair.dedup();
        pair.iter().for_each(|&cell| puzzle.clues[cell] = 0);
        if rival(puzzle, solution, &pair, EFFORT_A_CLUE).await != Ok(None) {
            pair.iter().for_each(|&cell| puzzle.clues[cell] = solution[cell]);
        }
        progress.reach(done as f64 / cells.len() as f64);
    }
}

/// A solution that differs from ours in one of the `cells`.
pub(super) async fn rival(
    puzzle: &Variant,
    solution: &[u8],
    cells: &[usize],
    effort: u64,
) -> Result<Option<Vec<u8>>, Undecided> {
    pause().await;
    let mut search = checked(puzzle).search().await;
    search
        .require_any(cells.iter().map(|&cell| Literal::new(cell, !mask::of_digit(solution[cell]))));
    search.prefer(solution.iter().map(|&digit| mask::of_digit(digit)));
    search.find_within(effort).await
}
