use super::Candidates;

/// The other side of each of a lane's guesses. It is a deque that lends out its slots, because
/// moving a board in or out by value would cost as much as the guess itself.
#[derive(Default)]
pub(super) struct Untried {
    slots: Vec<Candidates>,
    oldest: usize,
    end: usize,
}

impl Untried {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.end - self.oldest
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        (self.oldest, self.end) = (0, 0);
    }

    /// A slot for the caller to fill.
    #[inline(always)]
    pub(super) fn add(&mut self) -> &mut Candidates {
        if self.len() == 0 {
            self.clear();
        }
        self.spare();
        self.end += 1;
        &mut self.slots[self.end - 1]
    }

    /// A slot that holds nothing, and is not added.
    #[inline(always)]
    pub(super) fn spare(&mut self) -> &mut Candidates {
        if self.end == self.slots.len() {
            self.slots.push(Candidates([0; 81]));
        }
        &mut self.slots[self.end]
    }

    #[inline(always)]
    pub(super) fn take_newest(&mut self) -> Option<&Candidates> {
        let newest = (self.oldest..self.end).next_back()?;
        self.end = newest;
        Some(&self.slots[newest])
    }

    pub(super) fn take_oldest(&mut self) -> Option<&Candidates> {
        let oldest = (self.oldest..self.end).next()?;
        self.oldest += 1;
        Some(&self.slots[oldest])
    }

    pub(super) fn boards(&self) -> &[Candidates] {
        &self.slots[self.oldest..self.end]
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&Candidates) -> bool) {
        self.slots = self.boards().iter().copied().filter(keep).collect();
        (self.oldest, self.end) = (0, self.slots.len());
    }
}
