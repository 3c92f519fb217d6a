//! Cells that all differ, and their sum.
//!
//! With up to two cells open, every way to fill them is tried, a row of bits at a time. With
//! more, only the least and the greatest sums of different digits are used.

use std::mem::take;

use super::{Mask, Narrow};
use crate::variants::SIZES;
use crate::variants::solver::mask::{self, shifted};

/// The last variable is the sum of the others, and its lowest value stands for `least`.
pub(crate) struct DistinctSum {
    pub(crate) least: i32,
}

impl Narrow for DistinctSum {
    #[inline(always)]
    fn narrow(&self, domains: &mut [Mask]) -> bool {
        let (totals, cells) = domains.split_last_mut().expect("it has a total");
        *totals = narrow_distinct_sum(cells, self.least, *totals);
        *totals != 0
    }
}

/// Narrows cells that differ, and sum to `least` plus the position of one of the `totals`. Gives
/// the totals that are still possible.
pub(crate) fn narrow_distinct_sum(cells: &mut [Mask], least: i32, totals: Mask) -> Mask {
    // From here on a digit is its position, which is one less.
    let mut least = least - cells.len() as i32;
    let (mut placed, mut open, mut count) = (0, [0u8; *SIZES.end()], 0);
    for (at, &cell) in cells.iter().enumerate() {
        if !mask::is_fixed(cell) {
            open[count] = at as u8;
            count += 1;
        } else if cell & !placed == 0 {
            return 0;
        } else {
            placed |= cell;
            least -= mask::low(cell);
        }
    }
    let mut digits = [0; *SIZES.end()];
    let (open, digits) = (&open[..count], &mut digits[..count]);
    digits
        .iter_mut()
        .zip(open)
        .for_each(|(digits, &at)| *digits = cells[usize::from(at)] & !placed);
    let totals = match digits {
        [] => shifted(1, -least) & totals,
        [a] => {
            *a &= shifted(totals, least);
            shifted(*a, -least)
        }
        [a, b] => of_two(a, b, least, totals),
        _ => by_bounds(digits, least, totals),
    };
    open.iter().zip(digits).for_each(|(&at, digits)| cells[usize::from(at)] = *digits);
    totals
}

#[inline(always)]
fn of_two(a: &mut Mask, b: &mut Mask, least: i32, totals: Mask) -> Mask {
    let (digits, others, mut reached) = (take(a), take(b), 0);
    for digit in mask::each(digits) {
        let rest = least - mask::low(digit);
        let partners = others & !digit & shifted(totals, rest);
        *a |= if partners != 0 { digit } else { 0 };
        *b |= partners;
        reached |= shifted(partners, -rest);
    }
    reached
}

fn by_bounds(cells: &mut [Mask], least: i32, totals: Mask) -> Mask {
    let union = cells.iter().fold(0, |union, cell| union | cell);
    let (mut lows, mut highs, mut min, mut max) = (0, 0, 0, 0);
    // Each cell takes its extreme digit, or the next that is free. The order makes no difference.
    for &cell in cells.iter() {
        let up = union & !lows & mask::from(mask::low(cell));
        let down = union & !highs & mask::up_to(mask::high(cell));
        if up == 0 || down == 0 {
            return 0;
        }
        (lows, min) = (lows | mask::first(up), min + mask::low(up));
        (highs, max) = (highs | 1 << mask::high(down), max + mask::high(down));
    }
    let totals = totals & mask::from(min - least) & mask::up_to(max - least);
    let (rise, fall) = (least + mask::high(totals) - min, max - least - mask::low(totals));
    for cell in cells {
        // Without this cell, the others give up at most the end of its run of taken digits.
        let run_up = mask::from(mask::low(*cell));
        let run_down = mask::up_to(mask::high(*cell));
        let top = mask::high(lows & mask::up_to(mask::low(union & !lows & run_up)));
        let bottom = mask::low(highs & mask::from(mask::high(union & !highs & run_down)));
        *cell &= mask::up_to(top + rise) & mask::from(bottom - fall);
        if *cell == 0 {
            return 0;
        }
    }
    totals
}
