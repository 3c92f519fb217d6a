//! Listing half boards, by pairing a left quadrant with a right one.
//!
//! About one pair in ten has no diagonal in common. A first loop holds each right placement
//! against the seams of sixteen left ones at once, and notes which fit. A second turns the notes
//! into halves, one from each note at a time, so that neither loop has a branch to mispredict.

use std::ops::Range;

use fearless_simd::{i16x8, prelude::*, u8x16, u16x8, u64x2};

use super::diagonals::Diagonals;
use super::half::Half;
use super::sieve::Sieve;
use super::table::{SEAMS_AT_ONCE, Table, place};
use super::units::rank;
use crate::bits::lowest;
use crate::kernel::kernel;

/// A step lists about this many halves, which keeps it short and its notes in the cache.
const NOTES_A_STEP: usize = 4096;

/// Which halves to list. A bottom is listed upside down, as a top.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// All those of a half, or all but one.
    pub(super) rows: u32,
    pub(super) columns: u32,
    /// Diagonals that their queens must keep off.
    pub(super) avoid: Diagonals,
    /// Diagonals to add to theirs.
    pub(super) extra: Diagonals,
    /// The [`rank`] that their pattern must be below, or must have if they are tied.
    pub(super) rank: u32,
    pub(super) is_tied: bool,
}

/// From the top: 24 bits for a right placement, 24 for the first of sixteen left ones, and a bit
/// for each of those that fits.
type Note = u64;

/// The first pair that a note tells of, as places in the table.
#[inline(always)]
fn first_fit(note: Note) -> [usize; 2] {
    [((note >> 16) as u32 % (1 << 24) + note.trailing_zeros()) as usize, (note >> 40) as usize]
}

pub(super) struct Lister {
    n: usize,
    pub(super) table: Table,
    /// The sets of rows of each size, in ascending order.
    row_sets: Vec<Vec<u32>>,
    /// How many of them the left quadrant has had, in the list under way.
    sets_tried: usize,
    notes: Sieve<Note>,
    /// By a half's number, the note that it came from. Only a table with queens has use for them.
    origins: Sieve<Note>,
}

impl Lister {
    pub(super) fn new(n: usize, with_queens: bool) -> Self {
        let mut row_sets = vec![Vec::new(); n / 2 + 1];
        for set in 0..=lowest(n / 2) {
            row_sets[set.count_ones() as usize].push(set);
        }
        let table = Table::new(n, with_queens);
        Self {
            n,
            table,
            row_sets,
            sets_tried: 0,
            notes: Sieve::default(),
            origins: Sieve::default(),
        }
    }

    /// Adds some more of the `wanted` halves, and says whether those were the last.
    pub(super) fn list<S: Simd>(
        &mut self,
        simd: S,
        wanted: &Wanted,
        halves: &mut Sieve<Half>,
    ) -> bool {
        let (n, Wanted { rows, columns, avoid, .. }) = (self.n, *wanted);
        let (left_columns, right_columns) = (columns & lowest(n / 2), columns >> n.div_ceil(2));
        let avoid = avoid.seam(n, n.div_ceil(2));
        let mut done = true;
        for &set in &self.row_sets[left_columns.count_ones() as usize][self.sets_tried..] {
            // Doubling the upper part of a set moves it over the row that is left out, if any.
            let left_rows = set + (set & (!rows | (rows + 1)));
            done = left_rows > rows || self.notes.len() < NOTES_A_STEP;
            if left_rows > rows || !done {
                break;
            }
            self.sets_tried += 1;
            let rank = rank(n, left_rows);
            if rank > wanted.rank || (rank == wanted.rank) != wanted.is_tied {
                continue;
            }
            let lefts = self.table.list(place(n, left_rows, left_columns));
            let rights = self.table.list(place(n, rows ^ left_rows, right_columns));
            note_fits(simd, &self.table, lefts, rights, avoid, &mut self.notes);
        }
        if done {
            self.sets_tried = 0;
        }
        let first = halves.len();
        while !self.notes.is_empty() {
            self.take_one_from_each_note(wanted, halves);
        }
        if self.table.has_queens() {
            halves[first..]
                .iter_mut()
                .zip(first..)
                .for_each(|(half, number)| half.set_number(number));
        }
        done
    }

    #[inline(never)]
    fn take_one_from_each_note(&mut self, wanted: &Wanted, halves: &mut Sieve<Half>) {
        let Wanted { avoid, extra, is_tied, .. } = *wanted;
        let (notes, table) = (&mut self.notes[..], &self.table.diagonals[..]);
        let (crossing, shift) = (Diagonals::crossing(self.n), self.n.div_ceil(2));
        self.origins.truncate(if self.table.has_queens() { halves.len() } else { 0 });
        let (room, origins) = (halves.room(notes.len()), self.origins.room(notes.len()));
        let (mut count, mut notes_left) = (0, 0);
        for index in 0..notes.len() {
            let note = notes[index];
            let [left, right] = first_fit(note);
            let others = note & (note - 1);
            // SAFETY: notes name only placements of the table, which never shrinks. Neither count
            // is above `index`, and there is room for a half and an origin from each note.
            unsafe {
                let left = *table.get_unchecked(left);
                let right = table.get_unchecked(right).moved_right(shift);
                let diagonals = (left | right) & crossing | extra & crossing;
                *room.get_unchecked_mut(count) = Half::new(diagonals, is_tied);
                *origins.get_unchecked_mut(count) = note;
                count += usize::from((left & right | (left | right) & avoid) == Diagonals::NONE);
                *notes.get_unchecked_mut(notes_left) = others;
            }
            notes_left += usize::from(others as u16 != 0);
        }
        halves.keep(count);
        self.origins.keep(count);
        self.notes.truncate(notes_left);
    }

    /// The column of the queen in each row of `half`. A row that has none gets the middle column.
    #[inline(always)]
    pub(super) fn columns<S: Simd>(&self, simd: S, half: Half) -> u8x16<S> {
        let [left, right] = first_fit(self.origins[half.number()]);
        let nibbles = u64x2::simd_from(simd, [self.table.queens[left], self.table.queens[right]]);
        let (even, odd) = (nibbles.to_bytes() & 15, (nibbles >> 4).to_bytes() & 15);
        let (left, right) = (even.zip_low(odd), even.zip_high(odd));
        let middle = u8x16::splat(simd, self.n as u8 / 2 + 1);
        let not_right = left.simd_eq(0).select(middle, left);
        right.simd_eq(0).select(not_right, right + self.n.div_ceil(2) as u8) - 1
    }
}

/// Notes which `lefts` fit each of the `rights`, with both off the seam's diagonals in `avoid`.
#[inline(never)]
fn note_fits<S: Simd>(
    simd: S,
    table: &Table,
    lefts: Range<usize>,
    rights: Range<usize>,
    avoid: u16,
    notes: &mut Sieve<Note>,
) {
    kernel!(simd, {
        let mut first = lefts.start;
        while first < lefts.end {
            let seams = &table.seams_on_left[first..first + SEAMS_AT_ONCE];
            let seams =
                [u16x8::from_slice(simd, &seams[..8]), u16x8::from_slice(simd, &seams[8..])];
            let listed = u64::from(lowest((lefts.end - first).min(SEAMS_AT_ONCE)));
            let (usable, seams) =
                (clear_of(seams, avoid) & listed, [seams[0] | avoid, seams[1] | avoid]);
            let mut note = (rights.start as u64) << 40 | (first as u64) << 16;
            let (room, mut count) = (notes.room(rights.len()), 0);
            for &right in &table.seams_on_right[rights.clone()] {
                let fits = clear_of(seams, right) & usable;
                // SAFETY: there is room for a note from each right placement.
                *unsafe { room.get_unchecked_mut(count) } = note | fits;
                count += usize::from(fits != 0);
                note += 1 << 40;
            }
            notes.keep(count);
            first += SEAMS_AT_ONCE;
        }
    });
}

/// A bit for each of `seams` that has nothing in common with `other`.
#[inline(always)]
fn clear_of<S: Simd>([low, high]: [u16x8<S>; 2], other: u16) -> u64 {
    let (low, high): (i16x8<S>, i16x8<S>) = ((low & other).bitcast(), (high & other).bitcast());
    low.saturating_narrow(high).simd_eq(0).to_bitmask()
}
