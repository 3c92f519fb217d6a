//! Holding one half against 512 others at once.
//!
//! Give each half of the block one bit of a bitmap. Cut the diagonals that cross between halves
//! into six slices, and for each value of each slice prepare the bitmap of the halves that don't
//! mind it. An asker then finds all its partners by ANDing six bitmaps.
//!
//! Partners are rare, so the result is folded to a quarter of its length, and counted there. Only
//! where two partners fall together, or one is of interest, are they listed one by one.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16, u8x64, u64x2};

use super::diagonals::{Diagonals, SLICE_BITS, SLICE_STARTS};
use super::half::Half;
use super::sieve::Sieve;
use crate::bits::{lowest, ones};
use crate::kernel::{kernel, unroll};

pub(super) const BLOCK: usize = 512;
const SLICES: usize = SLICE_STARTS.len();
/// How many askers are screened before any partners are listed.
const BATCH: usize = 256;

/// The pairs of halves that make a layout.
#[derive(Default)]
pub(super) struct Found {
    /// Those with a tied half, or all if layouts are wanted, by their places in the list of halves.
    pub(super) listed: Sieve<[u32; 2]>,
    /// How many others there are.
    pub(super) unlisted: u64,
}

type Bitmap = [u8; BLOCK / 8];

#[repr(C, align(64))]
pub(super) struct Block {
    compatible: [[Bitmap; 1 << SLICE_BITS]; SLICES],
    /// The partners of each asker in `to_list`.
    partners: [Bitmap; BATCH],
    /// For each diagonal, the halves that leave it free.
    free: [Bitmap; 64],
    /// The halves whose pairs must be listed, folded.
    notable: [u64; 2],
    /// Each half's diagonals, turned to face the askers, in two words of four bytes.
    members: [[[u8; 4]; BLOCK]; 2],
    /// The askers of a batch whose partners must be listed.
    to_list: [u8; BATCH],
    crossing: Diagonals,
    lists_all: bool,
}

impl Block {
    pub(super) fn new(n: usize, lists_all: bool) -> Box<Self> {
        Box::new(Self {
            compatible: [[[0; _]; _]; _],
            partners: [[0; _]; _],
            free: [[0; _]; _],
            notable: [0; _],
            members: [[[0; _]; _]; _],
            to_list: [0; _],
            crossing: Diagonals::crossing(n),
            lists_all,
        })
    }

    /// Adds the pairs between `members`, which fit in a block, and `askers`.
    pub(super) fn find_pairs<S: Simd>(
        &mut self,
        simd: S,
        halves: &[Half],
        members: Range<usize>,
        askers: Range<usize>,
        found: &mut Found,
    ) {
        self.load(&halves[members.clone()]);
        self.transpose(simd);
        self.combine(simd, members.len());
        for first in askers.clone().step_by(BATCH) {
            let batch = &halves[first..askers.end.min(first + BATCH)];
            let (unlisted, to_list) = self.screen(simd, batch);
            found.unlisted += u64::from(unlisted);
            self.list(simd, to_list, [first, members.start], &mut found.listed);
        }
    }

    #[inline(never)]
    fn load(&mut self, members: &[Half]) {
        self.notable = [if self.lists_all { u64::MAX } else { 0 }; 2];
        let [rising, falling] = &mut self.members;
        for (index, ((member, rising), falling)) in
            members.iter().zip(rising).zip(falling).enumerate()
        {
            let turned = member.diagonals().upside_down().0;
            (*rising, *falling) =
                ((turned as u32).to_le_bytes(), ((turned >> 32) as u32).to_le_bytes());
            if member.is_tied() {
                self.notable[index / 64 % 2] |= 1 << (index % 64);
            }
        }
    }

    /// Turns the members' diagonals into the diagonals' members.
    #[inline(never)]
    fn transpose<S: Simd>(&mut self, simd: S) {
        kernel!(simd, {
            for (words, free) in self.members.iter().zip(self.free.as_chunks_mut::<32>().0) {
                for run in 0..BLOCK / 16 {
                    let bytes =
                        u8x16::load_four_interleaved(simd, words[16 * run..][..16].as_flattened());
                    unroll!(slice in 0..3 => unroll!(offset in [0, 1, 2, 3, 4, 5, 6] => {
                        let bit = SLICE_STARTS[slice] + offset;
                        let clear = (bytes[bit / 8] & 1 << (bit % 8)).simd_eq(0).to_bitmask();
                        free[bit][2 * run..][..2].copy_from_slice(&(clear as u16).to_le_bytes());
                    }));
                }
            }
        });
    }

    /// Value 0 suits every member. Each further bit takes away those that occupy its diagonal.
    #[inline(never)]
    fn combine<S: Simd>(&mut self, simd: S, members: usize) {
        kernel!(simd, {
            let in_byte = |byte: usize| members.saturating_sub(8 * byte).min(8);
            let all: Bitmap = std::array::from_fn(|byte| lowest(in_byte(byte)) as u8);
            for (start, bitmaps) in SLICE_STARTS.into_iter().zip(&mut self.compatible) {
                bitmaps[0] = all;
                let bits = self.crossing.slice(start);
                // A slice has only some of its bits on a smaller board, and they lie together.
                let step = bits & bits.wrapping_neg();
                for bit in ones(bits as u64) {
                    let free = u8x64::load_array_ref(simd, &self.free[start + bit]);
                    let (without, with) = bitmaps.split_at_mut(1 << bit);
                    let mut value = 0;
                    while value < without.len() {
                        (u8x64::load_array_ref(simd, &without[value]) & free)
                            .store_array(&mut with[value]);
                        value += step;
                    }
                }
            }
        });
    }

    /// Counts the pairs that need no listing, and says how many askers it has put in `to_list`.
    #[inline(never)]
    fn screen<S: Simd>(&mut self, simd: S, batch: &[Half]) -> (u32, usize) {
        kernel!(simd, {
            let notable = u64x2::load_array(simd, self.notable).to_bytes();
            let (mut unlisted, mut to_list) = (0, 0);
            for (place, asker) in batch.iter().enumerate() {
                let diagonals = asker.diagonals();
                let bitmaps = unroll!(slice in [0, 1, 2, 3, 4, 5] => {
                    self.compatible[slice][diagonals.slice(SLICE_STARTS[slice])].as_chunks::<16>().0
                });
                // Storing each quarter at once keeps V8 from loading them all first, and spilling.
                let [a, b, c, d] = unroll!(quarter in 0..4 => {
                    let [a, b, c, d, e, f] = unroll!(slice in [0, 1, 2, 3, 4, 5] => {
                        u8x16::load_array_ref(simd, &bitmaps[slice][quarter])
                    });
                    let partners = a & b & c & d & e & f;
                    partners.store_slice(&mut self.partners[to_list % BATCH][16 * quarter..][..16]);
                    partners
                });
                let folded = a | b | c | d;
                let doubts = a & b | c & d | (a | b) & (c | d) | folded & notable;
                let must_list = doubts.simd_ne(0).any_true() | asker.is_tied();
                let words: u64x2<S> = folded.bitcast();
                let count = words[0].count_ones() + words[1].count_ones();
                unlisted += if must_list { 0 } else { count };
                self.to_list[to_list % BATCH] = place as u8;
                to_list += usize::from(must_list);
            }
            (unlisted, to_list)
        })
    }

    #[inline(never)]
    fn list<S: Simd>(
        &self,
        simd: S,
        askers: usize,
        [first_asker, first_member]: [usize; 2],
        pairs: &mut Sieve<[u32; 2]>,
    ) {
        kernel!(simd, {
            for (&place, partners) in self.to_list.iter().zip(&self.partners[..askers]) {
                let asker = first_asker as u32 + u32::from(place);
                for byte in ones(!u8x64::load_array_ref(simd, partners).simd_eq(0).to_bitmask()) {
                    for bit in ones(partners[byte]) {
                        pairs.room(1)[0] = [asker, (first_member + 8 * byte + bit) as u32];
                        pairs.keep(1);
                    }
                }
            }
        });
    }
}
