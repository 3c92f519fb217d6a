//! Sets of cells, and the tables of who sees whom.

mod word;

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Cell, House};
use crate::bits::ones;
use crate::message::Value;
use word::Word;

/// A set of cells. `|`, `&` and `-` are the set operations.
#[derive(Clone, Copy)]
pub(crate) struct Cells(Word);

impl Cells {
    pub(crate) const NONE: Self = Self(word::new(0));
    pub(crate) const ALL: Self = Self(word::new((1 << 81) - 1));

    #[inline(always)]
    pub(crate) fn of(cell: Cell) -> Self {
        TABLES.cells[cell.index() % 128]
    }

    #[inline(always)]
    pub(crate) fn in_house(house: House) -> Self {
        TABLES.houses[house.index() % 32]
    }

    /// The cells of `house` whose bits are set in `slots`.
    pub(crate) fn at(house: House, slots: u16) -> Self {
        let mut cells = Self::NONE;
        for slot in ones(slots) {
            cells |= Self::of(house.cells()[slot]);
        }
        cells
    }

    /// The 20 other cells that share a house with `cell`.
    #[inline(always)]
    pub(crate) fn seen_by(cell: Cell) -> Self {
        TABLES.peers[cell.index() % 128]
    }

    /// The cells that see every one of these.
    pub(crate) fn common_peers(self) -> Self {
        let mut peers = Self::ALL;
        for cell in self {
            peers = peers & Self::seen_by(cell);
        }
        peers
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        !word::any(self.0)
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        let (low, high) = word::halves(self.0);
        (low.count_ones() + high.count_ones()) as usize
    }

    #[inline(always)]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }
}

/// Each is padded to a power of two, so that a mask does for a bounds check.
struct Tables {
    cells: [Cells; 128],
    peers: [Cells; 128],
    houses: [Cells; 32],
}

static TABLES: Tables = {
    let none = [Cells::NONE; 128];
    let mut tables = Tables { cells: none, peers: none, houses: [Cells::NONE; 32] };
    let mut index = 0;
    while index < 81 {
        tables.cells[index] = Cells(word::new(1 << index));
        tables.peers[index] = Cells(word::new(peer_bits(Cell::from_index(index))));
        tables.houses[index % 27] = Cells(word::new(bits_of(House::from_index(index % 27))));
        index += 1;
    }
    tables
};

/// [`Cells::seen_by`], as a bit for each cell.
pub(super) const fn peer_bits(cell: Cell) -> u128 {
    let [row, column, boxed] = cell.houses();
    (bits_of(row) | bits_of(column) | bits_of(boxed)) & !(1 << cell.index())
}

const fn bits_of(house: House) -> u128 {
    let number = house.index() % 9;
    match house.index() / 9 {
        0 => 0o777 << (9 * number),
        1 => 0o001_001_001_001_001_001_001_001_001 << number,
        _ => 0o007_007_007 << (number / 3 * 27 + number % 3 * 3),
    }
}

impl FromIterator<Cell> for Cells {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}

/// In short: "r5c8 and r6c1".
impl From<Cells> for Value {
    fn from(cells: Cells) -> Self {
        Self::all_of(cells.into_iter().map(Cell::short_name))
    }
}

impl PartialEq for Cells {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        ((*self - *other) | (*other - *self)).is_empty()
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(word::or(self.0, other.0))
    }
}

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(word::and(self.0, other.0))
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(word::and_not(self.0, other.0))
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = EachCell;

    #[inline(always)]
    fn into_iter(self) -> EachCell {
        let (low, high) = word::halves(self.0);
        EachCell { low, high }
    }
}

/// The cells of a set, in reading order.
pub(crate) struct EachCell {
    low: u64,
    high: u64,
}

impl Iterator for EachCell {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let index;
        if self.low != 0 {
            index = self.low.trailing_zeros();
            self.low &= self.low - 1;
        } else if self.high != 0 {
            index = 64 + self.high.trailing_zeros();
            self.high &= self.high - 1;
        } else {
            return None;
        }
        Some(Cell::from_index(index as usize))
    }
}
