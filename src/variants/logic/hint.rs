//! The next step from where a player stands, or the mistake that comes first.

use super::{Candidate, Step, Walk};
use crate::variants::problem::Problem;
use crate::variants::solver::mask;
use crate::variants::work::{Progress, finish};
use crate::variants::{Variant, VariantError};

/// The easiest step from the player's entries and marks, or `None` if the puzzle is solved. A
/// marked cell's other digits are ruled out. A wrong entry comes first, and then a true digit that
/// has been ruled out. It is an error unless the clues have exactly one solution.
pub fn hint(puzzle: &Variant) -> Result<Option<Step>, VariantError> {
    let problem = Problem::new(puzzle)?;
    let solution = finish(problem.verdict(&[], &Progress::default())).unique()?;
    Ok(finish(hint_from(problem, &solution, &[])))
}

pub(crate) async fn hint_from(
    problem: Problem<'_>,
    solution: &[u8],
    eliminated: &[Candidate],
) -> Option<Step> {
    let mut walk = Walk::new(problem).await;
    let Variant { clues, entries, marks, .. } = walk.book.puzzle;
    for (cell, &digit) in entries.iter().flatten().enumerate() {
        match (clues[cell], digit) {
            (1.., _) | (_, 0) => {}
            _ if digit == solution[cell] => walk.place(Candidate { cell, digit }),
            _ => return Some(walk.wrong_entry(Candidate { cell, digit })),
        }
    }
    let marked = marks.iter().flatten().enumerate().filter(|(_, digits)| !digits.is_empty());
    let unmarked = marked.map(|(cell, digits)| (cell, !mask::of_digits(digits)));
    let eliminated = eliminated.iter().map(|each| (each.cell, mask::of_digit(each.digit)));
    for (cell, digits) in unmarked.chain(eliminated) {
        let gone = walk.position.open(cell) & digits;
        if gone & mask::of_digit(solution[cell]) != 0 {
            return Some(walk.missing_mark(Candidate { cell, digit: solution[cell] }));
        }
        walk.position.candidates[cell] ^= gone;
    }
    let finding = walk.next(solution).await?;
    Some(walk.step(&finding))
}
