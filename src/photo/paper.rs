//! What a cell would look like with no ink on it: its colour, its light, and any shadow's edge.
//!
//! Each sample becomes the lightest in a square, which wipes out all dark marks narrower than that.
//! Each then becomes the darkest in a square, which moves the edges of wider things back. This is
//! the closing of mathematical morphology.

use std::array;

use fearless_simd::{Level, Simd, SimdBase, dispatch, u8x16};

use super::patch::SIDE;
use crate::kernel::kernel;

/// Looking this far ahead in turn covers a square of 15 samples, which is half a cell.
const LEAPS: [usize; 4] = [1, 2, 4, 7];
const REACH: usize = 14;

/// Rows lie end to end, with black between them, so that one loop serves both directions.
const STRIDE: usize = SIDE + 16;

pub(super) fn under(greys: &[[u8; SIDE]; SIDE]) -> [[u8; SIDE]; SIDE] {
    let mut rows = [0; STRIDE * (SIDE + 2 * REACH)];
    for (row, greys) in rows.chunks_exact_mut(STRIDE).skip(REACH).zip(greys) {
        row[REACH..][..SIDE].copy_from_slice(greys);
    }
    dispatch!(Level::new(), simd => close(simd, &mut rows));
    array::from_fn(|row| *rows[row * STRIDE..].first_chunk().expect("a whole row"))
}

fn close<S: Simd>(simd: S, rows: &mut [u8]) {
    kernel!(simd, {
        for is_lightening in [true, false] {
            for leap in LEAPS.into_iter().chain(LEAPS.map(|leap| leap * STRIDE)) {
                for at in (0..STRIDE * (SIDE + REACH)).step_by(16) {
                    let here = u8x16::from_slice(simd, &rows[at..at + 16]);
                    let ahead = u8x16::from_slice(simd, &rows[at + leap..at + leap + 16]);
                    let kept = if is_lightening { here.max(ahead) } else { here.min(ahead) };
                    kept.store_slice(&mut rows[at..at + 16]);
                }
            }
        }
    })
}
