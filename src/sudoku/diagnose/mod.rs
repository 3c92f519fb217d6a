//! What is wrong with a grid, and what would mend it.
//!
//! Every answer comes from asking the fast engine about many slightly different grids.

mod ambiguity;
mod clashes;
mod contradiction;
mod edits;
mod likelihood;

use super::{Cell, Grid, Mark, Verdict};
use ambiguity::Census;
pub use clashes::{Clash, clashes};
use contradiction::Contradiction;
pub use edits::{Slip, SlipKind};
use likelihood::{Likelihood, Ranking};

/// All that [`diagnose`] found out. The lists that don't apply to the verdict are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are. Of several, it carries the one that `settle` leads to.
    pub verdict: Verdict,
    /// The number of solutions, or the limit if there are at least that many.
    pub count: u64,
    /// The digits that a row, column or box holds more than once.
    pub clashes: Vec<Clash>,
    /// With no solution: every change of one clue's digit that leaves exactly one, likeliest first.
    pub repairs: Vec<Mark>,
    /// With no repair: other slips that would explain the grid, likeliest first.
    pub slips: Vec<Slip>,
    /// With no repair: clues that can't all be right, though any fewer of them can.
    pub conflict: Vec<Cell>,
    /// With several solutions: the cells on which they differ, whatever the limit.
    pub open: Vec<Cell>,
    /// With several solutions: a few more clues that leave exactly one, with none to spare.
    /// If one clue is enough, it is the likeliest to have been left out.
    pub settle: Vec<Mark>,
}

/// Finds out what is wrong with `puzzle`. Solutions are counted up to `limit`, or 2 if that is
/// more.
///
/// ```
/// use ninequeens::sudoku::{Grid, diagnose};
///
/// let mistyped: Grid =
///     "...8.16.....6...81....5.3.....5.2.1........7878.4.65...7...8......7...633.....2.5".parse()?;
/// let repair = diagnose(&mistyped, 1000).repairs[0];
/// assert_eq!(format!("{} is a {}", repair.cell, repair.digit), "row 5, column 8 is a 4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn diagnose(puzzle: &Grid, limit: u64) -> Diagnosis {
    let mut examination = Examination::new(puzzle, limit);
    while examination.advance() {}
    examination.diagnosis
}

/// A diagnosis under way.
pub(crate) struct Examination {
    puzzle: Grid,
    limit: u64,
    stage: Stage,
    pub(crate) diagnosis: Diagnosis,
}

/// What comes next.
enum Stage {
    Judge,
    Repairs(Box<Contradiction>),
    RankRepairs(Ranking),
    Slips(Box<Contradiction>),
    RankSlips(Ranking),
    Omissions(Box<Census>),
    Settle { settled: Grid, census: Box<Census> },
    Done,
}

impl Examination {
    pub(crate) fn new(puzzle: &Grid, limit: u64) -> Self {
        let diagnosis = Diagnosis {
            verdict: Verdict::None,
            count: 0,
            clashes: clashes(puzzle),
            repairs: Vec::new(),
            slips: Vec::new(),
            conflict: Vec::new(),
            open: Vec::new(),
            settle: Vec::new(),
        };
        Self { puzzle: *puzzle, limit: limit.max(2), stage: Stage::Judge, diagnosis }
    }

    /// Takes one step, and says whether there is more to do.
    pub(crate) fn advance(&mut self) -> bool {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Judge => self.judge(),
            Stage::Repairs(contradiction) => self.find_repairs(contradiction),
            Stage::RankRepairs(ranking) => self.rank_repairs(ranking),
            Stage::Slips(mut contradiction) => self.find_slips(&mut contradiction),
            Stage::RankSlips(ranking) => self.rank_slips(ranking),
            Stage::Omissions(census) => self.find_omissions(census),
            Stage::Settle { settled, census } => self.add_clue(settled, &census),
            Stage::Done => return false,
        };
        true
    }

    fn judge(&mut self) -> Stage {
        let census = Box::new(Census::of(&self.puzzle, self.limit));
        self.diagnosis.count = census.solutions;
        match census.example {
            None => Stage::Repairs(Box::new(Contradiction::of(&self.puzzle))),
            Some(solution) if census.solutions == 1 => {
                self.diagnosis.verdict = Verdict::Unique(solution);
                Stage::Done
            }
            Some(solution) => {
                self.diagnosis.open = ambiguity::open_cells(&self.puzzle, &solution, &census);
                Stage::Omissions(census)
            }
        }
    }

    fn find_repairs(&mut self, mut contradiction: Box<Contradiction>) -> Stage {
        self.diagnosis.repairs = contradiction.repairs();
        if self.diagnosis.repairs.is_empty() {
            Stage::Slips(contradiction)
        } else {
            Stage::RankRepairs(Ranking::default())
        }
    }

    fn rank_repairs(&mut self, mut ranking: Ranking) -> Stage {
        let weigh = |mark: &Mark| Likelihood::of(&with_clue(&self.puzzle, mark), &self.puzzle);
        let has_more = ranking.advance(&mut self.diagnosis.repairs, weigh);
        if has_more { Stage::RankRepairs(ranking) } else { Stage::Done }
    }

    fn find_slips(&mut self, contradiction: &mut Contradiction) -> Stage {
        let found = &mut self.diagnosis;
        found.conflict = match found.clashes.first() {
            Some(clash) => clash.cells[..2].to_vec(),
            None => contradiction.conflict(),
        };
        found.slips = contradiction.misplacings(&found.conflict);
        if !found.slips.is_empty() {
            return Stage::RankSlips(Ranking::default());
        }
        found.slips = contradiction.extra_clues();
        Stage::Done
    }

    fn rank_slips(&mut self, mut ranking: Ranking) -> Stage {
        let weigh = |slip: &Slip| Likelihood::of(&slip.mend(&self.puzzle), &self.puzzle);
        let has_more = ranking.advance(&mut self.diagnosis.slips, weigh);
        if has_more { Stage::RankSlips(ranking) } else { Stage::Done }
    }

    fn find_omissions(&self, census: Box<Census>) -> Stage {
        let found = ambiguity::omissions(&self.puzzle, &self.diagnosis.open, &census);
        let Some(likeliest) = likelihood::likeliest_omission(&self.puzzle, found) else {
            return Stage::Settle { settled: self.puzzle, census };
        };
        let settled = with_clue(&self.puzzle, &likeliest);
        Stage::Settle { settled, census: Box::new(Census::of(&settled, ambiguity::SAMPLE)) }
    }

    /// Adds the clue that leaves the fewest solutions, until only one is left.
    fn add_clue(&mut self, settled: Grid, census: &Census) -> Stage {
        if let Some(mark) = census.rarest_mark() {
            let settled = with_clue(&settled, &mark);
            let census = Box::new(Census::of(&settled, ambiguity::SAMPLE));
            return Stage::Settle { settled, census };
        }
        self.diagnosis.verdict = census.example.map_or(Verdict::None, Verdict::Multiple);
        self.diagnosis.settle = ambiguity::needed_clues(&self.puzzle, settled);
        Stage::Done
    }
}

fn with_clue(grid: &Grid, clue: &Mark) -> Grid {
    grid.with(clue.cell, Some(clue.digit))
}
