//! From what each cell looks like to what the grid says, and what is in doubt.
//!
//! The rules of Sudoku may choose between readings that the pixels support, and no further: a
//! misprint or a player's slip that is plain to see stays as it is. Whatever they change is doubtful.

mod author;
mod belief;
mod census;
mod figure;
mod ink;
mod manner;
mod print;
mod repair;

use self::belief::Belief;
pub(super) use self::census::Census;
use super::PhotoError;
use super::classify::Glance;
use super::patch::Patch;
use super::picture::Picture;
use crate::sudoku::{Cell, Digit, Grid};

/// A player's digit is this many times likelier to be the right one than any one wrong one.
const TRUST_IN_PLAYER: f32 = 250.0;

/// One misprint makes at most this many digits clash. More are likelier to be misread.
const MOST_CLASHES: usize = 4;

#[derive(Clone)]
pub(super) struct Decision {
    pub(super) clues: Grid,
    pub(super) entries: Grid,
    pub(super) doubtful: Vec<Cell>,
    /// Whether the clues have just one solution.
    pub(super) is_proper: bool,
}

pub(super) fn decide(
    picture: &Picture,
    patches: &[Patch],
    glances: &[Glance],
) -> Result<Decision, PhotoError> {
    let census = Census::of(glances, 9);
    if !census.is_readable() {
        return Err(PhotoError::NoDigits);
    }
    let beliefs = belief::beliefs(picture, patches, glances);
    let seen = belief::likeliest_clues(&beliefs);
    let (clues, solution) = repair::nearest_proper(&seen, &beliefs)
        .map_or((seen, None), |(clues, solution)| (clues, Some(solution)));
    let clashing = clashes(&beliefs);
    let blank_odds = blank_odds(&clues, &beliefs);

    let (mut entries, mut doubtful) = (Grid::EMPTY, Vec::new());
    for (cell, belief) in Cell::all().zip(&beliefs) {
        let least = match (solution, clashing.contains(&cell)) {
            // A proper puzzle vouches for its clues, since a misread one seldom leaves it so.
            (Some(_), _) => 0.85,
            (None, false) => 0.98,
            (None, true) if clashing.len() <= MOST_CLASHES => 0.9995,
            (None, true) => f32::INFINITY,
        };
        let clue = clues.get(cell);
        let mut is_sure = clue == seen.get(cell) && belief.clues()[value(clue)] >= least;
        if clue.is_some() {
            // It can't vouch for who wrote them: a player's right digit makes as good a clue.
            is_sure &= belief.strangeness < 0.9 && belief.by_player < 0.01;
        } else {
            let right = solution.and_then(|solution| solution.get(cell));
            let (entry, is_entry_sure) = entry(belief, right, blank_odds);
            entries.set(cell, entry);
            is_sure &= is_entry_sure;
        }
        doubtful.extend((!is_sure).then_some(cell));
    }
    // A table of figures is mostly doubts, and so is a grid that is cut wrongly.
    if solution.is_none() && 2 * doubtful.len() > census.digits {
        return Err(PhotoError::NoDigits);
    }
    Ok(Decision { clues, entries, doubtful, is_proper: solution.is_some() })
}

/// The cells whose likeliest digit is that of a peer too.
fn clashes(beliefs: &[Belief]) -> Vec<Cell> {
    let digit = |cell: Cell| beliefs[cell.index()].value();
    let is_repeated = |&cell: &Cell| cell.peers().any(|peer| digit(peer) == digit(cell));
    Cell::all().filter(|&cell| digit(cell) != 0).filter(is_repeated).collect()
}

/// How much commoner blanks are than entries. A faint mark is a smudge in a grid that nobody has
/// played, and a digit in one that is full.
fn blank_odds(clues: &Grid, beliefs: &[Belief]) -> f32 {
    let open = Cell::all().zip(beliefs).filter(|&(cell, _)| clues.get(cell).is_none());
    let (blanks, entries) = open.fold((1.0, 0.0), |(blanks, entries), (_, belief)| {
        let blank = belief.values[0];
        (blanks + blank, entries + f32::from(belief.values[belief.value()] > 0.99 && blank < 0.5))
    });
    blanks / (entries * entries / (entries + 2.0) + 0.1)
}

/// The player's digit in a cell that has no clue, and whether it is sure.
fn entry(belief: &Belief, right: Option<Digit>, blank_odds: f32) -> (Option<Digit>, bool) {
    let mut odds = belief.values;
    odds[0] *= blank_odds;
    let seen = likeliest(&odds);
    let is_wrong = |digit: usize| right.is_some() && digit != 0 && digit != value(right);
    (1..=9).filter(|&digit| is_wrong(digit)).for_each(|digit| odds[digit] /= TRUST_IN_PLAYER);
    let best = likeliest(&odds);
    // To tell a player that a right digit is wrong is worse than to ask.
    let least = if is_wrong(best) { 0.99 } else { 0.85 };
    let is_plain = best == seen && odds[best] >= least * odds.iter().sum::<f32>();
    let is_expected = best != 0 && best == value(right);
    (Digit::new(best as u8), is_plain && (belief.strangeness < 0.9 || is_expected))
}

fn likeliest(odds: &[f32; 10]) -> usize {
    (0..10).max_by(|&a, &b| odds[a].total_cmp(&odds[b])).unwrap_or(0)
}

fn value(digit: Option<Digit>) -> usize {
    digit.map_or(0, |digit| digit.get() as usize)
}
