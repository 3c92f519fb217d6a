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
    /// Room for what a sweep works out about each triad.
    pub(super) present: Triads<S>,
    pub(super) unlocked: Triads<S>,
}

pub(super) type Vector<S> = <S as Simd>::u16s;
pub(super) type Boards<S> = [[Vector<S>; 9]; 9];
pub(super) type Triads<S> = [[Vector<S>; 3]; 9];

impl<S: Simd> Lanes<S> {
    pub(super) const COUNT: usize = S::u16s::LEN;

    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = Vector::<S>::splat(simd, 0);
        let (cells, triads) = ([[zero; 9]; 9], [[zero; 3]; 9]);
        Self { simd, cells, transposed: cells, present: triads, unlocked: triads }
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
