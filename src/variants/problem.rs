//! A checked puzzle, and the questions that one search can answer about it.

use super::geometry::Geometry;
use super::solver::mask::{self, Mask};
use super::solver::{Literal, Model, Search, Tally};
use super::variant::digits_of;
use super::work::{Pacer, Progress, finish};
use super::{Regions, Variant, VariantError};
use crate::bits::lowest;
use crate::sudoku::{self, Grid};
use crate::{Cause, Error};

/// How many solutions a puzzle has. A solution is each cell's digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// None. That includes puzzles whose clues clash.
    None,
    /// Exactly this one.
    Unique(Vec<u8>),
    /// Several, of which this is one. Which one is not specified.
    Multiple(Vec<u8>),
}

impl Verdict {
    /// The solution, or one of them.
    pub fn solution(&self) -> Option<&[u8]> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    pub(super) fn unique(self) -> Result<Vec<u8>, VariantError> {
        let error = Error::new(match self {
            Self::Unique(solution) => return Ok(solution),
            Self::None => Cause::NoSolution,
            Self::Multiple(_) => Cause::MultipleSolutions,
        });
        Err(VariantError::new(error.kind().code(), error.message()))
    }
}

/// Tells no solution, one and several apart.
///
/// ```
/// use ninequeens::variants::{Variant, Verdict, solve};
///
/// assert!(matches!(solve(&Variant::new(16))?, Verdict::Multiple(_)));
/// # Ok::<(), ninequeens::variants::VariantError>(())
/// ```
pub fn solve(puzzle: &Variant) -> Result<Verdict, VariantError> {
    Ok(finish(Problem::new(puzzle)?.verdict(&[], &Progress::default())))
}

/// The number of solutions, or `limit` if there are at least that many.
///
/// ```
/// use ninequeens::variants::{Variant, count_up_to};
///
/// assert_eq!(count_up_to(&Variant::new(4), 1000)?, 288);
/// # Ok::<(), ninequeens::variants::VariantError>(())
/// ```
pub fn count_up_to(puzzle: &Variant, limit: u64) -> Result<u64, VariantError> {
    Ok(finish(Problem::new(puzzle)?.count(&[], limit, &Progress::default())))
}

/// For each cell, the digits that some solution has there, in ascending order.
pub fn true_candidates(puzzle: &Variant) -> Result<Vec<Vec<u8>>, VariantError> {
    let problem = Problem::new(puzzle)?;
    let seen = finish(problem.survey(|_| true, Survey::EveryDigit, &Progress::default()));
    Ok(seen.into_iter().map(mask::digits).collect())
}

/// How many of a cell's possible digits to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Survey {
    EveryDigit,
    /// Enough to tell whether it is open.
    TwoDigits,
}

pub(crate) struct Problem<'a> {
    pub(super) puzzle: &'a Variant,
    pub(super) geometry: Geometry,
}

impl<'a> Problem<'a> {
    pub(crate) fn new(puzzle: &'a Variant) -> Result<Self, VariantError> {
        Ok(Self { puzzle, geometry: puzzle.checked_geometry()? })
    }

    /// With only the clues of these cells, and the rules with these indexes.
    pub(super) async fn model_with(
        &self,
        cells: impl IntoIterator<Item = usize>,
        rules: impl IntoIterator<Item = usize>,
    ) -> Model<'_> {
        let Variant { clues, rules: all, .. } = self.puzzle;
        let mut model = Model::new(&self.geometry, all);
        for cell in cells.into_iter().filter(|&cell| clues[cell] != 0) {
            model.allow(cell, mask::of_digit(clues[cell]));
        }
        for index in rules {
            model.post(&all[index]).await;
        }
        model.settle().await;
        model
    }

    async fn model(&self) -> Model<'_> {
        self.model_with(0..self.geometry.cell_count(), 0..self.puzzle.rules.len()).await
    }

    pub(crate) async fn search(&self) -> Search {
        self.model().await.into_search().await
    }

    /// The puzzle as the classic engine takes it, if it is a whole classic.
    fn classic(&self, part: &[Literal]) -> Option<Grid> {
        let Variant { size, clues, rules, regions, .. } = self.puzzle;
        let has_boxes =
            || *regions == Regions::Boxes || self.geometry.has_regions_of(&Regions::Boxes);
        let is_classic = *size == 9 && rules.is_empty() && part.is_empty() && has_boxes();
        let rows: [[u8; 9]; 9] = is_classic.then(|| clues.as_chunks().0.try_into().ok())??;
        rows.try_into().ok()
    }

    /// On the solutions in which all of `part` holds.
    pub(crate) async fn verdict(&self, part: &[Literal], progress: &Progress) -> Verdict {
        if let Some(grid) = self.classic(part) {
            return match sudoku::solve(&grid) {
                sudoku::Verdict::None => Verdict::None,
                sudoku::Verdict::Unique(solution) => Verdict::Unique(digits_of(solution)),
                sudoku::Verdict::Multiple(solution) => Verdict::Multiple(digits_of(solution)),
            };
        }
        match self.model().await.tally(part, 2, progress).await {
            Tally { first: None, .. } => Verdict::None,
            Tally { first: Some(solution), count: 1 } => Verdict::Unique(solution),
            Tally { first: Some(solution), .. } => Verdict::Multiple(solution),
        }
    }

    pub(crate) async fn count(&self, part: &[Literal], limit: u64, progress: &Progress) -> u64 {
        let Some(grid) = self.classic(part) else {
            return self.model().await.tally(part, limit, progress).await.count;
        };
        let (mut solutions, mut count, mut pacer) = (sudoku::solutions(&grid), 0, Pacer::default());
        while count < limit && solutions.next().is_some() {
            count += 1;
            progress.reach(count as f64 / limit as f64);
            pacer.spend(self.geometry.cell_count()).await;
        }
        count
    }

    /// The digits that solutions have in each `wanted` cell. Other cells get only some of theirs.
    ///
    /// It asks again and again for a solution with any digit that has not been seen, so one search
    /// at the end rules out all the rest together.
    pub(crate) async fn survey(
        &self,
        wanted: impl Fn(usize) -> bool,
        depth: Survey,
        progress: &Progress,
    ) -> Vec<Mask> {
        let size = self.geometry.size;
        let mut seen: Vec<Mask> = vec![0; size * size];
        let mut search = self.search().await;
        while let Some(solution) = search.find().await {
            seen.iter_mut().zip(solution).for_each(|(seen, digit)| *seen |= mask::of_digit(digit));
            let is_asked = |cell: usize| {
                wanted(cell) && (depth == Survey::EveryDigit || mask::is_fixed(seen[cell]))
            };
            let unseen = |cell: usize| if is_asked(cell) { lowest(size) & !seen[cell] } else { 0 };
            let left: u32 = (0..seen.len()).map(|cell| unseen(cell).count_ones()).sum();
            progress.reach(
                1.0 - f64::from(left)
                    / ((0..seen.len()).filter(|&cell| wanted(cell)).count() * size).max(1) as f64,
            );
            search.require_any((0..seen.len()).map(|cell| Literal::new(cell, unseen(cell))));
            search.prefer((0..seen.len()).map(unseen));
        }
        seen
    }

    /// Up to `count` parts, which share no solution and together have them all. A classic is not
    /// worth parting.
    #[cfg(any(feature = "wasm-variants", test))]
    pub(crate) async fn split(&self, count: usize) -> Vec<Vec<Literal>> {
        if self.classic(&[]).is_some() {
            return vec![Vec::new()];
        }
        self.search().await.split(count).await
    }
}
