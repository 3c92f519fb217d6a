use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Not, Sub};

use crate::bits::ones;
use crate::message::Value;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    #[inline(always)]
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|value| value.get() <= 9).map(Self)
    }

    /// The digit `index + 1`, for an index that our own arithmetic keeps below 9.
    #[inline(always)]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The digits in ascending order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    /// Its value, from 1 to 9.
    #[inline(always)]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Its value less one, to index a table.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl From<Digit> for Value {
    fn from(digit: Digit) -> Self {
        digit.get().into()
    }
}

/// A set of digits, such as a cell's pencil marks. `|`, `&`, `-` and `!` are the set operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digits(u16);

impl Digits {
    /// No digit.
    pub const NONE: Self = Self(0);
    /// All nine.
    pub const ALL: Self = Self(0x1FF);

    /// Bit 0 stands for the digit 1.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// Whether `digit` is in the set.
    #[inline(always)]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// How many digits it holds.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set of its lowest digit alone.
    #[inline(always)]
    pub(crate) const fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Its digits in ascending order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        ones(self.0).map(Digit::from_index)
    }
}

impl From<Digit> for Digits {
    #[inline(always)]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl From<Digits> for Value {
    fn from(digits: Digits) -> Self {
        Self::all_of(digits.iter())
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | digit.into())
    }
}

impl BitOr for Digits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Digits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::ALL - self
    }
}
