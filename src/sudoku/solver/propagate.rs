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

use fearless_simd::prelude::*;

use super::lanes::{Boards, Lanes, Triads, Vector};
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
    let Lanes { simd, ref mut cells, ref mut transposed, ref mut present, ref mut unlocked } =
        *lanes;
    summarise::<S, false>(simd, cells, present, unlocked);
    lock(simd, present, unlocked);
    eliminate(simd, cells, unlocked, transposed);
    let sum_before = summarise::<S, true>(simd, transposed, present, unlocked);
    lock(simd, present, unlocked);
    eliminate(simd, transposed, unlocked, cells);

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

/// For each triad, the digits that it allows and those placed in it. Returns the cells' sum if asked.
#[inline(never)]
fn summarise<S: Simd, const SUM: bool>(
    simd: S,
    cells: &Boards<S>,
    present: &mut Triads<S>,
    placed: &mut Triads<S>,
) -> Vector<S> {
    kernel!(simd, {
        let mut sum = Vector::<S>::splat(simd, 0);
        for ((row, present), placed) in cells.iter().zip(present).zip(placed) {
            unroll!(boxed in 0..3 => {
                let [a, b, c] = unroll!(i in 0..3 => row[boxed * 3 + i]);
                present[boxed] = a | b | c;
                placed[boxed] = single::<S>(a) | single::<S>(b) | single::<S>(c);
                if SUM {
                    sum += a + b + c;
                }
            });
        }
        sum
    })
}

/// Turns each triad's placed digits into those that are *not* locked into it.
#[inline(never)]
fn lock<S: Simd>(simd: S, present: &Triads<S>, triads: &mut Triads<S>) {
    kernel!(simd, {
        for (present, triads) in
            present.as_chunks::<3>().0.iter().zip(triads.as_chunks_mut::<3>().0)
        {
            let present = unroll!(row in 0..3 => unroll!(boxed in 0..3 => present[row][boxed]));
            unroll!(row in 0..3 => unroll!(boxed in 0..3 => {
                let in_row = present[row][(boxed + 1) % 3] | present[row][(boxed + 2) % 3];
                let in_box = present[(row + 1) % 3][boxed] | present[(row + 2) % 3][boxed];
                triads[row][boxed] = in_row & in_box & !triads[row][boxed];
            }));
        }
    });
}

#[inline(always)]
fn eliminate<S: Simd>(simd: S, from: &Boards<S>, unlocked: &Triads<S>, to: &mut Boards<S>) {
    unroll!(band in 0..3 => {
        let to = to.as_flattened_mut()[band * 3..].first_chunk_mut().expect("81 - 6 = 75 cells");
        eliminate_in_band(simd, &from.as_chunks().0[band], &unlocked.as_chunks().0[band], to);
    });
}

/// Writes the band's rows to the first three columns of `to`.
#[inline(never)]
fn eliminate_in_band<S: Simd>(
    simd: S,
    from: &[[Vector<S>; 9]; 3],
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
            // The digits that can do without each cell. If any can't, the cell loses all the others.
            let optional = [here | c | b, here | c | a, here | a | b];
            unroll!(i in 0..3 => {
                let free = optional[i].simd_eq(Digits::ALL.bits()).to_vector().bitcast::<Vector<S>>();
                to[(boxed * 3 + i) * 9 + row] = [a, b, c][i] & allowed & !optional[i].saturating_sub(free);
            })
        }));
    });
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
        let zero = Vector::<S>::splat(simd, 0);
        let mut common = !zero;
        let mut columns = [zero; 9];
        for band in cells.as_chunks::<3>().0 {
            let mut boxes = [zero; 3];
            for row in band {
                unroll!(column in 0..9 => columns[column] |= row[column]);
                let triads = unroll!(i in [0, 3, 6] => row[i] | row[i + 1] | row[i + 2]);
                unroll!(boxed in 0..3 => boxes[boxed] |= triads[boxed]);
                common &= triads[0] | triads[1] | triads[2];
            }
            common &= boxes[0] & boxes[1] & boxes[2];
        }
        unroll!(column in 0..9 => common &= columns[column]);
        common.simd_eq(Digits::ALL.bits()).to_bitmask()
    })
}
