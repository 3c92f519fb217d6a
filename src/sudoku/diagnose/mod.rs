//! What is wrong with a grid, and what would mend it.
//!
//! Every answer comes from asking the fast engine about many slightly different grids at once,
//! which is the work that it does best.

mod ambiguity;
mod clashes;
mod edits;
mod likelihood;

use super::{Cell, Grid, Mark, Verdict, solve, solve_all};
use ambiguity::Census;
pub use clashes::{Clash, clashes};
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

/// Finds out what is wrong with `puzzle`. Solutions are counted up to `limit`, or 2 if that is more.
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

/// How many edits one step tries: enough to fill the engine's lanes.
const BATCH: usize = 16;

/// A diagnosis under way.
pub(crate) struct Examination {
    puzzle: Grid,
    limit: u64,
    stage: Stage,
    pub(crate) diagnosis: Diagnosis,
}

/// What comes next, with the edits or the cells that it has yet to try.
enum Stage {
    Judge,
    Repairs(Vec<Mark>),
    RankRepairs(Ranking),
    Slips(Vec<Slip>),
    RankSlips(Ranking),
    ExtraClues(Vec<Slip>),
    Conflict { kept: Grid, untried: Vec<Cell> },
    Omissions { untried: Vec<Mark>, found: Vec<Mark>, census: Box<Census> },
    RankOmissions { found: Vec<Mark>, ranking: Ranking },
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
            Stage::Repairs(untried) => self.try_repairs(untried),
            Stage::RankRepairs(ranking) => self.rank_repairs(ranking),
            Stage::Slips(untried) => self.try_slips(untried),
            Stage::RankSlips(ranking) => self.rank_slips(ranking),
            Stage::ExtraClues(untried) => self.try_extra_clues(untried),
            Stage::Conflict { kept, untried } => self.shrink_conflict(kept, untried),
            Stage::Omissions { untried, found, census } => {
                self.try_omissions(untried, found, census)
            }
            Stage::RankOmissions { found, ranking } => self.rank_omissions(found, ranking),
            Stage::Settle { settled, census } => self.add_clue(settled, &census),
            Stage::Done => return false,
        };
        true
    }

    fn judge(&mut self) -> Stage {
        let census = Box::new(Census::of(&self.puzzle, self.limit));
        self.diagnosis.count = census.solutions;
        match census.example {
            None => Stage::Repairs(edits::mistypings(&self.puzzle)),
            Some(solution) if census.solutions == 1 => {
                self.diagnosis.verdict = Verdict::Unique(solution);
                Stage::Done
            }
            Some(solution) => {
                self.diagnosis.open = ambiguity::open_cells(&self.puzzle, &solution, &census);
                let untried = ambiguity::omissions(&self.puzzle, &self.diagnosis.open, &census);
                Stage::Omissions { untried, found: Vec::new(), census }
            }
        }
    }

    fn try_repairs(&mut self, mut untried: Vec<Mark>) -> Stage {
        let edit = |mark: &Mark| with_clue(&self.puzzle, mark);
        self.diagnosis.repairs.extend(try_some(&mut untried, edit, is_unique));
        if !untried.is_empty() {
            Stage::Repairs(untried)
        } else if self.diagnosis.repairs.is_empty() {
            Stage::Slips(edits::misplacings(&self.puzzle))
        } else {
            Stage::RankRepairs(Ranking::default())
        }
    }

    fn rank_repairs(&mut self, mut ranking: Ranking) -> Stage {
        let weigh = |mark: &Mark| Likelihood::of(&with_clue(&self.puzzle, mark), &self.puzzle);
        let has_more = ranking.advance(&mut self.diagnosis.repairs, weigh);
        if has_more { Stage::RankRepairs(ranking) } else { Stage::Done }
    }

    fn try_slips(&mut self, mut untried: Vec<Slip>) -> Stage {
        let edit = |slip: &Slip| slip.mend(&self.puzzle);
        self.diagnosis.slips.extend(try_some(&mut untried, edit, is_unique));
        if !untried.is_empty() {
            Stage::Slips(untried)
        } else if self.diagnosis.slips.is_empty() {
            Stage::ExtraClues(edits::removals(&self.puzzle))
        } else {
            Stage::RankSlips(Ranking::default())
        }
    }

    fn rank_slips(&mut self, mut ranking: Ranking) -> Stage {
        let weigh = |slip: &Slip| Likelihood::of(&slip.mend(&self.puzzle), &self.puzzle);
        let has_more = ranking.advance(&mut self.diagnosis.slips, weigh);
        if has_more { Stage::RankSlips(ranking) } else { self.start_conflict() }
    }

    /// A removal that left exactly one solution would have shown up as a repair, so any will do.
    fn try_extra_clues(&mut self, mut untried: Vec<Slip>) -> Stage {
        let edit = |slip: &Slip| slip.mend(&self.puzzle);
        self.diagnosis.slips.extend(try_some(&mut untried, edit, |found| *found != Verdict::None));
        if untried.is_empty() { self.start_conflict() } else { Stage::ExtraClues(untried) }
    }

    fn start_conflict(&mut self) -> Stage {
        if let Some(clash) = self.diagnosis.clashes.first() {
            self.diagnosis.conflict = clash.cells[..2].to_vec();
            return Stage::Done;
        }
        let untried = self.puzzle.filled().map(|clue| clue.cell).collect();
        Stage::Conflict { kept: self.puzzle, untried }
    }

    /// Drops each clue without which there is still no solution.
    fn shrink_conflict(&mut self, kept: Grid, mut untried: Vec<Cell>) -> Stage {
        let Some(cell) = untried.pop() else {
            self.diagnosis.conflict = kept.filled().map(|clue| clue.cell).collect();
            return Stage::Done;
        };
        let without = kept.with(cell, None);
        let kept = if solve(&without) == Verdict::None { without } else { kept };
        Stage::Conflict { kept, untried }
    }

    /// Finds every clue that settles the grid by itself.
    fn try_omissions(
        &self,
        mut untried: Vec<Mark>,
        mut found: Vec<Mark>,
        census: Box<Census>,
    ) -> Stage {
        let edit = |mark: &Mark| with_clue(&self.puzzle, mark);
        found.extend(try_some(&mut untried, edit, is_unique));
        if !untried.is_empty() {
            return Stage::Omissions { untried, found, census };
        }
        // Only the most symmetric can win, so the rest are spared the weighing.
        let symmetry = |mark: &Mark| likelihood::symmetry(&edit(mark));
        let Some(best) = found.iter().map(symmetry).max() else {
            return Stage::Settle { settled: self.puzzle, census };
        };
        found.retain(|mark| symmetry(mark) == best);
        Stage::RankOmissions { found, ranking: Ranking::default() }
    }

    fn rank_omissions(&mut self, mut found: Vec<Mark>, mut ranking: Ranking) -> Stage {
        let weigh = |mark: &Mark| Likelihood::of(&with_clue(&self.puzzle, mark), &self.puzzle);
        if ranking.advance(&mut found, weigh) {
            return Stage::RankOmissions { found, ranking };
        }
        let settled = with_clue(&self.puzzle, &found[0]);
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

fn is_unique(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Unique(_))
}

/// Takes a batch from the front of `untried`, and returns those whose edited grids are `good`.
fn try_some<Edit>(
    untried: &mut Vec<Edit>,
    edit: impl Fn(&Edit) -> Grid,
    good: fn(&Verdict) -> bool,
) -> Vec<Edit> {
    let batch: Vec<Edit> = untried.drain(..untried.len().min(BATCH)).collect();
    let verdicts = solve_all(&batch.iter().map(edit).collect::<Vec<_>>());
    batch
        .into_iter()
        .zip(verdicts)
        .filter(|(_, verdict)| good(verdict))
        .map(|(edit, _)| edit)
        .collect()
}
