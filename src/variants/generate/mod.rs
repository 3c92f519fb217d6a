//! New puzzles: fill a grid, draw the rules that it happens to obey, and take away clues for as
//! long as it stays the only solution.

mod cages;
mod clues;
mod jigsaw;
mod levels;
mod lines;
mod marks;

use std::ops::RangeInclusive;

use super::problem::Problem;
use super::rules::{AntiKnight, Diagonal, Direction};
use super::work::{Progress, finish};
use super::{Regions, Rule, SIZES, Variant, VariantError};
use crate::message::Message;
use crate::random::Random;
use crate::sudoku::logic::Level;

/// A family of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Clues alone. At a prime size, which has no boxes, it is a Latin square.
    Classic,
    /// Both diagonals hold each digit once.
    Diagonal,
    /// Irregular regions.
    Jigsaw,
    /// Cages that cover the grid, and no clues but those that a level needs.
    Killer,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
    /// Every Kropki dot.
    Kropki,
    /// A sandwich sum for each row and column.
    Sandwich,
    /// Cells a knight's move apart differ.
    AntiKnight,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Diagonal,
        Self::Jigsaw,
        Self::Killer,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Sandwich,
        Self::AntiKnight,
    ];

    /// Its name in JavaScript, such as `"anti-knight"`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Diagonal => "diagonal",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Sandwich => "sandwich",
            Self::AntiKnight => "anti-knight",
        }
    }

    /// The sizes at which it can be made.
    pub fn sizes(self) -> RangeInclusive<usize> {
        // Past these, filling a jigsaw or proving a killer takes too long.
        match self {
            Self::Jigsaw => *SIZES.start()..=16,
            Self::Killer => *SIZES.start()..=20,
            _ => SIZES,
        }
    }
}

/// A new puzzle, and its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Variant,
    /// Each cell's digit.
    pub solution: Vec<u8>,
    /// That of its hardest step, if a level was asked for.
    pub level: Option<Level>,
}

/// A puzzle with exactly one solution, and as few clues as will do. A seed gives the same one on
/// every machine, though not in every release.
///
/// ```
/// use ninequeens::variants::{Kind, Verdict, generate, solve};
///
/// let killer = generate(Kind::Killer, 6, 1)?;
/// assert_eq!(killer.puzzle.clues, [0; 36]);
/// assert_eq!(solve(&killer.puzzle)?, Verdict::Unique(killer.solution));
/// # Ok::<(), ninequeens::variants::VariantError>(())
/// ```
pub fn generate(kind: Kind, size: usize, seed: u64) -> Result<Generated, VariantError> {
    Ok(finish(Generator::new(kind, size, seed)?.run(&Progress::default())))
}

/// A puzzle whose hardest [step](super::logic) is of this level. Small grids, and those that their
/// rules all but settle, have none of the higher levels: then it is the hardest that was found.
///
/// ```
/// use ninequeens::sudoku::logic::Level;
/// use ninequeens::variants::{Kind, generate_at_level};
///
/// assert_eq!(generate_at_level(Kind::Thermo, 6, Level::Easy, 1)?.level, Some(Level::Easy));
/// # Ok::<(), ninequeens::variants::VariantError>(())
/// ```
pub fn generate_at_level(
    kind: Kind,
    size: usize,
    level: Level,
    seed: u64,
) -> Result<Generated, VariantError> {
    Ok(finish(Generator::new(kind, size, seed)?.run_at(level, &Progress::default())))
}

/// The effort, for each cell, after which a grid that won't fill is dropped for another.
const FILLING_EFFORT: u64 = 40_000;

pub(crate) struct Generator {
    kind: Kind,
    size: usize,
    random: Random,
}

impl Generator {
    pub(crate) fn new(kind: Kind, size: usize, seed: u64) -> Result<Self, VariantError> {
        if !SIZES.contains(&size) {
            return Err(VariantError::bad_size());
        } else if !kind.sizes().contains(&size) {
            let message = Message::new("variant-kind-size").with("kind", kind.id());
            return Err(VariantError::limit(message.with("most", *kind.sizes().end())));
        }
        Ok(Self { kind, size, random: Random::new(seed) })
    }

    pub(crate) async fn run(&mut self, progress: &Progress) -> Generated {
        loop {
            if let Some(generated) = self.attempt(progress).await {
                return generated;
            }
        }
    }

    async fn attempt(&mut self, progress: &Progress) -> Option<Generated> {
        let mut puzzle = self.empty_grid();
        let problem = checked(&puzzle);
        let mut search = problem.search().await;
        search.shuffle(Random::new(self.random.below(1 << 31) as u64));
        let mut solution =
            search.find_within(FILLING_EFFORT * puzzle.clues.len() as u64).await.ok()??;
        let (geometry, random) = (problem.geometry, &mut self.random);
        match self.kind {
            Kind::Killer => {
                puzzle.rules = cages::killer(&geometry, &solution, random).await?;
                return Some(Generated { puzzle, solution, level: None });
            }
            Kind::Thermo => puzzle.rules = lines::thermos(&geometry, &solution, random).await?,
            Kind::Arrow => puzzle.rules = lines::arrows(&geometry, &solution, random).await?,
            Kind::Kropki => puzzle.rules = marks::dots(&geometry, &solution),
            Kind::Sandwich => puzzle.rules = marks::sandwiches(&geometry, &solution),
            Kind::Jigsaw => {
                (puzzle.regions, solution) = jigsaw::scramble(self.size, solution, random).await?
            }
            Kind::Classic | Kind::Diagonal | Kind::AntiKnight => {}
        }
        clues::thin(&mut puzzle, &solution, random, progress).await;
        Some(Generated { puzzle, solution, level: None })
    }

    /// With the regions and the rules that the solution must be made to obey.
    fn empty_grid(&self) -> Variant {
        let mut puzzle = Variant::new(self.size);
        match self.kind {
            Kind::Diagonal => {
                let diagonal = |direction| Rule::Diagonal(Diagonal { direction });
                puzzle.rules.extend([Direction::Down, Direction::Up].map(diagonal));
            }
            Kind::AntiKnight => puzzle.rules.push(Rule::AntiKnight(AntiKnight)),
            Kind::Jigsaw => puzzle.regions = Regions::Custom(jigsaw::compact(self.size)),
            _ => {}
        }
        puzzle
    }
}

fn checked(puzzle: &Variant) -> Problem<'_> {
    Problem::new(puzzle).expect("we draw only what is well formed")
}
