//! Sets of digits, one in each lane of a vector.

use fearless_simd::{prelude::*, u8x16, u16x8};

pub(super) type Vector<S> = u16x8<S>;

/// A value for each set of four digits.
pub(super) type Table = [u8; 16];

/// The table that adds up a value for each digit.
const fn totals(values: [u8; 4]) -> Table {
    let mut table = [0; 16];
    let mut set = 1;
    while set < 16 {
        table[set] = table[set & (set - 1)] + values[set.trailing_zeros() as usize];
        set += 1;
    }
    table
}

const REVERSED: Table = totals([8, 4, 2, 1]);
const SUMS: [Table; 2] = [totals([1, 2, 3, 4]), totals([5, 6, 7, 8])];
const POWERS: Table = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

pub(super) trait Digits<S: Simd>: Sized {
    /// Looks up the four digits above the lowest `skipped`. The table must give 0 for none.
    fn look_up(self, skipped: u32, table: Table) -> Self;
    /// Each digit d becomes 10 − d.
    fn mirrored(self) -> Self;
    fn sum(self) -> Self;
    fn lowest(self) -> Self;
    /// All ones where there is none.
    fn if_empty(self) -> Self;
    /// The digit, where there is only one.
    fn if_single(self) -> Self;
    /// Only those among `wanted`, where there are any.
    fn preferring(self, wanted: Self) -> Self;
    /// Two to the power of each number, or 0 from 8 on.
    fn power(self) -> Self;
}

impl<S: Simd> Digits<S> for Vector<S> {
    #[inline(always)]
    fn look_up(self, skipped: u32, table: Table) -> Self {
        let places: u8x16<S> = (self >> skipped & 15).bitcast();
        u8x16::load_array(self.simd, table).swizzle_dyn(places).bitcast()
    }

    #[inline(always)]
    fn mirrored(self) -> Self {
        self.look_up(0, REVERSED) << 5 | self.look_up(4, REVERSED) << 1 | self >> 8 & 1
    }

    #[inline(always)]
    fn sum(self) -> Self {
        self.look_up(0, SUMS[0]) + self.look_up(4, SUMS[1]) + (self >> 8) * 9
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & !(self - 1)
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        self.simd_eq(0).select(Self::splat(self.simd, !0), Self::splat(self.simd, 0))
    }

    #[inline(always)]
    fn if_single(self) -> Self {
        self & (self & (self - 1)).if_empty()
    }

    #[inline(always)]
    fn preferring(self, wanted: Self) -> Self {
        self & (wanted | (self & wanted).if_empty())
    }

    #[inline(always)]
    fn power(self) -> Self {
        // The high byte looks up the first entry, which is not wanted.
        self.min(15).look_up(0, POWERS) & 255
    }
}
