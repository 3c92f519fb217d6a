//! From the clues to the solution, a step at a time.

use super::finding::{Effect, Finding, Reason};
use super::position::Position;
use super::rulebook::Rulebook;
use super::technique::Technique;
use super::techniques::{DEPTHS, Lead};
use super::{Candidate, Step};
use crate::sudoku::logic::{Level, Technique as Classic};
use crate::variants::problem::Problem;
use crate::variants::solver::mask;
use crate::variants::work::{Pacer, Progress, finish};
use crate::variants::{Variant, VariantError};

/// Above that of any contradiction.
const TRIAL_RATING: u8 = 90;

/// Every step from the clues to the solution. It is an error unless there is exactly one.
pub fn explain(puzzle: &Variant) -> Result<Vec<Step>, VariantError> {
    let problem = Problem::new(puzzle)?;
    let solution = finish(problem.verdict(&[], &Progress::default())).unique()?;
    Ok(finish(async { Walk::new(problem).await.explain(&solution, &Progress::default()).await }))
}

pub(crate) struct Hardest {
    pub(crate) tenths: u8,
    #[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the board names it"))]
    pub(crate) technique: Option<Technique>,
}

pub(crate) struct Walk<'a> {
    pub(super) book: Rulebook<'a>,
    pub(super) position: Position,
    pub(super) leads: Vec<Lead>,
    /// For each depth and condition, how many candidates it had when it last told nothing.
    pub(super) spent: [Vec<u32>; DEPTHS],
    pub(super) pacer: Pacer,
}

impl<'a> Walk<'a> {
    pub(crate) async fn new(problem: Problem<'a>) -> Self {
        let book = Rulebook::new(problem).await;
        let position = Position::new(&book, &book.puzzle.clues);
        Self {
            book,
            position,
            leads: Vec::new(),
            spent: Default::default(),
            pacer: Pacer::default(),
        }
    }

    pub(crate) async fn explain(mut self, solution: &[u8], progress: &Progress) -> Vec<Step> {
        let (mut steps, empty) = (Vec::new(), self.empty_cells().len());
        while let Some(finding) = self.next(solution).await {
            steps.push(self.step(&finding));
            self.take(&finding.effect);
            progress.reach(1.0 - self.empty_cells().len() as f64 / empty as f64);
        }
        steps
    }

    /// Goes as far as the steps of a level do, and gives the hardest that it took.
    pub(crate) async fn advance(&mut self, level: Level) -> Hardest {
        let mut hardest = Hardest { tenths: 0, technique: None };
        while self.position.empty_cells().next().is_some()
            && let Some(finding) = self.find(level.ceiling()).await
        {
            if finding.rating > hardest.tenths {
                hardest = Hardest { tenths: finding.rating, technique: Some(finding.technique) };
            }
            self.take(&finding.effect);
        }
        hardest
    }

    pub(crate) fn empty_cells(&self) -> Vec<usize> {
        self.position.empty_cells().collect()
    }

    pub(crate) fn place(&mut self, candidate: Candidate) {
        self.position.place(&self.book, candidate);
    }

    pub(super) async fn next(&mut self, solution: &[u8]) -> Option<Finding> {
        let fewest = |&cell: &usize| self.position.candidates[cell].count_ones();
        let cell = self.position.empty_cells().min_by_key(fewest)?;
        Some(self.find(u8::MAX).await.unwrap_or(Finding {
            technique: Technique::Classic(Classic::TrialAndError),
            rating: TRIAL_RATING,
            effect: Effect::place(cell, mask::of_digit(solution[cell])),
            reason: Reason::TrialAndError,
        }))
    }

    fn take(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(marks) => {
                marks.iter().for_each(|&(cell, digits)| self.position.candidates[cell] &= !digits)
            }
        }
    }
}
