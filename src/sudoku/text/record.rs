//! A line with a whole puzzle may also hold an id, a rating, a comment or the solution.

use std::ops::Range;

use super::programs::{answers, is_full};
use super::scan::{Scan, Whole};
use super::{Fault, ReadError, heading};
use crate::sudoku::Grid;

fn grid(whole: &Whole) -> Option<&Grid> {
    whole.puzzle.as_ref().ok().map(|puzzle| &puzzle.clues)
}

/// Drops long ids and hashes, which are far too short for a puzzle and stand among other things.
/// Returns the fault of one.
pub(super) fn drop_noise(text: &[u8], scan: &mut Scan) -> Option<ReadError> {
    let has_grid = scan.wholes.iter().any(|whole| grid(whole).is_some());
    let mut dropped = None;
    scan.wholes.retain(|whole| {
        let word = &text[whole.span.clone()];
        // So many zeros are the empty cells of a puzzle that was cut short.
        let is_id = word.iter().all(u8::is_ascii_alphanumeric)
            && word.iter().filter(|&&byte| byte == b'0').count() * 3 < word.len()
            && (has_grid && word.len() < 70 || scan.has_words && word.len() < 60);
        if is_id {
            dropped = whole.puzzle.as_ref().err().cloned();
        }
        !is_id
    });
    dropped
}

/// Drops each solution that stands beside its puzzle, even if one of the two is damaged. Says
/// whether there was one.
pub(super) fn drop_solutions(text: &[u8], wholes: &mut Vec<Whole>) -> bool {
    let count = wholes.len();
    let solves = |solution: &Whole, puzzle: &Whole| match (grid(solution), grid(puzzle)) {
        (Some(full), Some(clues)) => {
            answers(full, clues) || count == 2 && full == clues && is_full(full)
        }
        (Some(full), None) => is_full(full),
        (None, _) => {
            let word = &text[solution.span.clone()];
            let has_blanks = word.iter().any(|byte| b".0".contains(byte));
            !has_blanks || word.contains(&b'+')
        }
    };
    wholes.dedup_by(|next, kept| {
        let is_reversed = !solves(next, kept) && grid(kept).is_some() && solves(kept, next);
        if is_reversed {
            std::mem::swap(next, kept);
        }
        solves(next, kept)
    });
    wholes.len() < count
}

/// In a data set with a column of solutions, a row with nothing else has lost its puzzle.
pub(super) fn refuse_lone_solution(wholes: &mut [Whole]) {
    if let [only] = wholes
        && grid(only).is_some_and(is_full)
    {
        only.puzzle = Err(ReadError::at(only.line, Fault::SolutionOnly));
    }
}

/// The text of `line` before the first of `wholes`, and after the last.
pub(super) fn surroundings<'a>(
    text: &'a [u8],
    line: Range<usize>,
    wholes: &[Whole],
) -> (&'a [u8], &'a [u8]) {
    let (start, end) = (wholes[0].span.start, wholes[wholes.len() - 1].span.end);
    (&text[line.start..start], &text[end..line.end])
}

/// The name before the puzzle, or else the comment after it. A sentence around it is none, and
/// neither is what follows code or a link.
pub(super) fn name(before: &[u8], after: &[u8]) -> Option<String> {
    let is_bare = before.iter().all(|byte| !byte.is_ascii_alphanumeric());
    let is_sentence = heading::is_prose(before) && (before.ends_with(b": ") || after.len() > 2);
    heading::name(if is_bare { after } else { before }).filter(|_| !is_sentence)
}
