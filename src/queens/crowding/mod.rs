//! Proofs by counting that some queens can't be placed.
//!
//! Seventeen rows can't share sixteen columns, nor 32 queens the 31 diagonals of one colour. A
//! search would try every way to get that far. But each queen joins a line of one direction to a
//! line of another, and no two share a line. So for each two directions there must be a matching
//! with a square for every queen, and a largest matching is soon found.
//!
//! The numbers of the queens' diagonals also have a known sum, since those of their rows and
//! columns have. The diagonals that are left may all be too high for it, or too low.

mod matching;

use super::Square;
use super::lines::{LineSet, line_count, lines_through};
use matching::Matching;

// Directions, as `lines_through` orders them.
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const FALLING: usize = 2;
const RISING: usize = 3;

/// Rows and columns come first, since their matching thins the squares for the others.
const PAIRS: [[usize; 2]; 6] = [
    [ROWS, COLUMNS],
    [FALLING, RISING],
    [ROWS, FALLING],
    [ROWS, RISING],
    [COLUMNS, FALLING],
    [COLUMNS, RISING],
];

/// The search for a proof. Each item is one step of it, and says whether that found one.
pub(super) struct Crowding {
    n: usize,
    queens: usize,
    squares: Vec<Square>,
    pairs_matched: usize,
    stage: Stage,
}

enum Stage {
    NextPair,
    Match(Matching),
    Thin(Matching),
    Done,
}

impl Crowding {
    /// `squares` must lie in no more rows or columns than there are `queens` to place on them.
    pub(super) fn new(n: usize, queens: usize, squares: Vec<Square>) -> Self {
        Self { n, queens, squares, pairs_matched: 0, stage: Stage::NextPair }
    }

    /// Drops the squares that would leave some other row without a column. A square can take a
    /// column from its matched row only if that row can pass the loss on, round to the square's
    /// own.
    fn thin(&mut self, rows_to_columns: &Matching) {
        let n = self.n;
        let owner = |square: &Square| rows_to_columns.partner(lines_through(n, *square)[COLUMNS]);
        let mut leads_to = vec![LineSet::of_rows(n); n];
        for square in &self.squares {
            leads_to[square.row].insert(owner(square));
        }
        for via in 0..n {
            let onward = leads_to[via].clone();
            let reaching = leads_to.iter_mut().filter(|rows| rows.contains(via));
            reaching.for_each(|rows| rows.include(&onward));
        }
        self.squares.retain(|square| leads_to[owner(square)].contains(square.row));
    }

    fn has_sum_out_of_reach(&self) -> bool {
        let mut left = vec![[false; 4]; line_count(self.n)];
        for &square in &self.squares {
            for (direction, line) in lines_through(self.n, square).into_iter().enumerate() {
                left[line][direction] = true;
            }
        }
        let [rows, columns, falling, rising] = [ROWS, COLUMNS, FALLING, RISING]
            .map(|direction| Vec::from_iter((0..left.len()).filter(|&line| left[line][direction])));
        // Any way to pair off the rows and the columns gives the same sums.
        let queens = rows.iter().zip(columns).map(|(&row, line)| Square::new(row, line - self.n));
        [(FALLING, falling), (RISING, rising)].iter().any(|(direction, lines)| {
            let sum = queens.clone().map(|queen| lines_through(self.n, queen)[*direction]).sum();
            let lowest: usize = lines.iter().take(self.queens).sum();
            !(lowest..=lines.iter().rev().take(self.queens).sum()).contains(&sum)
        })
    }
}

impl Iterator for Crowding {
    type Item = bool;

    fn next(&mut self) -> Option<bool> {
        match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::NextPair => {
                let Some(&pair) = PAIRS.get(self.pairs_matched) else {
                    return Some(self.has_sum_out_of_reach());
                };
                self.stage = Stage::Match(Matching::new(self.n, &self.squares, pair));
            }
            Stage::Match(mut matching) if matching.len() < self.queens => {
                if !matching.advance() {
                    return Some(true);
                }
                self.stage = Stage::Match(matching);
            }
            Stage::Match(matching) => {
                self.pairs_matched += 1;
                self.stage =
                    if self.pairs_matched == 1 { Stage::Thin(matching) } else { Stage::NextPair };
            }
            Stage::Thin(matching) => {
                self.thin(&matching);
                self.stage = Stage::NextPair;
            }
            Stage::Done => return None,
        }
        Some(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::textbook;
    use crate::random::Random;

    #[test]
    fn it_rules_out_many_boards_but_none_that_has_a_layout() {
        let (mut random, mut ruled_out) = (Random::new(1), 0);
        for n in 1..=9 {
            let layouts: Vec<_> = textbook::layouts(n).collect();
            for _ in 0..300 {
                let (open, all) = (2 + random.below(5), 0..n * n);
                let all = all.map(|index| Square::new(index / n, index % n));
                let squares: Vec<_> = all.filter(|_| random.below(8) < open).collect();
                let is_open = |(row, &column)| squares.contains(&Square::new(row, column));
                let has_layout =
                    layouts.iter().any(|layout| layout.iter().enumerate().all(is_open));
                let is_crowded = Crowding::new(n, n, squares.clone()).any(|crowded| crowded);
                assert!(!(has_layout && is_crowded), "{squares:?}");
                ruled_out += usize::from(is_crowded);
            }
        }
        assert!(ruled_out > 1000, "{ruled_out}");
    }
}
