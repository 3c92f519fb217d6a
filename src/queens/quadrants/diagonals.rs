//! Sets of diagonals.

use std::ops::{BitAnd, BitOr};

use crate::bits::lowest;

/// Where each direction has its long diagonal, whatever n is. Up to n = 21, that leaves room for
/// every diagonal that two quadrants share.
const LONG: usize = 21;
/// Three runs in each direction hold the long diagonal, and ten to either side of it.
pub(super) const SLICE_STARTS: [usize; 6] = [11, 18, 25, 43, 50, 57];
pub(super) const SLICE_BITS: usize = 7;

/// The diagonals that some queens occupy: rising ones in the low 32 bits, and falling ones in the
/// high. Both are numbered from left to right, so moving the queens is a shift.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Diagonals(pub(super) u64);

impl Diagonals {
    pub(super) const NONE: Self = Self(0);
    /// The two that join the corners.
    pub(super) const LONG: Self = Self(1 << LONG | 1 << (32 + LONG));

    /// Those of a queen in the top half or the middle row.
    pub(super) fn through(n: usize, row: usize, column: usize) -> Self {
        Self(1 << (LONG + 1 + row - n) | 1 << (32 + LONG - row)).moved_right(column)
    }

    /// The one that lies `offset` to the right of a long one.
    pub(super) fn central(falling: bool, offset: isize) -> Self {
        Self(1 << (LONG.wrapping_add_signed(offset) + 32 * usize::from(falling)))
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Those that drop off the end touch only the top right quadrant, so they matter no more.
    #[inline(always)]
    pub(super) fn moved_right(self, columns: usize) -> Self {
        Self(self.0 << columns)
    }

    /// Turning the board over makes rising diagonals fall.
    #[inline(always)]
    pub(super) fn upside_down(self) -> Self {
        Self(self.0.rotate_left(32))
    }

    /// The first eight diagonals of each direction that touch the quadrant which starts at
    /// `column`. Except at n = 20, no others join a left quadrant to a right one.
    pub(super) fn seam(self, n: usize, column: usize) -> u16 {
        let near = self.0 >> column;
        u16::from_le_bytes([(near >> (LONG + 1 - n)) as u8, (near >> (33 + LONG - n / 2)) as u8])
    }

    /// All those that a top and a bottom may share.
    pub(super) fn crossing(n: usize) -> Self {
        let reach = (n - 1) / 2;
        let run = u64::from(lowest(2 * reach + 1)) << (LONG - reach);
        Self(run | run << 32)
    }

    /// One of the runs that begin at [`SLICE_STARTS`].
    #[inline(always)]
    pub(super) fn slice(self, start: usize) -> usize {
        (self.0 >> start) as usize % (1 << SLICE_BITS)
    }
}

impl BitOr for Diagonals {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Diagonals {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
