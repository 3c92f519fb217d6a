//! A whole solve, one step at a time.

use super::finding::Finding;
use super::position::Position;
use super::step::UnwordedStep;
use super::{Level, Rating, Step, techniques};
use crate::sudoku::{Grid, Verdict, solve};
use crate::{Cause, Error};

/// The steps from the clues to the solution, each found when it is asked for.
///
/// It fails unless the puzzle has exactly one solution. Where the techniques run out, a step is
/// [trial and error](super::Technique::TrialAndError).
///
/// ```
/// use ninequeens::sudoku::logic::{Level, Symmetry, explain, generate};
///
/// let puzzle = generate(Level::Hard, Symmetry::None, 1);
/// let mut grid = puzzle.clues;
/// for mark in explain(&puzzle.clues)?.flat_map(|step| step.placements) {
///     grid.set(mark.cell, Some(mark.digit));
/// }
/// assert_eq!(grid, puzzle.solution);
/// # Ok::<(), ninequeens::Error>(())
/// ```
pub fn explain(clues: &Grid) -> Result<Steps, Error> {
    Ok(Steps::new(clues, only_solution(clues)?))
}

/// The hardest step that the puzzle needs. It fails unless there is exactly one solution.
///
/// ```
/// use ninequeens::sudoku::logic::{Level, Symmetry, generate, rate};
///
/// let puzzle = generate(Level::Hard, Symmetry::None, 1);
/// assert_eq!(rate(&puzzle.clues)?.level(), Level::Hard);
/// # Ok::<(), ninequeens::Error>(())
/// ```
pub fn rate(clues: &Grid) -> Result<Rating, Error> {
    let mut steps = explain(clues)?;
    while steps.advance() {}
    Ok(steps.rating())
}

pub(super) fn only_solution(clues: &Grid) -> Result<Grid, Error> {
    match solve(clues) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::None => Err(Error::new(Cause::NoSolution)),
        Verdict::Multiple(_) => Err(Error::new(Cause::MultipleSolutions)),
    }
}

/// A solve in progress. See [`explain`].
#[derive(Clone)]
pub struct Steps {
    position: Position,
    solution: Grid,
    blanks: usize,
    rating: Rating,
}

impl Steps {
    /// For clues that have no solution but this one.
    pub(super) fn new(clues: &Grid, solution: Grid) -> Self {
        let position = Position::new(clues);
        Self { blanks: position.open.len(), position, solution, rating: Rating::NO_STEPS }
    }

    /// Takes the next step without putting it into words. Returns `false` if none is left.
    pub fn advance(&mut self) -> bool {
        self.advance_within(Level::Diabolical)
    }

    /// The hardest step taken so far.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The fraction of the empty cells that has been filled.
    pub fn progress(&self) -> f64 {
        1.0 - self.position.open.len() as f64 / self.blanks.max(1) as f64
    }

    pub(crate) fn next_unworded(&mut self) -> Option<UnwordedStep> {
        let finding = techniques::next_step(&self.position, &self.solution, u8::MAX)?;
        let before = self.position.clone();
        self.take(&finding);
        Some(UnwordedStep::new(finding, &before))
    }

    /// Like [`advance`](Self::advance), but it tries nothing that is too hard for `level`.
    pub(crate) fn advance_within(&mut self, level: Level) -> bool {
        let finding = techniques::next_step(&self.position, &self.solution, level.ceiling());
        finding.as_ref().map(|finding| self.take(finding)).is_some()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.position.open.is_empty()
    }

    fn take(&mut self, finding: &Finding) {
        self.rating.include(finding);
        self.position.carry_out(finding);
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.next_unworded().map(UnwordedStep::in_english)
    }
}
