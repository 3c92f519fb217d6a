//! Deduction on a packed board, by the rule that the lanes use.
//!
//! A digit is locked into a triad when one of its cells has no other, or when the rest of the line
//! or of the box has no place for it. It then leaves the four triads in line with that one. Here
//! rows and columns are worked together, and a digit that is locked into both of a cell's triads
//! belongs in that cell.

use fearless_simd::{prelude::*, u32x4};

use super::fields::{DIGITS, GUARDS, LOWEST, all_if_empty, negated, other_bands, other_stacks};
use crate::kernel::unroll;

/// Where deduction left a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sudoku::solver) enum Deduction {
    Solved,
    Impossible,
    Stuck,
}

type Cells = [[u32; 4]; 9];
/// A set of digits for each of the three triads that cross a box one way.
type Triads<S> = [u32x4<S>; 3];

#[inline(always)]
pub(super) fn run<S: Simd>(simd: S, cells: &mut Cells, most_idle_rounds: u32) -> Deduction {
    let zero = u32x4::splat(simd, 0);
    let (mut solved_before, mut idle_rounds) = (zero, 0);
    loop {
        let Some([rows, columns]) = summarise(simd, cells) else { return Deduction::Impossible };
        let solved = columns.placed[0] | columns.placed[1] | columns.placed[2];
        if solved.simd_eq(DIGITS).all_true() {
            let is_valid = rows.has_no_repeat(other_stacks) && columns.has_no_repeat(other_bands);
            return if is_valid { Deduction::Solved } else { Deduction::Impossible };
        }
        idle_rounds = if solved.simd_eq(solved_before).all_true() { idle_rounds + 1 } else { 0 };
        if idle_rounds == most_idle_rounds {
            return Deduction::Stuck;
        }
        solved_before = solved;
        strike(simd, cells, &rows.locks(other_stacks), &columns.locks(other_bands));
    }
}

/// The digits that the triads allow, and those that are a cell's only candidate.
struct Summary<S: Simd> {
    present: Triads<S>,
    placed: Triads<S>,
}

/// The digits that must be in the triads, and those that can't.
struct Locks<S: Simd> {
    locked: Triads<S>,
    barred: Triads<S>,
}

/// The rows' triads and the columns', unless a cell is empty.
#[inline(always)]
fn summarise<S: Simd>(simd: S, cells: &Cells) -> Option<[Summary<S>; 2]> {
    let mut borrowed = u32x4::splat(simd, 0);
    let present = unroll!(place in 0..9 => u32x4::load_array_ref(simd, &cells[place]));
    let placed = unroll!(place in 0..9 => {
        // An empty cell borrows its guard bit.
        let less = present[place] - LOWEST;
        borrowed |= less;
        present[place] & all_if_empty(present[place] & less)
    });
    let rows =
        |cells: &[u32x4<S>; 9]| unroll!(i in [0, 3, 6] => cells[i] | cells[i + 1] | cells[i + 2]);
    let columns =
        |cells: &[u32x4<S>; 9]| unroll!(i in 0..3 => cells[i] | cells[i + 3] | cells[i + 6]);
    (borrowed & GUARDS).simd_eq(0).all_true().then_some([
        Summary { present: rows(&present), placed: rows(&placed) },
        Summary { present: columns(&present), placed: columns(&placed) },
    ])
}

impl<S: Simd> Summary<S> {
    #[inline(always)]
    fn locks(&self, in_line: impl Fn(u32x4<S>) -> u32x4<S>) -> Locks<S> {
        let in_box = |sets: &Triads<S>, triad: usize| sets[(triad + 1) % 3] | sets[(triad + 2) % 3];
        let locked = unroll!(triad in 0..3 => {
            let elsewhere = in_line(self.present[triad]) & in_box(&self.present, triad);
            self.placed[triad] | !elsewhere & DIGITS
        });
        let barred = unroll!(triad in 0..3 => in_line(locked[triad]) | in_box(&locked, triad));
        Locks { locked, barred }
    }

    /// Whether no line has a digit placed twice.
    #[inline(always)]
    fn has_no_repeat(&self, in_line: impl Fn(u32x4<S>) -> u32x4<S>) -> bool {
        let [a, b, c] = unroll!(triad in 0..3 => self.placed[triad] & in_line(self.placed[triad]));
        (a | b | c).simd_eq(0).all_true()
    }
}

/// The rows are left as a loop: unrolled, V8 interleaves them and runs out of registers.
#[inline(always)]
fn strike<S: Simd>(simd: S, cells: &mut Cells, rows: &Locks<S>, columns: &Locks<S>) {
    for (row, cells) in cells.as_chunks_mut::<3>().0.iter_mut().enumerate() {
        unroll!(column in 0..3 => {
            let forced = rows.locked[row] & columns.locked[column];
            // Of two digits that need the same cell, one is left with no place, which shows next.
            let allowed = all_if_empty(forced) | forced & negated(forced);
            let barred = rows.barred[row] | columns.barred[column];
            let cell = u32x4::load_array_ref(simd, &cells[column]);
            (cell & allowed & !barred).store_array(&mut cells[column]);
        });
    }
}
