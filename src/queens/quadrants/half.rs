//! Half a board, in one word.

use super::diagonals::Diagonals;

/// The [`Diagonals`] that it occupies, of those that cross to the other half. They leave the low
/// eleven bits of each direction for a flag and a number.
#[derive(Clone, Copy, Default)]
pub(super) struct Half(u64);

impl Half {
    const TIED: u64 = 1;
    const LOW_NUMBER_BITS: usize = 10;
    /// How many numbers there are. A large unit of the largest board has a tenth as many halves.
    const NUMBERS: usize = 1 << 21;

    /// [`units`](super::units) says what it is to be tied.
    #[inline(always)]
    pub(super) fn new(crossing: Diagonals, is_tied: bool) -> Self {
        Self(crossing.0 | u64::from(is_tied))
    }

    /// Those that don't cross are meaningless.
    #[inline(always)]
    pub(super) fn diagonals(self) -> Diagonals {
        Diagonals(self.0)
    }

    #[inline(always)]
    pub(super) fn is_tied(self) -> bool {
        self.0 & Self::TIED != 0
    }

    pub(super) fn set_number(&mut self, number: usize) {
        assert!(number < Self::NUMBERS);
        let (high, low) = (number >> Self::LOW_NUMBER_BITS, number % (1 << Self::LOW_NUMBER_BITS));
        self.0 |= (high as u64) << 32 | (low as u64) << 1;
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        let low = (self.0 as usize >> 1) % (1 << Self::LOW_NUMBER_BITS);
        (((self.0 >> 32) as usize) << Self::LOW_NUMBER_BITS | low) % Self::NUMBERS
    }
}

/// Moves the halves that leave `diagonal` free to the front, and says how many they are.
#[inline(never)]
pub(super) fn partition(halves: &mut [Half], diagonal: Diagonals) -> usize {
    let mut clear = 0;
    for index in 0..halves.len() {
        let half = halves[index];
        // SAFETY: `clear` is never above `index`.
        halves[index] = std::mem::replace(unsafe { halves.get_unchecked_mut(clear) }, half);
        clear += usize::from(!half.diagonals().meets(diagonal));
    }
    clear
}
