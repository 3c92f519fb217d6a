//! Every constraint once, on eight boards at a time. A board that fails gets an empty cell.

use fearless_simd::{Level, dispatch, prelude::*};

use super::plan::{Arc, Limit, MIRROR, MOST_GROUPS, Plan, Sets};
use super::vector::{Digits, Vector};

pub(super) const LANES: usize = 8;

/// Each cell of each board. Any byte is a place, so no index needs checking.
pub(super) type Boards = [[u16; LANES]; 256];

/// A bit for each lane. The first that is set counts.
pub(super) struct Outcome {
    pub(super) failed: u8,
    pub(super) solved: u8,
    /// The sweep changed nothing, and it is time to guess.
    pub(super) stuck: u8,
}

pub(super) fn sweep(plan: &Plan, boards: &mut Boards) -> Outcome {
    dispatch!(Level::new(), simd => Sweep { simd, boards }.run(plan))
}

struct Sweep<'a, S> {
    simd: S,
    boards: &'a mut Boards,
}

impl<S: Simd> Sweep<'_, S> {
    #[inline(always)]
    fn get(&self, cell: u8) -> Vector<S> {
        Vector::load_array(self.simd, self.boards[usize::from(cell)])
    }

    #[inline(always)]
    fn set(&mut self, cell: u8, digits: Vector<S>) {
        digits.store_slice(&mut self.boards[usize::from(cell)]);
    }

    #[inline(always)]
    fn keep(&mut self, cell: u8, digits: Vector<S>) {
        self.set(cell, self.get(cell) & digits);
    }

    #[inline(always)]
    fn splat(&self, digits: u16) -> Vector<S> {
        Vector::splat(self.simd, digits)
    }

    #[inline(always)]
    fn run(mut self, plan: &Plan) -> Outcome {
        let cells = 0..plan.cell_count as u8;
        let mut before = self.splat(0);
        for cell in cells.clone() {
            before += self.get(cell);
        }
        for (cell, peers) in &plan.strangers {
            self.strangers(*cell, peers);
        }
        for house in &plan.houses {
            self.house(house, plan.digits);
        }
        for cells in &plan.overlaps {
            self.overlap(cells);
        }
        for arc in &plan.arcs {
            self.arc(arc);
        }
        for sets in &plan.sets {
            self.sets(sets);
        }
        if !plan.limits.is_empty() {
            for cell in cells.clone() {
                self.set(MIRROR + cell, self.get(cell).mirrored());
            }
            for limit in &plan.limits {
                self.limit(limit);
            }
            for cell in cells.clone() {
                self.keep(cell, self.get(MIRROR + cell).mirrored());
            }
        }
        // Digits only ever leave, so the sum of the cells tells whether any did.
        let (mut after, mut least, mut open) = (self.splat(0), self.splat(!0), self.splat(0));
        for cell in cells {
            let digits = self.get(cell);
            (after, least, open) =
                (after + digits, least.min(digits), open | digits & (digits - 1));
        }
        let lanes = |set: Vector<S>| set.simd_eq(0).to_bitmask() as u8;
        let (is_still, is_full) = (lanes(before - after), lanes(open));
        Outcome { failed: lanes(least), solved: is_still & is_full, stuck: is_still & !is_full }
    }

    #[inline(always)]
    fn strangers(&mut self, cell: u8, peers: &[u8]) {
        let mut taken = self.splat(0);
        for &peer in peers {
            taken |= self.get(peer).if_single();
        }
        self.keep(cell, !taken);
    }

    /// A placed digit leaves the other cells, and a digit with one place takes it.
    #[inline(always)]
    fn house(&mut self, cells: &[u8], all: u16) {
        let [mut once, mut twice, mut placed] = [self.splat(0); 3];
        for &cell in cells {
            let digits = self.get(cell);
            twice |= once & digits;
            once |= digits;
            placed |= digits.if_single();
        }
        // A digit that is placed twice shows at the latest when another is missing.
        let (lone, is_whole) = (!twice, (once ^ all).if_empty());
        for &cell in cells {
            let digits = self.get(cell);
            self.set(cell, digits.preferring(lone) & (!placed | digits.if_single()) & is_whole);
        }
    }

    #[inline(always)]
    fn overlap(&mut self, cells: &[u8]) {
        let (some, others) = cells.split_at(cells.len() / 2);
        let [mut in_some, mut in_others] = [self.splat(0); 2];
        for (&a, &b) in some.iter().zip(others) {
            in_some |= self.get(a);
            in_others |= self.get(b);
        }
        for (&a, &b) in some.iter().zip(others) {
            self.keep(a, in_others);
            self.keep(b, in_some);
        }
    }

    #[inline(always)]
    fn arc(&mut self, &Arc { from, to, allowed: (tables, by_nine), before_nine }: &Arc) {
        let digits = self.get(from);
        let up_to_eight =
            digits.look_up(0, tables[0]) | digits.look_up(4, tables[1]) | ((digits >> 8) * by_nine);
        self.keep(to, up_to_eight | !(digits & before_nine).if_empty() & 256);
    }

    #[inline(always)]
    fn sets(&mut self, Sets { cells, sets, onlookers }: &Sets) {
        let [mut once, mut twice] = [self.splat(0); 2];
        for &cell in cells {
            twice |= once & self.get(cell);
            once |= self.get(cell);
        }
        let (mut supported, mut required) = ([self.splat(0); 9], self.splat(!0));
        for &set in sets {
            // A digit is lone if only one cell can hold it. That cell must, in any set that has it.
            let (set, lone) = (self.splat(set), !twice & set);
            let (mut least, mut faults) = (set, set & !once);
            for &cell in cells {
                let (digits, own) = (self.get(cell), self.get(cell) & lone);
                least = least.min(digits & set);
                faults |= own & (own - 1);
            }
            let fails = least.if_empty() | !faults.if_empty();
            for (supported, &cell) in supported.iter_mut().zip(cells) {
                *supported |= (self.get(cell) & set & !fails).preferring(lone);
            }
            required &= set | fails;
        }
        for (supported, &cell) in supported.iter().zip(cells) {
            self.set(cell, *supported);
        }
        // A digit that every set has is denied to whoever sees all its places.
        for (lot, unseen) in onlookers {
            let mut denied = required;
            for &cell in unseen {
                denied &= !self.get(cell);
            }
            for &cell in lot {
                self.keep(cell, !denied);
            }
        }
    }

    /// Each cell takes its lowest digit, or the next that its group has left. What the limit then
    /// has to spare is how far any of them may rise.
    #[inline(always)]
    fn limit(&mut self, Limit { groups, most }: &Limit) {
        let mut taken = [self.splat(0); MOST_GROUPS];
        let mut least = self.splat(0);
        for (group, taken) in groups.iter().zip(&mut taken) {
            let mut digits = self.splat(0);
            for &cell in group {
                digits |= self.next_free(cell, digits);
            }
            least += digits.sum();
            *taken = digits;
        }
        let most = self.splat(*most);
        let (rise, holds) = ((most - least).power(), (least.max(most) ^ most).if_empty());
        for (group, taken) in groups.iter().zip(taken) {
            for &cell in group {
                self.keep(cell, (self.next_free(cell, taken) * rise - 1) & holds);
            }
        }
    }

    /// The first digit that is not `taken`, from the cell's lowest on.
    #[inline(always)]
    fn next_free(&self, cell: u8, taken: Vector<S>) -> Vector<S> {
        (taken + self.get(cell).lowest()) & !taken
    }
}
