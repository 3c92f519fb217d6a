//! 128 bits in one register.
//!
//! That is a `u128`, except in wasm, where a vector does in one instruction what a `u128` does in
//! two.

pub(super) use imp::*;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod imp {
    use std::arch::wasm32::{u64x2, u64x2_extract_lane};
    pub(crate) use std::arch::wasm32::{
        v128 as Word, v128_and as and, v128_andnot as and_not, v128_any_true as any, v128_or as or,
    };

    pub(crate) const fn new(bits: u128) -> Word {
        u64x2(bits as u64, (bits >> 64) as u64)
    }

    #[inline(always)]
    pub(crate) fn halves(word: Word) -> (u64, u64) {
        (u64x2_extract_lane::<0>(word), u64x2_extract_lane::<1>(word))
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod imp {
    pub(crate) type Word = u128;

    pub(crate) const fn new(bits: u128) -> Word {
        bits
    }

    pub(crate) fn halves(word: Word) -> (u64, u64) {
        (word as u64, (word >> 64) as u64)
    }

    pub(crate) fn and(left: Word, right: Word) -> Word {
        left & right
    }

    pub(crate) fn and_not(left: Word, right: Word) -> Word {
        left & !right
    }

    pub(crate) fn or(left: Word, right: Word) -> Word {
        left | right
    }

    pub(crate) fn any(word: Word) -> bool {
        word != 0
    }
}
