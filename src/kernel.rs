//! What the SIMD kernels are written with.
//!
//! A kernel is fast only with its loops unrolled and its closures inlined. It asks for both here,
//! so as not to depend on the optimisation level.

/// `unroll!(i in [0, 1, 2] => f(i))` is `[f(0), f(1), f(2)]`. `0..3`, `0..4`, `0..8` and `0..9`
/// stand for their lists.
macro_rules! unroll {
    ($i:ident in 0..3 => $body:expr) => { unroll!($i in [0, 1, 2] => $body) };
    ($i:ident in 0..4 => $body:expr) => { unroll!($i in [0, 1, 2, 3] => $body) };
    ($i:ident in 0..8 => $body:expr) => { unroll!($i in [0, 1, 2, 3, 4, 5, 6, 7] => $body) };
    ($i:ident in 0..9 => $body:expr) => { unroll!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8] => $body) };
    ($i:ident in [$($value:expr),+] => $body:expr) => {
        [$({
            let $i: usize = $value;
            $body
        }),+]
    };
}

/// Compiles a block for the instruction set of `simd`, inside a function that is not inlined.
macro_rules! kernel {
    ($simd:ident, $body:block) => {
        $simd.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}

pub(crate) use {kernel, unroll};
