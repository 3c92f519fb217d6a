//! Every way to fill a few cells.
//!
//! For each candidate there is a row of bits, with one for each way that uses it. So what is left
//! after some candidates have gone takes a few words to tell, however the ways were found.

use crate::bits::ones;
use crate::variants::solver::mask::Mask;

/// Some ways, as those words of a row that have any, each with its index.
pub(super) type Ways = Vec<(usize, u64)>;

pub(super) struct Table {
    /// The candidates that any way uses.
    used: Vec<Mask>,
    size: usize,
    all: Ways,
    rows: Vec<u64>,
}

impl Table {
    /// `ways` holds a digit for each of `count` cells, and then the next way.
    pub(super) fn new(ways: &[Mask], count: usize, size: usize) -> Self {
        let words = (ways.len() / count).div_ceil(64);
        let (mut used, mut rows) = (vec![0; count], vec![0; count * size * words]);
        let mut all: Ways = (0..words).map(|word| (word, 0)).collect();
        for (way, digits) in ways.chunks(count).enumerate() {
            all[way / 64].1 |= 1 << (way % 64);
            for (at, &digit) in digits.iter().enumerate() {
                used[at] |= digit;
                let row = at * size + digit.trailing_zeros() as usize;
                rows[row * words + way / 64] |= 1 << (way % 64);
            }
        }
        Self { used, size, all, rows }
    }

    pub(super) fn cost(&self) -> usize {
        self.used.len() * (8 + 2 * self.all.len())
    }

    /// Keeps the candidates of the ways that are left, and says whether any is.
    pub(super) fn narrow(&self, cells: &mut [Mask]) -> bool {
        let left = self.ways_left(cells);
        for (at, cell) in cells.iter_mut().enumerate() {
            let is_left = |&digit: &usize| {
                let row = self.row(at, digit);
                left.iter().any(|&(word, ways)| row[word] & ways != 0)
            };
            *cell = ones(*cell).filter(is_left).fold(0, |kept, digit| kept | 1 << digit);
        }
        cells[0] != 0
    }

    /// The ways that these candidates allow.
    pub(super) fn ways_left(&self, cells: &[Mask]) -> Ways {
        let mut left = self.all.clone();
        for (at, cell) in cells.iter().enumerate() {
            for digit in ones(self.used[at] & !cell) {
                let gone = self.row(at, digit);
                left.retain_mut(|(word, ways)| {
                    *ways &= !gone[*word];
                    *ways != 0
                });
            }
        }
        left
    }

    /// Whether each of the ways has the digit at one of these places.
    pub(super) fn always_has(&self, ways: &Ways, digit: Mask, places: &[usize]) -> bool {
        let row = |at| self.row(at, digit.trailing_zeros() as usize);
        ways.iter()
            .all(|&(word, ways)| places.iter().fold(ways, |ways, &at| ways & !row(at)[word]) == 0)
    }

    #[inline]
    fn row(&self, at: usize, digit: usize) -> &[u64] {
        &self.rows[(at * self.size + digit) * self.all.len()..][..self.all.len()]
    }
}
