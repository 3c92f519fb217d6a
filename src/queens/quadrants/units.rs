//! The units of work, and how symmetry spares seven eighths of them.
//!
//! Mirroring a layout, or turning it upside down, only changes its unit, which spares three in
//! four. The rest is to choose between a layout and its transpose. Each side of the board has a
//! pattern: which of the lines nearest to it have their queen in which half. Transposing exchanges
//! the left and right patterns, which a unit fixes, for those of the top and the bottom. So list
//! only halves whose pattern ranks no higher than the unit's, and count their layouts twice. A half
//! that ranks the same is *tied*. The transposes of its layouts are found too, so they count once.

use crate::bits::lowest;

/// The layouts whose bottom half uses `columns`, or those of them that symmetry leaves to find.
#[derive(Clone, Copy, Default)]
pub(super) struct Unit {
    pub(super) columns: u32,
    pub(super) kind: Kind,
    /// How many units it stands for.
    weight: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Even,
    /// On an odd board, the queens of the middle row and the middle column stand at different
    /// distances from the centre, or they would attack each other. So exactly two of a layout's
    /// eight images, which mirror each other, have the second above and farther out. Ranks are not
    /// needed.
    OffCentre,
    /// An odd board with a queen in the centre.
    Centred,
}

/// One share of the units. Neighbours cost alike, so they come in a scrambled order, which makes
/// the shares even and progress steady.
pub(super) struct Units {
    n: usize,
    /// Counts down through the words of n bits.
    pub(super) left: u32,
    /// How many units belong to other shares before the next of ours.
    to_skip: usize,
    shares: usize,
}

impl Units {
    pub(super) fn new(n: usize, share: usize, shares: usize) -> Self {
        Self { n, left: 1 << n, to_skip: share, shares }
    }
}

impl Iterator for Units {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        loop {
            self.left = self.left.checked_sub(1)?;
            // Multiplying by an odd number only reorders the words of n bits.
            let scrambled = self.left.wrapping_mul(0x9e37_79b9 >> (32 - self.n) | 1);
            if let Some(unit) = Unit::numbered(self.n, scrambled & lowest(self.n)) {
                if self.to_skip == 0 {
                    self.to_skip = self.shares - 1;
                    return Some(unit);
                }
                self.to_skip -= 1;
            }
        }
    }
}

impl Unit {
    /// The unit, if any, whose columns are the bits of `number`. The middle bit of an odd board
    /// says instead whether it has a queen in the centre.
    pub(super) fn numbered(n: usize, number: u32) -> Option<Self> {
        let columns = number & other_columns(n, 0);
        if columns.count_ones() as usize != n / 2 {
            return None;
        }
        // The least of these sets stands for the others. Off centre, only the mirror is still to be
        // used.
        let mirrored = mirror(n, columns);
        let images = [columns, mirrored, other_columns(n, columns), other_columns(n, mirrored)];
        let (kind, images, family) = match (n % 2, number == columns) {
            (0, _) => (Kind::Even, &images[..], 4),
            (_, true) => (Kind::OffCentre, &images[..2], 8),
            (_, false) => (Kind::Centred, &images[..], 4),
        };
        let unmoved = images.iter().filter(|&&image| image == columns).count() as u8;
        let unit = Self { columns, kind, weight: family / unmoved };
        images.iter().all(|&image| image >= columns).then_some(unit)
    }

    /// The higher of the ranks of its left and right sides.
    pub(super) fn rank(self, n: usize) -> u32 {
        rank(n, self.columns).max(rank(n, mirror(n, self.columns)))
    }

    /// How many layouts one stands for, given whether either of its halves is tied.
    #[inline(always)]
    pub(super) fn weigh(self, is_tied: bool) -> u64 {
        let twice = (self.kind != Kind::OffCentre) & !is_tied;
        u64::from(self.weight) << u8::from(twice)
    }

    /// Whether a half turn could leave one of its layouts as it is.
    pub(super) fn may_be_symmetric(self, n: usize) -> bool {
        self.kind != Kind::OffCentre && mirror(n, self.columns) == other_columns(n, self.columns)
    }
}

/// The columns left for the other half, when the middle one, if any, is taken.
pub(super) fn other_columns(n: usize, columns: u32) -> u32 {
    lowest(n) & !columns & !(((n % 2) as u32) << (n / 2))
}

fn mirror(n: usize, columns: u32) -> u32 {
    columns.reverse_bits() >> (32 - n)
}

/// The rank of a side's pattern: the lines that have their queen in one half, from the edge
/// inwards. It is the same whichever half is named.
#[inline(always)]
pub(super) fn rank(n: usize, lines: u32) -> u32 {
    (lines & lowest(n / 2)).min(!lines & lowest(n / 2))
}
