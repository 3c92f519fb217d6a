//! The values that a variable may still take, as bits. A cell's lowest bit is the digit 1.

pub(crate) type Mask = u32;

/// A cell, or past the cells an auxiliary variable, such as the set of digits in a cage.
pub(crate) type Var = usize;

/// Room for the cells of any house.
pub(crate) type Line = [Mask; *crate::variants::SIZES.end()];

/// How many values a variable may have.
pub(crate) const WIDTH: usize = Mask::BITS as usize;

#[inline(always)]
pub(crate) fn of_digit(digit: u8) -> Mask {
    1 << (digit - 1)
}

pub(crate) fn of_digits(digits: &[u8]) -> Mask {
    digits.iter().fold(0, |mask, &digit| mask | of_digit(digit))
}

pub(crate) fn digits(mask: Mask) -> Vec<u8> {
    each(mask).map(digit).collect()
}

/// The lowest digit.
#[inline(always)]
pub(crate) fn digit(mask: Mask) -> u8 {
    mask.trailing_zeros() as u8 + 1
}

/// Whether it has at most one value.
#[inline(always)]
pub(crate) fn is_fixed(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// The position of the lowest value.
#[inline(always)]
pub(crate) fn low(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32
}

/// The position of the highest value.
#[inline(always)]
pub(crate) fn high(mask: Mask) -> i32 {
    31 - mask.leading_zeros() as i32
}

/// The lowest value alone.
#[inline(always)]
pub(crate) fn first(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The values at `position` or under, wherever that lies.
#[inline(always)]
pub(crate) fn up_to(position: i32) -> Mask {
    ((1u64 << (position + 1).clamp(0, 32)) - 1) as Mask
}

/// The values at `position` or over.
#[inline(always)]
pub(crate) fn from(position: i32) -> Mask {
    !up_to(position - 1)
}

/// Each value moved up by `distance`, which may be negative or large.
#[inline(always)]
pub(crate) fn shifted(mask: Mask, distance: i32) -> Mask {
    if (-31..32).contains(&distance) {
        (u64::from(mask) << 31 >> (31 - distance)) as Mask
    } else {
        0
    }
}

/// Each value alone, lowest first.
#[inline(always)]
pub(crate) fn each(mut mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::from_fn(move || {
        let value = first(mask);
        mask ^= value;
        (value != 0).then_some(value)
    })
}
