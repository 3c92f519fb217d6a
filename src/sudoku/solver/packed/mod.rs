//! One board in nine vectors, for the searches that follow a single line of guesses.
//!
//! A vector holds the same cell of all nine boxes: a lane for each band, and in that lane ten bits
//! for each stack, which are the cell's nine candidates under a guard bit. So the three cells of a
//! triad are in three vectors, and the boxes in line with a box are a shift or a shuffle away.

mod deduce;
mod fields;

use fearless_simd::{Level, dispatch, prelude::*, u32x4};

use super::Candidates;
use crate::kernel::unroll;
use crate::sudoku::{Cell, Digits};
pub(super) use deduce::Deduction;
use fields::{FIELD, empty, without_lowest};

/// By a cell's place in its box, and then by band. The spare lane repeats the first.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Packed([[u32; 4]; 9]);

impl Packed {
    pub(super) fn of(board: &Candidates) -> Self {
        Self(unroll!(place in 0..9 => unroll!(band in [0, 1, 2, 0] => {
            let [a, b, c] = unroll!(stack in 0..3 => board.0[index(place, band, stack)]);
            u32::from(a) | u32::from(b) << FIELD | u32::from(c) << (2 * FIELD)
        })))
    }

    pub(super) fn candidates(&self) -> Candidates {
        let mut board = Candidates([0; 81]);
        unroll!(place in 0..9 => unroll!(band in 0..3 => unroll!(stack in 0..3 => {
            let field = self.0[place][band] >> (FIELD * stack as u32);
            board.0[index(place, band, stack)] = field as u16 & Digits::ALL.bits();
        })));
        board
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: Cell) -> Digits {
        let (place, band, shift) = locate(cell);
        Digits::from_bits((self.0[place][band] >> shift) as u16) & Digits::ALL
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, cell: Cell, digits: Digits) {
        let (place, band, shift) = locate(cell);
        let lanes = &mut self.0[place];
        lanes[band] &= !(u32::from(digits.bits()) << shift);
        lanes[3] = lanes[0];
    }

    /// Gives the board with the lowest candidate of `cell` in place, and strikes it from this one.
    #[inline(always)]
    pub(super) fn split(&mut self, cell: Cell) -> Self {
        let lowest = self.get(cell).lowest();
        let mut guessed = *self;
        guessed.remove(cell, !lowest);
        self.remove(cell, lowest);
        guessed
    }

    /// Applies singles, pointing and claiming, until `idle_rounds` rounds in a row solve no cell.
    pub(super) fn deduce(&mut self, idle_rounds: u32) -> Deduction {
        dispatch!(Level::new(), simd => deduce::run(simd, &mut self.0, idle_rounds))
    }

    /// One of the open cells that have the fewest candidates. There must be an open cell.
    pub(super) fn tightest_cell(&self) -> Cell {
        dispatch!(Level::new(), simd => {
            let cells = unroll!(place in 0..9 => u32x4::load_array_ref(simd, &self.0[place]));
            let mut rest = unroll!(place in 0..9 => without_lowest(cells[place]));
            loop {
                // The cells whose last candidate goes now, as a bit for each place in each field.
                let mut emptied = u32x4::splat(simd, 0);
                unroll!(place in 0..9 => {
                    let fewer = without_lowest(rest[place]);
                    emptied |= (empty(fewer) ^ empty(rest[place])) >> (9 - place as u32);
                    rest[place] = fewer;
                });
                let band = emptied.simd_ne(0).to_bitmask().trailing_zeros() as usize;
                if band < 3 {
                    let bit = emptied.to_array()[band].trailing_zeros();
                    let (place, stack) = (bit % FIELD, bit / FIELD);
                    return Cell::from_index(index(place as usize, band, stack as usize));
                }
            }
        })
    }
}

#[inline(always)]
const fn index(place: usize, band: usize, stack: usize) -> usize {
    (band * 3 + place / 3) * 9 + stack * 3 + place % 3
}

/// The vector, the lane and the shift of a cell.
#[inline(always)]
fn locate(cell: Cell) -> (usize, usize, u32) {
    let (row, column) = (cell.row(), cell.column());
    (row % 3 * 3 + column % 3, row / 3, FIELD * (column / 3) as u32)
}
