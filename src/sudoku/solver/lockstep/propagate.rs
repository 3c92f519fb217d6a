//! Deduction, on every lane at once.
//!
//! A row and a box share three cells, a triad, and a band of three rows is a 3×3 table of triads.
//! A digit is *locked* into a triad when one of its cells has no other, or when the rest of the
//! row or of the box has no place for it. The digit then leaves the four triads in line with that
//! one, and if only one of the three cells allows it, that cell is solved. This one rule covers
//! naked and hidden singles, pointing and claiming. Triads are an idea from Tom Dillon's tdoku.
//!
//! A sweep works through the three bands and writes the boards out transposed, so that the next
//! sweep, with the same code, works on the columns. Its three stages are separate functions that
//! talk through memory: given one long expression, V8 spends more time spilling than computing.

use std::ops::BitOr;

use fearless_simd::prelude::*;

use super::lanes::{Band, Boards, Lanes, Triads, Vector};
use crate::kernel::{kernel, unroll};
use crate::sudoku::Digits;

/// Where a round of deduction left the boards, with a bit for each lane.
pub(super) struct Outcome {
    pub(super) solved: u64,
    pub(super) impossible: u64,
    /// Deduction has run dry, or nearly, and it is time to guess.
    pub(super) stuck: u64,
}

/// What the cells of a solution add up to, as bit masks. Candidates only ever leave, so the sum
/// also tells cheaply whether a sweep changed anything.
const SOLVED_SUM: u16 = 9 * Digits::ALL.bits();

/// One sweep along the rows, and one along the columns.
#[inline(always)]
pub(super) fn round<S: Simd>(lanes: &mut Lanes<S>) -> Outcome {
    let Lanes { simd, ref mut cells, ref mut transposed, ref mut triads } = *lanes;
    sweep(simd, cells, triads, transposed);
    sweep(simd, transposed, triads, cells);

    let sum_before = sum(simd, transposed);
    let (sum, least) = sum_and_least(simd, cells);
    let emptied = least.simd_eq(0).to_bitmask();
    let finished = sum.simd_le(SOLVED_SUM).to_bitmask() & !emptied;
    let solved = if finished == 0 { 0 } else { finished & complete_houses(simd, cells) };
    let impossible = emptied | finished & !solved;
    let stuck = sum.simd_eq(sum_before).to_bitmask() & !(solved | impossible);
    Outcome { solved, impossible, stuck }
}

/// The cell itself if it has one candidate, and else nothing. `cell ^ below` is its lowest bit and
/// all under it, which exceeds `below` only if there is no higher bit.
#[inline(always)]
fn single<S: Simd>(cell: Vector<S>) -> Vector<S> {
    let below = cell - 1;
    (cell ^ below).saturating_sub(below)
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, from: &Boards<S>, triads: &mut [Triads<S>; 3], to: &mut Boards<S>) {
    let bands = from.as_chunks().0;
    unroll!(band in 0..3 => summarise(simd, &bands[band], &mut triads[band]));
    unroll!(band in 0..3 => lock(simd, &mut triads[band]));
    unroll!(band in 0..3 => {
        let to = to.as_flattened_mut()[band * 3..].first_chunk_mut().expect("81 - 6 = 75 cells");
        eliminate(simd, &bands[band], &triads[band].unlocked, to);
    });
}

/// For each triad, the digits that it allows and those placed in it.
#[inline(never)]
fn summarise<S: Simd>(simd: S, band: &Band<S>, triads: &mut Triads<S>) {
    kernel!(simd, {
        unroll!(row in 0..3 => unroll!(boxed in 0..3 => {
            let [a, b, c] = unroll!(i in 0..3 => band[row][boxed * 3 + i]);
            triads.placed[row][boxed] = single::<S>(a) | single::<S>(b) | single::<S>(c);
            triads.present[row][boxed] = a | b | c;
        }));
    });
}

/// For each triad, the digits that are *not* locked into it.
#[inline(never)]
fn lock<S: Simd>(simd: S, triads: &mut Triads<S>) {
    kernel!(simd, {
        let present = unroll!(row in 0..3 => unroll!(boxed in 0..3 => triads.present[row][boxed]));
        unroll!(row in 0..3 => unroll!(boxed in 0..3 => {
            let in_row = present[row][(boxed + 1) % 3] | present[row][(boxed + 2) % 3];
            let in_box = present[(row + 1) % 3][boxed] | present[(row + 2) % 3][boxed];
            triads.unlocked[row][boxed] = in_row & in_box & !triads.placed[row][boxed];
        }));
    });
}

/// Writes the band's rows to the first three columns of `to`.
#[inline(never)]
fn eliminate<S: Simd>(
    simd: S,
    from: &Band<S>,
    unlocked: &[[Vector<S>; 3]; 3],
    to: &mut [Vector<S>; 75],
) {
    kernel!(simd, {
        let unlocked = unroll!(row in 0..3 => unroll!(boxed in 0..3 => unlocked[row][boxed]));
        unroll!(row in 0..3 => unroll!(boxed in 0..3 => {
            let allowed = unlocked[row][(boxed + 1) % 3] & unlocked[row][(boxed + 2) % 3]
                & unlocked[(row + 1) % 3][boxed] & unlocked[(row + 2) % 3][boxed];
            let [a, b, c] = unroll!(i in 0..3 => from[row][boxed * 3 + i]);
            let here = unlocked[row][boxed];
            // The digits that can do without each cell. If any can't, the cell loses all the
            // others.
            let optional = [here | c | b, here | c | a, here | a | b];
            unroll!(i in 0..3 => {
                let free = optional[i].simd_eq(Digits::ALL.bits()).to_vector().bitcast::<Vector<S>>();
                to[(boxed * 3 + i) * 9 + row] = [a, b, c][i] & allowed & !optional[i].saturating_sub(free);
            })
        }));
    });
}

#[inline(never)]
fn sum<S: Simd>(simd: S, cells: &Boards<S>) -> Vector<S> {
    kernel!(simd, {
        let mut sum = Vector::<S>::splat(simd, 0);
        for row in cells {
            unroll!(i in [0, 3, 6] => sum += row[i] + row[i + 1] + row[i + 2]);
        }
        sum
    })
}

#[inline(never)]
fn sum_and_least<S: Simd>(simd: S, cells: &Boards<S>) -> (Vector<S>, Vector<S>) {
    kernel!(simd, {
        let (mut sum, mut least) = (Vector::<S>::splat(simd, 0), cells[0][0]);
        for row in cells {
            unroll!(i in [0, 3, 6] => {
                sum += row[i] + row[i + 1] + row[i + 2];
                least = least.min(row[i].min(row[i + 1]).min(row[i + 2]));
            });
        }
        (sum, least)
    })
}

/// The lanes where every row, column and box has a place for every digit.
#[inline(never)]
fn complete_houses<S: Simd>(simd: S, cells: &Boards<S>) -> u64 {
    kernel!(simd, {
        let mut common = Vector::<S>::splat(simd, u16::MAX);
        for band in cells.as_chunks::<3>().0 {
            let triads = unroll!(row in 0..3 => unroll!(boxed in 0..3 => {
                union(unroll!(i in 0..3 => band[row][boxed * 3 + i]))
            }));
            unroll!(row in 0..3 => common &= union(triads[row]));
            unroll!(boxed in 0..3 => common &= union(unroll!(row in 0..3 => triads[row][boxed])));
        }
        let cells = cells.as_flattened();
        for column in 0..9 {
            let cells = unroll!(row in 0..9 => cells[row * 9 + column]);
            common &= union(unroll!(i in [0, 3, 6] => cells[i] | cells[i + 1] | cells[i + 2]));
        }
        common.simd_eq(Digits::ALL.bits()).to_bitmask()
    })
}

#[inline(always)]
fn union<Sets: BitOr<Output = Sets>>([a, b, c]: [Sets; 3]) -> Sets {
    a | b | c
}
