//! Puzzles of nine rows: where each begins in a run of rows, and which cells are not its own.

use super::slot::{Histogram, NO_BLANK, Slot, drop_punctuation};
use super::{Fault, ReadError, assemble};
use crate::sudoku::{House, Puzzle};

/// A run is cut after this many rows, a multiple of nine, so that a huge file takes little memory.
const MOST_ROWS: usize = 3600;

#[derive(Default)]
pub(super) struct Row {
    pub(super) line: usize,
    /// How far it is set off from the row before, in blank lines, borders and closing brackets.
    pub(super) gap: usize,
    /// Whether it shares its line with words, or is only digits and spaces. Either may be a title.
    pub(super) doubtful: bool,
    /// Whether its cells stand between vertical rules.
    pub(super) ruled: bool,
    pub(super) slots: Vec<Slot>,
}

impl Row {
    /// How many of its slots are `wanted`, after the first `skipped`.
    fn count(&self, wanted: Slot, skipped: usize) -> usize {
        self.slots.iter().skip(skipped).filter(|&&slot| slot == wanted).count()
    }

    fn is_void(&self) -> bool {
        self.count(Slot::Void, 0) == self.slots.len()
    }

    /// Whether it has both digits and more blanks than a mere number does.
    pub(super) fn is_like_cells(&self) -> bool {
        let blanks = |symbol| self.count(Slot::Blank(symbol), 0);
        !self.doubtful && self.has_digits() && (blanks(b'.') > 1 || blanks(b'0') > 3)
    }

    pub(super) fn has_digits(&self) -> bool {
        !self.slots.iter().all(|slot| slot.is_empty())
    }

    /// How many empty fields it starts with, and ends with.
    fn margins(&self) -> (usize, usize) {
        let is_void = |slot: &&Slot| **slot == Slot::Void;
        (
            self.slots.iter().take_while(is_void).count(),
            self.slots.iter().rev().take_while(is_void).count(),
        )
    }

    fn trim(&mut self, left: usize, right: usize) {
        self.slots.truncate(self.slots.len().saturating_sub(right));
        self.slots.drain(..left.min(self.slots.len()));
    }

    /// Whether it counts from 0 or 1, as the labels above the columns do.
    fn is_ruler(&self) -> bool {
        let (mut count, mut counts_up, mut last) = (0, true, 0);
        for number in self.slots.iter().filter_map(|&slot| number(slot)) {
            counts_up &= count == 0 || number == last + 1;
            (count, last) = (count + 1, number);
        }
        counts_up && count == 9
    }
}

fn number(slot: Slot) -> Option<usize> {
    if slot == Slot::Blank(b'0') { Some(0) } else { Some(slot.digit()?.get().into()) }
}

/// Whether rows are so like a puzzle that a fault in them is reported even beside good puzzles.
pub(super) fn is_meant(rows: &[Row], titled: bool) -> bool {
    let width = usual_width(rows);
    let is_block = rows.len() > 3 && (matches!(width, 7..=12) || width == rows.len() && width > 5);
    // An empty row could take the place of a spreadsheet's row that was cut off from the others.
    let is_adrift = |row: &Row| width == 9 && !row.doubtful && row.count(Slot::Void, 0) > 0;
    let is_rest = |row: &Row| titled && width == 9 && row.is_like_cells();
    rows.len() == 9 && is_block
        || rows.iter().any(|row| row.has_digits() && (is_block || is_adrift(row) || is_rest(row)))
}

fn usual_blank(rows: &[Row]) -> Slot {
    let mut histogram = Histogram::new();
    rows.iter().fold(NO_BLANK, |_, row| histogram.add_blanks(&row.slots))
}

fn usual_width(rows: &[Row]) -> usize {
    let mut histogram = Histogram::new();
    rows.iter().for_each(|row| histogram.add(row.slots.len()));
    histogram.commonest
}

/// Whether a long `run` is best cut before `next`: between two puzzles, if there is any sign.
pub(super) fn is_due(run: &[Row], next: &Row) -> bool {
    let rows = run.len();
    let is_set_off = || next.gap > 0 && run[rows - 20..].iter().all(|row| row.gap <= next.gap);
    let follows_margin = || rows.is_multiple_of(10) && run[rows - 1].is_void();
    let is_aligned = rows.is_multiple_of(9) || rows > MOST_ROWS / 2;
    rows == MOST_ROWS || (rows > MOST_ROWS / 4 && (is_aligned && is_set_off() || follows_margin()))
}

/// Hands each stretch of `run` that is meant as one puzzle to `each`.
pub(super) fn split(run: &mut [Row], each: &mut dyn FnMut(&mut [Row])) {
    let run = without_borders(run);
    let widest = run.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let is_joined = |_: &Row, next: &Row| next.gap < widest;
    let is_one = run.len() <= 9 || run.len() == usual_width(run);
    if !is_one && run.chunk_by(is_joined).any(|stretch| stretch.len() > 6) {
        return run.chunk_by_mut(is_joined).for_each(|stretch| split(stretch, each));
    }
    let was_cut = run.len() >= MOST_ROWS;
    let run = without_margins(without_headings(run));
    let height = if run.len().is_multiple_of(9) && !was_cut { 9 } else { MOST_ROWS };
    run.chunks_mut(height).for_each(each);
}

/// Moves the rows to `keep` to the front, in their order.
fn retain(run: &mut [Row], mut keep: impl FnMut(&mut Row) -> bool) -> &mut [Row] {
    let mut kept = 0;
    for index in 0..run.len() {
        if keep(&mut run[index]) {
            run.swap(kept, index);
            kept += 1;
        }
    }
    &mut run[..kept]
}

/// Nine dashes are a border, unless the rows with digits use dashes for their empty cells.
fn without_borders(mut run: &mut [Row]) -> &mut [Row] {
    for &symbol in b"-_*" {
        if run.iter().any(|row| row.has_digits() && row.count(Slot::Blank(symbol), 1) > 0) {
            continue;
        }
        let mut gap = 0;
        run = retain(run, |row| {
            let is_border = row.count(Slot::Blank(symbol), 1) > 0 && !row.has_digits();
            row.gap = (row.gap + gap).min(7);
            gap = if is_border { row.gap + 1 } else { 0 };
            !is_border
        });
    }
    run
}

/// Drops what only looks like a first or last row: column labels, or a number in a title.
fn without_headings(run: &mut [Row]) -> &mut [Row] {
    let (width, blank) = (usual_width(run), usual_blank(run));
    let mostly_plain = run.iter().filter(|row| row.doubtful).count() * 2 < run.len();
    let is_heading = |row: &Row, surplus: bool| {
        let misfit = row.slots.len().abs_diff(width);
        let lacks_blanks = blank != NO_BLANK && row.count(blank, 0) == 0;
        (row.is_ruler() && (surplus || misfit > 0))
            || (misfit > 2 && surplus)
            || (row.doubtful && mostly_plain && (surplus || lacks_blanks))
    };
    let (mut start, mut end) = (0, run.len());
    for _ in 0..6 {
        let surplus = end - start > 9 && !(end - start).is_multiple_of(9);
        let is_ruled_off = || run[start].is_ruler() && run[start + 1].gap > run[start + 2].gap;
        if end - start > 3 && (is_heading(&run[start], surplus) || is_ruled_off()) {
            start += 1;
        } else if surplus && is_heading(&run[end - 1], true) {
            end -= 1;
        }
    }
    &mut run[start..end]
}

/// A spreadsheet's empty rows are data, unless the puzzles are complete without them.
fn without_margins(run: &mut [Row]) -> &mut [Row] {
    let (mut filled, mut between_puzzles) = (0usize, true);
    for row in run.iter() {
        between_puzzles &= !row.is_void() || filled.is_multiple_of(9);
        filled += usize::from(!row.is_void());
    }
    if filled == 9 || (filled > 9 && filled.is_multiple_of(9) && between_puzzles) {
        return retain(run, |row| !row.is_void());
    }
    match only_window(run.len(), |index| !run[index].is_void()) {
        Some(start) => &mut run[start..start + 9],
        None => run,
    }
}

/// Where nine places in a row begin that cover all the `used` ones, if there is only one way.
fn only_window(length: usize, used: impl Fn(usize) -> bool) -> Option<usize> {
    let (first, last) = ((0..length).find(|&at| used(at))?, (0..length).rfind(|&at| used(at))?);
    let (earliest, latest) = (last.saturating_sub(8), first.min(length.checked_sub(9)?));
    (earliest == latest).then_some(earliest)
}

/// The puzzle in the rows of one stretch.
pub(super) fn read(rows: &mut [Row], marks_expected: bool) -> Result<Puzzle, ReadError> {
    let (line, height, width) = (rows[0].line, rows.len(), usual_width(rows));
    let is_wrapped = height == 3 && rows.iter().all(|row| row.slots.len() == 27);
    if height == 9 {
        trim_columns(rows)?;
    } else if height == 1 {
        return Err(ReadError::cell_count(line, rows[0].slots.len()));
    } else if matches!(height, 4 | 6 | 12 | 16 | 25) && width == height {
        return Err(ReadError::at(line, Fault::OtherSize { side: height }));
    } else if !is_wrapped {
        return Err(ReadError::at(line, Fault::RowCount { rows: height }));
    }
    let slots: Vec<Slot> = rows.iter().flat_map(|row| &row.slots).copied().collect();
    assemble::puzzle(&slots, |row| rows[row * height / 9].line, marks_expected)
}

/// Leaves nine cells in each of nine rows, without frame, labels and margins.
fn trim_columns(rows: &mut [Row]) -> Result<(), ReadError> {
    let blank = usual_blank(rows);
    let has_hole = |row: &Row| {
        let (left, right) = row.margins();
        row.count(Slot::Void, 0) != left + right
    };
    // Where every empty cell is written out, an empty field can only be a margin.
    let no_void_cells = blank != NO_BLANK && !rows.iter().any(has_hole);
    let is_framed = usual_width(rows) > 10 && rows.iter().all(|row| row.ruled);
    for row in rows.iter_mut() {
        match row.margins() {
            (left, right) if no_void_cells => row.trim(left, right),
            (1.., 1..) if is_framed => row.trim(1, 1),
            _ => {}
        }
    }
    // Once for the labels on the left, and once for those on the right.
    for _ in 0..2 {
        drop_labels(rows);
        rows.iter_mut().for_each(|row| row.slots.reverse());
    }
    for row in rows.iter_mut().filter(|row| row.slots.len() > 9) {
        drop_punctuation(&mut row.slots, blank, 9);
    }
    let width = usual_width(rows);
    let used = |at| rows.iter().any(|row| row.slots.get(at).is_some_and(|&s| s != Slot::Void));
    let start = only_window(width, used);
    let expected = if start.is_some() { width } else { 9 };
    for (index, row) in rows.iter_mut().enumerate() {
        if row.slots.len() != expected {
            let cells = (row.slots.len() + 9).saturating_sub(expected);
            let fault = Fault::RowLength { row: House::row(index), cells };
            return Err(ReadError::at(row.line, fault));
        }
        row.trim(start.unwrap_or(0), 0);
        row.slots.truncate(9);
    }
    Ok(())
}

/// Drops a first column that has a letter, a bullet, a full stop or the row's number in every row.
fn drop_labels(rows: &mut [Row]) {
    // Each bit is a kind of label that all rows so far have had.
    let mut kinds = u8::MAX;
    for (index, row) in rows.iter().enumerate() {
        let label = row.slots.first().copied().unwrap_or(Slot::Void);
        // A dash may as well be an empty cell, if the row has others before its last slot.
        let others = row.count(label, 1)
            - usize::from(row.slots.len() > 1 && row.slots.last() == Some(&label));
        let is_bullet = matches!(label, Slot::Blank(b'-' | b'*' | b'.')) && others == 0;
        let counts = |expected| number(label) == Some(expected);
        let fits =
            [label.is_stray(), is_bullet, counts(index), counts(index + 1), counts(9 - index)];
        kinds &= fits.into_iter().fold(0, |bits, fit| bits << 1 | u8::from(fit));
    }
    if kinds != 0 && usual_width(rows) > 9 {
        rows.iter_mut().for_each(|row| row.trim(1, 0));
    }
}
