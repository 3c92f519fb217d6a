//! New puzzles of a given level: make one at random and rate it, until one fits.

use super::{Level, Rating, Steps};
use crate::random::Random;
use crate::sudoku::minimal::{random_solution, thin_out};
use crate::sudoku::{Cell, Grid};

/// A motion of the grid that takes clues to clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Symmetry {
    /// The clues look the same upside down, as in most newspapers.
    #[default]
    HalfTurn,
    /// The clues are anywhere.
    None,
    /// The left side mirrors the right.
    Mirror,
    /// The clues mirror across the diagonal from the top left corner.
    Diagonal,
    /// The clues look the same from all four sides.
    QuarterTurn,
}

impl Symmetry {
    /// Every symmetry, the default first.
    pub const ALL: &[Self] =
        &[Self::HalfTurn, Self::None, Self::Mirror, Self::Diagonal, Self::QuarterTurn];

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::HalfTurn => (8 - row, 8 - column),
            Self::None => (row, column),
            Self::Mirror => (row, 8 - column),
            Self::Diagonal => (column, row),
            Self::QuarterTurn => (column, 8 - row),
        };
        Cell::from_index(row * 9 + column)
    }

    /// The cells that are clues along with `first`, and how many they are. It is `None` if one of
    /// them comes before `first`, so that each orbit is listed once.
    fn orbit(self, first: Cell) -> Option<([Cell; 4], usize)> {
        let (mut orbit, mut length) = ([first; 4], 1);
        let mut next = self.image(first);
        while next > first {
            orbit[length] = next;
            length += 1;
            next = self.image(next);
        }
        (next == first).then_some((orbit, length))
    }

    /// A random puzzle from which no orbit can be removed, and its solution.
    fn random_puzzle(self, random: &mut Random) -> (Grid, Grid) {
        let solution = random_solution(random);
        let mut order: Vec<Cell> = Cell::all().collect();
        random.shuffle(&mut order);
        let mut orbits = [([order[0]; 4], 0); 81];
        let mut groups = Vec::new();
        for (&cell, slot) in order.iter().zip(&mut orbits) {
            if let Some(orbit) = self.orbit(cell) {
                *slot = orbit;
                groups.push(&slot.0[..orbit.1]);
            }
        }
        (thin_out(&solution, &groups), solution)
    }
}

/// A puzzle with exactly one solution, which needs no trial and error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub clues: Grid,
    /// Its solution.
    pub solution: Grid,
    /// Its rating, which lies in the level that was asked for.
    pub rating: Rating,
}

/// A random puzzle of this level. The same arguments give the same puzzle on every platform.
///
/// ```
/// use ninequeens::sudoku::logic::{Level, Symmetry, generate};
///
/// let puzzle = generate(Level::Medium, Symmetry::HalfTurn, 7);
/// assert_eq!(puzzle.rating.level(), Level::Medium);
/// ```
pub fn generate(level: Level, symmetry: Symmetry, seed: u64) -> Generated {
    let mut generator = Generator::new(level, symmetry, seed);
    loop {
        if let Some(puzzle) = generator.advance() {
            return puzzle;
        }
    }
}

/// [`generate`], in small units of work, for callers that must stay responsive.
pub struct Generator {
    level: Level,
    symmetry: Symmetry,
    random: Random,
    /// The clues and the solution that are being rated.
    attempt: Option<(Grid, Grid, Steps)>,
}

impl Generator {
    /// Does no work yet.
    pub fn new(level: Level, symmetry: Symmetry, seed: u64) -> Self {
        Self { level, symmetry, random: Random::new(seed), attempt: None }
    }

    /// Makes a puzzle to try, or takes one step in rating it. Returns it once it is known to fit.
    pub fn advance(&mut self) -> Option<Generated> {
        let Some((clues, solution, steps)) = &mut self.attempt else {
            let (clues, solution) = self.symmetry.random_puzzle(&mut self.random);
            self.attempt = Some((clues, solution, Steps::new(&clues, solution)));
            return None;
        };
        if steps.advance_within(self.level) && !steps.rating().is_lower_bound() {
            return None;
        }
        let puzzle = Generated { clues: *clues, solution: *solution, rating: steps.rating() };
        let fits = steps.is_solved() && puzzle.rating.level() == self.level;
        self.attempt = None;
        fits.then_some(puzzle)
    }
}
