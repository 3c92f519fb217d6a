//! Which propagator runs next.
//!
//! Those that are awake take turns, so that each sees many changes at once. The dear ones wait
//! until the cheap ones have nothing left to do. Who is awake is a few words, whatever the puzzle:
//! if there are too many propagators for a bit each, neighbours share one.

use std::ops::Range;

use super::mask::Var;
use super::propagators::Propagator;
use crate::kernel::unroll;

const TIERS: usize = 2;
const WORDS: usize = 4;
const BITS_A_TIER: usize = 64 * WORDS / TIERS;

pub(super) struct Agenda {
    /// For each variable, the bits to set when it changes.
    watchers: Vec<[u64; WORDS]>,
    awake: [u64; WORDS],
    /// The bits whose turn has not come yet, in this round.
    waiting: [u64; WORDS],
    /// For each bit, its propagators.
    members: Vec<Range<u32>>,
    /// For each propagator, the bit that is its alone, or one past them all.
    own_bits: Vec<u16>,
}

impl Agenda {
    /// The first `cheap_count` are the cheap ones. All are awake at first.
    pub(super) fn new(
        var_count: usize,
        propagators: &[Box<dyn Propagator>],
        cheap_count: usize,
    ) -> Self {
        let (mut watchers, mut awake) = (vec![[0; WORDS]; var_count], [0; WORDS]);
        let (mut members, mut own_bits) =
            (vec![0..0; 64 * WORDS], vec![u16::MAX; propagators.len()]);
        for (tier, indexes) in
            [0..cheap_count, cheap_count..propagators.len()].into_iter().enumerate()
        {
            for place in 0..BITS_A_TIER {
                let bound = |place: usize| indexes.start + indexes.len() * place / BITS_A_TIER;
                let (bit, sharing) = (tier * BITS_A_TIER + place, bound(place)..bound(place + 1));
                members[bit] = sharing.start as u32..sharing.end as u32;
                for index in sharing.clone() {
                    own_bits[index] = if sharing.len() == 1 { bit as u16 } else { u16::MAX };
                    awake[bit / 64] |= 1 << (bit % 64);
                    propagators[index]
                        .watched()
                        .iter()
                        .for_each(|&var| watchers[var][bit / 64] |= 1 << (bit % 64));
                }
            }
        }
        Self { watchers, awake, waiting: [u64::MAX; WORDS], members, own_bits }
    }

    /// Wakes those that watch a variable, but for the one that is to sleep on.
    #[inline(always)]
    pub(super) fn wake(&mut self, var: Var, but: Option<u32>) {
        let own = usize::from(but.map_or(u16::MAX, |index| self.own_bits[index as usize]));
        let bits = self.watchers[var];
        self.awake = unroll!(word in 0..4 => self.awake[word] | bits[word] & !(u64::from(own / 64 == word) << (own % 64)));
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<Range<u32>> {
        // Each tier is two words, from this one.
        let low = if self.awake[0] | self.awake[1] != 0 { 0 } else { 2 };
        let both = |words: &[u64; WORDS]| u128::from(words[low]) | u128::from(words[low + 1]) << 64;
        let (awake, waiting) = (both(&self.awake), both(&self.waiting));
        if awake == 0 {
            return None;
        }
        let place =
            if awake & waiting != 0 { awake & waiting } else { awake }.trailing_zeros() as usize;
        let (word, bit) = (place / 64 % 2, 1u64 << (place % 64));
        self.awake[low + word] &= !bit;
        let later = !(bit | (bit - 1));
        (self.waiting[low], self.waiting[low + 1]) =
            if word == 0 { (later, u64::MAX) } else { (0, later) };
        Some(self.members[64 * low + place].clone())
    }

    pub(super) fn clear(&mut self) {
        self.awake = [0; WORDS];
    }
}
