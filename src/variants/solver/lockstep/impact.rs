//! Where to guess: in a cell with few digits, where guesses have had the most effect so far. It is
//! the impact-based search of Refalo (2004).

use super::plan::{Limit, MIRROR, Plan};
use super::{Cells, MOST_CELLS};

/// A guess that removes this many digits is as good as one that fails outright.
const FULL_IMPACT: f32 = 70.0;

/// An average is over this many guesses at most, so that it follows the search.
const MEMORY: f32 = 300.0;

/// One over the number of a cell's digits, or 0 if there is nothing to guess.
const NARROWNESS: [f32; 16] = {
    let (mut table, mut count) = ([0.0; 16], 2);
    while count < 16 {
        table[count] = 1.0 / count as f32;
        count += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
pub(super) struct Guess {
    pub(super) cell: u8,
    /// How many digits the board had in all. The search starts with a guess that had none.
    pub(super) digits_before: u16,
}

pub(super) struct Impacts {
    /// How much the rules bear on each cell.
    weights: [f32; MOST_CELLS],
    /// Each cell's average impact, times its weight. It starts high, so that every cell is tried.
    scores: [f32; MOST_CELLS],
    guesses: [f32; MOST_CELLS],
}

impl Impacts {
    pub(super) fn new(plan: &Plan) -> Self {
        let mut weights = [1.0; MOST_CELLS];
        let mut share = |cells: &[u8], among: usize| {
            cells
                .iter()
                .for_each(|&cell| weights[usize::from(cell % MIRROR)] += 1.5 / among as f32);
        };
        plan.arcs.iter().for_each(|arc| share(&[arc.to], 2));
        plan.sets.iter().for_each(|each| share(&each.cells, each.cells.len()));
        for Limit { groups, .. } in &plan.limits {
            groups
                .iter()
                .for_each(|group| share(group, 2 * groups.iter().map(Vec::len).sum::<usize>()));
        }
        Self { weights, scores: weights, guesses: [1.0; MOST_CELLS] }
    }

    /// Some cell must have several digits.
    pub(super) fn choose(&self, cells: &Cells) -> Guess {
        let (mut best, mut digits_before) = (0, 0);
        for (cell, digits) in cells.iter().enumerate() {
            let count = digits.count_ones();
            digits_before += count as u16;
            // Positive floats order as their bits do, which leaves room for the cell.
            let score = self.scores[cell] * NARROWNESS[count as usize % 16];
            best = best.max(score.to_bits() & !127 | cell as u32);
        }
        Guess { cell: best as u8 % 128, digits_before }
    }

    /// A guess left so many digits on the board, or none if it ended its branch.
    pub(super) fn note(&mut self, guess: Guess, digits_after: u16) {
        let Some(removed) =
            guess.digits_before.checked_sub(digits_after).filter(|&count| count > 0)
        else {
            return;
        };
        let (cell, impact) = (usize::from(guess.cell), (f32::from(removed) / FULL_IMPACT).min(1.0));
        self.guesses[cell] = (self.guesses[cell] + 1.0).min(MEMORY);
        self.scores[cell] += (impact * self.weights[cell] - self.scores[cell]) / self.guesses[cell];
    }
}
