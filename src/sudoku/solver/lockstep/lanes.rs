use fearless_simd::prelude::*;

use super::Candidates;
use crate::kernel::unroll;
use crate::sudoku::{Cell, Digits};

/// As many boards as a vector has lanes: one vector for each cell, by rows.
pub(super) struct Lanes<S: Simd> {
    pub(super) simd: S,
    pub(super) cells: Boards<S>,
    /// Room for the same boards by columns.
    pub(super) transposed: Boards<S>,
    /// Room for what a sweep works out about each band.
    pub(super) triads: [Triads<S>; 3],
}

pub(super) type Vector<S> = <S as Simd>::u16s;
pub(super) type Boards<S> = [[Vector<S>; 9]; 9];
pub(super) type Band<S> = [[Vector<S>; 9]; 3];

/// Sets of digits for the triads of a band, by row and box.
#[derive(Clone, Copy)]
pub(super) struct Triads<S: Simd> {
    pub(super) present: [[Vector<S>; 3]; 3],
    pub(super) placed: [[Vector<S>; 3]; 3],
    pub(super) unlocked: [[Vector<S>; 3]; 3],
}

impl<S: Simd> Lanes<S> {
    pub(super) const COUNT: usize = S::u16s::LEN;

    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = Vector::<S>::splat(simd, 0);
        let (cells, sets) = ([[zero; 9]; 9], [[zero; 3]; 3]);
        let triads = [Triads { present: sets, placed: sets, unlocked: sets }; 3];
        Self { simd, cells, transposed: cells, triads }
    }

    #[inline(never)]
    pub(super) fn load(&mut self, lane: usize, board: &Candidates) {
        let lane = lane % Self::COUNT;
        unroll!(row in 0..9 => unroll!(column in 0..9 => {
            self.cells[row][column].as_mut_slice()[lane] = board.0[row * 9 + column];
        }));
    }

    #[inline(never)]
    pub(super) fn save(&self, lane: usize, board: &mut Candidates) {
        let lane = lane % Self::COUNT;
        unroll!(row in 0..9 => unroll!(column in 0..9 => {
            board.0[row * 9 + column] = self.cells[row][column].as_slice()[lane];
        }));
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, cell: Cell, digits: Digits) {
        self.cells.as_flattened_mut()[cell.index()].as_mut_slice()[lane] = digits.bits();
    }
}
