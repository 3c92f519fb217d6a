//! Arithmetic on the three sets of digits in a lane, all at once.
//!
//! Subtracting a set from its guard bit borrows that bit unless the set is empty, and never reaches
//! the next set. All the tests here are made of that.

use fearless_simd::{prelude::*, u32x4};

/// The bits that a set of digits and its guard take.
pub(super) const FIELD: u32 = 10;
pub(super) const LOWEST: u32 = 1 | 1 << FIELD | 1 << (2 * FIELD);
pub(super) const GUARDS: u32 = LOWEST << 9;
pub(super) const DIGITS: u32 = GUARDS - LOWEST;

#[inline(always)]
pub(super) fn negated<S: Simd>(sets: u32x4<S>) -> u32x4<S> {
    u32x4::splat(sets.simd, GUARDS) - sets
}

/// The guard bit of each set that is empty.
#[inline(always)]
pub(super) fn empty<S: Simd>(sets: u32x4<S>) -> u32x4<S> {
    negated(sets) & GUARDS
}

/// All nine digits for each set that is empty, and none for the others.
#[inline(always)]
pub(super) fn all_if_empty<S: Simd>(sets: u32x4<S>) -> u32x4<S> {
    empty(sets) - (empty(sets) >> 9)
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd>(sets: u32x4<S>) -> u32x4<S> {
    sets & !negated(sets)
}

/// For each box, the union of the sets of the two others in its band. The top two bits are junk.
#[inline(always)]
pub(super) fn other_stacks<S: Simd>(sets: u32x4<S>) -> u32x4<S> {
    sets >> FIELD | sets >> (2 * FIELD) | sets << FIELD | sets << (2 * FIELD)
}

/// For each box, the union of the sets of the two others in its stack.
#[inline(always)]
pub(super) fn other_bands<S: Simd>(sets: u32x4<S>) -> u32x4<S> {
    let [a, b, c, _] = sets.to_array();
    u32x4::load_array(sets.simd, [b, c, a, b]) | u32x4::load_array(sets.simd, [c, a, b, c])
}
