//! From what each cell looks like to what the grid says, and what is in doubt.
//!
//! The rules of Sudoku may choose between readings that the pixels support, and no further: a
//! misprint or a player's slip that is plain to see stays as it is. Whatever they change is doubtful.

mod author;
mod figure;
mod ink;
mod repair;

use self::author::Writing;
use self::figure::Figure;
use self::ink::Ink;
use super::PhotoError;
use super::classify::Glance;
use super::patch::Patch;
use super::picture::Picture;
use crate::sudoku::{Cell, Digit, Grid};

/// Fewer digits than this are taken for stray marks.
const FEWEST_DIGITS: usize = 8;

/// A player's digit is this many times likelier to be the right one than any one wrong one.
const TRUST_IN_PLAYER: f32 = 100.0;

pub(super) struct Decision {
    pub(super) clues: Grid,
    pub(super) entries: Grid,
    pub(super) doubtful: Vec<Cell>,
    /// Whether the clues have just one solution.
    pub(super) is_proper: bool,
}

/// What one cell may hold.
#[derive(Clone, Copy, Debug)]
struct Belief {
    /// The probabilities of a blank, and of each digit.
    values: [f32; 10],
    /// The probability that a digit here is the player's.
    by_player: f32,
    /// The probability that it is something else altogether.
    strangeness: f32,
}

impl Belief {
    fn value(&self) -> usize {
        likeliest(&self.values)
    }

    /// The probabilities of no clue, and of each digit as a clue.
    fn clues(&self) -> [f32; 10] {
        let mut clues = self.values.map(|probability| probability * (1.0 - self.by_player));
        clues[0] += self.by_player;
        clues
    }
}

/// Whether a grid of another `size` has digits with gaps between, as no chessboard or full table
/// does. They may lie any way up.
pub(super) fn is_puzzle(glances: &[Glance], size: usize) -> bool {
    let count = |is_so: fn(&Glance) -> bool| glances.iter().filter(|glance| is_so(glance)).count();
    let (blanks, others) = (count(|glance| glance.blank() > 0.5), count(is_other));
    let digits = glances.len() - blanks - others;
    // Past 9, there are letters or longer numbers too.
    let most_others = if size > 9 { 2 * digits } else { digits / 6 };
    6 * (digits + others) >= glances.len() && 4 * blanks >= glances.len() && others <= most_others
}

fn is_other(glance: &Glance) -> bool {
    glance.other() >= 0.5
}

fn is_digit(glance: &Glance) -> bool {
    !is_other(glance) && likeliest(&glance.values()) != 0
}

pub(super) fn decide(
    picture: &Picture,
    patches: &[Patch],
    glances: &[Glance],
) -> Result<Decision, PhotoError> {
    let digits = glances.iter().filter(|glance| is_digit(glance)).count();
    let others = glances.iter().filter(|glance| is_other(glance)).count();
    if digits < FEWEST_DIGITS || others > 1 + digits / 8 {
        return Err(PhotoError::NoDigits);
    }
    let beliefs = beliefs(picture, patches, glances);
    let seen = grid(|cell| likeliest(&beliefs[cell.index()].clues()));
    let (clues, solution) = repair::nearest_proper(&seen, &beliefs)
        .map_or((seen, None), |(clues, solution)| (clues, Some(solution)));
    let clashes = |cell: Cell| {
        clues.get(cell).is_some() && cell.peers().any(|peer| clues.get(peer) == clues.get(cell))
    };
    if 2 * Cell::all().filter(|&cell| clashes(cell)).count() > clues.filled().count() {
        return Err(PhotoError::NoDigits);
    }

    let mut decision = Decision {
        clues,
        entries: Grid::EMPTY,
        doubtful: Vec::new(),
        is_proper: solution.is_some(),
    };
    for (cell, belief) in Cell::all().zip(&beliefs) {
        // A proper puzzle vouches for its clues, since a misread one seldom leaves it so.
        let least = if solution.is_some() {
            0.85
        } else if clashes(cell) {
            0.9995
        } else {
            0.98
        };
        let clue = value(clues.get(cell));
        let mut is_sure = clues.get(cell) == seen.get(cell) && belief.clues()[clue] >= least;
        if clue == 0 {
            let (entry, is_entry_sure) =
                entry(belief, solution.and_then(|solution| solution.get(cell)));
            decision.entries.set(cell, entry);
            is_sure &= is_entry_sure;
        } else {
            is_sure &= belief.strangeness < 0.9;
        }
        decision.doubtful.extend((!is_sure).then_some(cell));
    }
    Ok(decision)
}

fn beliefs(picture: &Picture, patches: &[Patch], glances: &[Glance]) -> Vec<Belief> {
    let belief = |glance: &Glance| Belief {
        values: glance.values(),
        by_player: probability(glance.handwritten),
        strangeness: glance.strangeness(),
    };
    let mut beliefs: Vec<Belief> = glances.iter().map(belief).collect();
    let written: Vec<usize> = (0..81).filter(|&cell| beliefs[cell].value() != 0).collect();
    let writing = |&cell: &usize| Writing {
        ink: Ink::of(&patches[cell], picture),
        figure: Figure::of(&patches[cell]),
        handwritten: glances[cell].handwritten,
    };
    let writings: Vec<Writing> = written.iter().map(writing).collect();
    for (&cell, odds) in written.iter().zip(author::player_odds(&writings)) {
        beliefs[cell].by_player = probability(odds);
    }
    beliefs
}

/// The player's digit in a cell that has no clue, and whether it is sure.
fn entry(belief: &Belief, right: Option<Digit>) -> (Option<Digit>, bool) {
    let mut odds = belief.values;
    if right.is_some() {
        (1..=9)
            .filter(|&digit| digit != value(right))
            .for_each(|digit| odds[digit] /= TRUST_IN_PLAYER);
    }
    let best = likeliest(&odds);
    let is_plain = best == belief.value() && odds[best] >= 0.85 * odds.iter().sum::<f32>();
    (
        Digit::new(best as u8),
        is_plain && (belief.strangeness < 0.9 || best != 0 && best == value(right)),
    )
}

fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn likeliest(odds: &[f32; 10]) -> usize {
    (0..10).max_by(|&a, &b| odds[a].total_cmp(&odds[b])).unwrap_or(0)
}

fn value(digit: Option<Digit>) -> usize {
    digit.map_or(0, |digit| digit.get() as usize)
}

fn grid(value: impl Fn(Cell) -> usize) -> Grid {
    Cell::all().fold(Grid::EMPTY, |grid, cell| grid.with(cell, Digit::new(value(cell) as u8)))
}
