//! The fast engine: four searches, each for the work that it does best.
//!
//! - [`dive`] follows one line of guesses on a [`packed`] board, which settles most lone grids.
//! - [`lockstep`] searches many boards at once, for batches and for hard puzzles.
//! - [`weighted`] learns where to guess. It diagnoses, and helps the lanes when they get nowhere.
//! - [`templates`] counts solutions without visiting each.

mod candidates;
mod dive;
mod lockstep;
mod packed;
mod templates;
#[cfg(test)]
mod tests;
mod weighted;

use std::ops::ControlFlow::{Break, Continue};

use super::{Grid, Verdict};
pub(crate) use candidates::Candidates;
pub(crate) use lockstep::{PausedSearch, paused_search, search};
pub(crate) use weighted::WeightedSearch;

/// Up to this many solutions are quicker to visit than their templates are to list.
const FEW: u64 = 1000;

/// Whether `puzzle` has no solution, one or several.
pub(crate) fn verdict(mut puzzle: Candidates) -> Verdict {
    dive::verdict(&mut puzzle).unwrap_or_else(|| {
        let mut verdict = Verdict::None;
        search(&mut [puzzle].into_iter(), &mut |_, solution| verdict.add(solution));
        verdict
    })
}

/// Some solution of `puzzle`, if it has any.
pub(crate) fn any_solution(puzzle: Candidates) -> Option<Grid> {
    let mut found = None;
    search(&mut [puzzle].into_iter(), &mut |_, solution| {
        found = Some(*solution);
        Break(())
    });
    found
}

/// The number of solutions, or `limit` if there are at least that many.
pub(crate) fn count(puzzle: Candidates, limit: u64) -> u64 {
    let few = count_one_by_one(puzzle, limit.min(FEW));
    if few < FEW || limit == FEW {
        return few;
    }
    templates::count(&puzzle, limit).unwrap_or_else(|| count_one_by_one(puzzle, limit))
}

fn count_one_by_one(puzzle: Candidates, limit: u64) -> u64 {
    let mut count = 0;
    search(&mut [puzzle].into_iter(), &mut |_, _| {
        count += 1;
        if count < limit { Continue(()) } else { Break(()) }
    });
    count.min(limit)
}
