use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8};

use crate::kernel::unroll;
use crate::sudoku::{Cell, Digits, Grid};

/// The digits that each cell may still take, as the bits of [`Digits`]. A clue is a cell with one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidates(pub(super) [u16; 81]);

impl Candidates {
    /// The clues of `grid`, and every digit in its empty cells.
    pub(crate) fn of(grid: &Grid) -> Self {
        dispatch!(Level::new(), simd => Self::widen(simd, grid.values()))
    }

    #[inline(always)]
    fn widen<S: Simd>(simd: S, values: &[u8; 81]) -> Self {
        let low = u8x16::load_array(simd, [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        let high = u8x16::load_array(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        let mut cells = [0; 81];
        unroll!(start in [0, 16, 32, 48, 64, 65] => {
            let values = u8x16::from_slice(simd, &values[start..start + 16]);
            let (first, second) = low.swizzle_dyn(values).interleave(high.swizzle_dyn(values));
            first.bitcast::<u16x8<S>>().store_slice(&mut cells[start..start + 8]);
            second.bitcast::<u16x8<S>>().store_slice(&mut cells[start + 8..start + 16]);
        });
        Self(cells)
    }

    /// The grid of a board whose cells each have exactly one candidate.
    #[inline(always)]
    pub(super) fn solution<S: Simd>(&self, simd: S) -> Grid {
        let mut values = [0; 81];
        unroll!(start in [0, 16, 32, 48, 64, 65] => {
            // A digit is one more than the number of bits below its own, and those fit a byte.
            let [first, second] = unroll!(half in [start, start + 8] => {
                (u16x8::from_slice(simd, &self.0[half..half + 8]) - 1).bitcast::<u8x16<S>>()
            });
            (first.unzip_low(second).count_ones() + 1).store_slice(&mut values[start..start + 16]);
        });
        Grid::from_values(values)
    }

    /// The same, outside a kernel.
    pub(super) fn grid(&self) -> Grid {
        dispatch!(Level::new(), simd => self.solution(simd))
    }

    pub(super) fn solved_cells(&self) -> usize {
        self.0.iter().filter(|digits| digits.is_power_of_two()).count()
    }

    /// Adds the candidates of `other`.
    pub(super) fn include(&mut self, other: &Self) {
        for (digits, more) in self.0.iter_mut().zip(other.0) {
            *digits |= more;
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> Digits {
        Digits::from_bits(self.0[cell.index()])
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, cell: Cell, digits: Digits) {
        self.0[cell.index()] = digits.bits();
    }
}
