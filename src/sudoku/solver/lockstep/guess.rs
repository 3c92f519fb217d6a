//! Where to guess.
//!
//! Among the cells with the fewest candidates, take the one that would disturb the most peers:
//! those that share its digits, and above all those that have only one other, since they set off
//! a chain. On hard puzzles that spares over half the guesses of taking the first such cell.
//!
//! A well-filled board that has met few dead ends most likely has many solutions. There the guess
//! that gets furthest is in a cell with more candidates, and scoring would not pay for itself.

use fearless_simd::{i16x8, prelude::*, u8x16, u16x8};

use super::Candidates;
use crate::bits::ones;
use crate::kernel::{kernel, unroll};
use crate::sudoku::Cell;
use crate::sudoku::cells::peer_bits;

/// How many cells a well-filled board has solved.
const WELL_FILLED: u32 = 33;

/// A bit for each cell. Scoring counts bits more than it combines them, so these are plain words,
/// where [`Cells`](crate::sudoku::Cells) would in wasm be a vector to take apart for each count.
type Bits = u128;

static PEERS: [Bits; 81] = {
    let mut peers = [0; 81];
    let mut index = 0;
    while index < 81 {
        peers[index] = peer_bits(Cell::from_index(index));
        index += 1;
    }
    peers
};

/// The cells for which `$test` holds, given a test of sixteen at a time.
macro_rules! cells_where {
    ($chunk:ident => $test:expr) => {{
        let [a, b, c, d, e] = unroll!($chunk in [0, 1, 2, 3, 4] => $test.to_bitmask());
        Bits::from(a | b << 16 | c << 32 | d << 48) | Bits::from(e) << 64
    }};
}

/// A quick guess, if `board` is well filled. It must have an open cell.
#[inline(never)]
pub(super) fn in_haste<S: Simd>(simd: S, board: &Candidates) -> Option<Cell> {
    kernel!(simd, {
        let without_lowest =
            |cells: [i16x8<S>; 2]| unroll!(i in [0, 1] => cells[i] & (cells[i] - 1));
        let empty = |cells: [i16x8<S>; 2]| cells[0].saturating_narrow(cells[1]).simd_eq(0);
        let rest = unroll!(start in [0, 16, 32, 48, 64] => {
            without_lowest(unroll!(half in [start, start + 8] => {
                u16x8::from_slice(simd, &board.0[half..half + 8]).bitcast()
            }))
        });
        let solved = cells_where!(i => empty(rest[i]));
        let narrow = cells_where!(i => empty(without_lowest(rest[i])));
        let passed_over = if narrow.count_ones() < 80 { narrow } else { solved };
        let cell = Cell::from_index(passed_over.trailing_ones() as usize);
        (solved.count_ones() >= WELL_FILLED).then_some(cell)
    })
}

/// `board` must have a cell with several candidates.
#[inline(never)]
pub(super) fn choose<S: Simd>(simd: S, board: &Candidates) -> Cell {
    kernel!(simd, {
        // A byte for each cell's digits up to 8, and one for its 9. The last cell is left out,
        // since 80 fill five vectors.
        let bytes = unroll!(start in [0, 16, 32, 48, 64] => {
            let [first, second] = unroll!(half in [start, start + 8] => {
                u16x8::from_slice(simd, &board.0[half..half + 8]).bitcast::<u8x16<S>>()
            });
            first.deinterleave(second)
        });
        let counts = unroll!(i in [0, 1, 2, 3, 4] => bytes[i].0.count_ones() + bytes[i].1);
        let pairs = cells_where!(i => counts[i].simd_eq(2));
        let choices = if pairs == 0 { cells_where!(i => counts[i].simd_eq(3)) } else { pairs };
        let allowing = unroll!(digit in 0..9 => cells_where!(i => match digit {
            8 => bytes[i].1.simd_eq(1),
            _ => (!bytes[i].0 & 1 << (digit % 8)).simd_eq(0),
        }));
        best_of(choices, board, &allowing, pairs)
    })
}

#[inline(always)]
fn best_of(choices: Bits, board: &Candidates, allowing: &[Bits; 9], pairs: Bits) -> Cell {
    let mut best = 0;
    unroll!(word in [0, 1] => for bit in ones((choices >> (word * 64)) as u64) {
        let index = word * 64 + bit;
        let digits = board.0[index];
        let lowest = allowing[digits.trailing_zeros() as usize] & PEERS[index];
        let highest = allowing[digits.ilog2() as usize] & PEERS[index];
        let (either, both) = (lowest | highest, lowest & highest);
        let score = 2 * either.count_ones() + both.count_ones() + 5 * (either & pairs).count_ones();
        best = best.max((score as usize) << 7 | index);
    });
    if best == 0 {
        best = board.0.iter().position(|digits| digits.count_ones() > 1).unwrap_or(0);
    }
    Cell::from_index(best % 128)
}
