//! Goes through a text line by line, and decides what each line is from the lines around it.

use std::borrow::Cow;

use super::block::{self, Row};
use super::encoding::{decode, mentions};
use super::finds::{Finds, Found, Layout};
use super::heading::{self, Role, has_fields, is_markup};
use super::line::plain_line;
use super::programs::{self, Move};
use super::scan::{Scan, Whole};
use super::{Fault, ReadError, record};
use crate::sudoku::{Grid, Puzzle};

/// More lines of words than this, between two puzzles, are prose and not bad lines.
const MOST_BAD_LINES: usize = 16;

/// A reading in progress. It keeps only the last few lines' worth of state.
#[derive(Default)]
pub(crate) struct Reader<'a> {
    text: Cow<'a, [u8]>,
    at: usize,
    /// How many lines lie before `at`.
    lines: usize,
    /// Whether `at` is inside a huge line.
    mid_line: bool,
    finds: Finds,
    done: bool,
    /// The rows that no words have ended yet, and how far the next would be set off from them.
    run: Vec<Row>,
    gap: usize,
    /// What the lines above say about the next grid.
    title: Option<String>,
    role: Role,
    starred: bool,
    /// Whether the last puzzle was on one line, with no blank line since. The `suspects` are the
    /// lines since, which are bad ones if the list goes on, unless each puzzle is `titled`.
    in_list: bool,
    suspects: Vec<usize>,
    titled: bool,
    has_solution_column: bool,
    /// Whether the last line was a plain one among others, so that the next needs no thought.
    cruising: bool,
    /// Comments are skipped, and read only if there is no puzzle outside them.
    skipped_comments: bool,
    reads_comments: bool,
    /// The nearest thing to a puzzle, which is reported if there is nothing better.
    near_miss: Option<ReadError>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: Cow<'a, [u8]>) -> Self {
        let mut reader = Self::default();
        match decode(bytes) {
            Ok(text) => reader.text = text,
            Err(refusal) => reader.near_miss = Some(refusal),
        }
        reader
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn lines_read(&self) -> usize {
        self.lines
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn offset(&self) -> usize {
        self.at
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn fraction_read(&self) -> f64 {
        self.at as f64 / self.text.len().max(1) as f64
    }

    /// The next puzzle, if it is a plain line among plain lines: the fast path of collections.
    #[inline]
    pub(crate) fn next_plain(&mut self) -> Option<Grid> {
        if !self.cruising || !self.finds.is_empty() {
            return None;
        }
        let (grid, length) = plain_line(&self.text[self.at..])?;
        self.at += length;
        self.lines += 1;
        Some(grid)
    }

    /// The next puzzle or fault, as far as the text has been read.
    pub(crate) fn pop(&mut self) -> Option<Found> {
        self.finds.pop()
    }

    /// Reads one more line, or says that there is none.
    pub(crate) fn advance(&mut self) -> bool {
        if self.done {
            return false;
        }
        let text = std::mem::take(&mut self.text);
        let is_plain = plain_line(&text[self.at..]).is_some();
        if self.at < text.len() {
            self.read_line(&text);
        } else {
            self.finish();
        }
        self.cruising = is_plain && !self.titled;
        if self.cruising {
            self.finds.close();
        }
        self.text = text;
        true
    }

    fn read_line(&mut self, text: &[u8]) {
        let (start, number) = (self.at, self.lines + 1);
        let rest = &text[start..];
        let is_inside = |byte: &&u8| !matches!(byte, b'\n' | b'\r');
        let head = &rest[..rest.iter().take(2000).take_while(is_inside).count()];
        let words = head.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(head).trim_ascii();
        let is_lisp = matches!(words, [b'#', b'(', ..] | [b'#', b'2', _, b'(', ..]);
        let is_comment =
            matches!(words, [b'#', ..] | [b'/', b'/', ..]) && !self.mid_line && !is_lisp;
        if is_comment && !self.reads_comments {
            self.take_comment(words);
        } else if let Some(puzzle) = programs::hodoku(words, number) {
            self.continue_list();
            self.finds.add(Found { line: number, puzzle }, Role::Puzzle, Layout::Line);
        } else if !self.take_move(words) {
            let scan = Scan::of(text, start, number);
            self.mid_line = !scan.complete;
            (self.at, self.lines) = (scan.end, scan.line - usize::from(self.mid_line));
            return self.take_scan(text, start, words, scan);
        }
        self.at += rest.iter().take_while(is_inside).count();
        self.at = super::token::token_at(text, self.at, false).end;
        self.lines = number;
    }

    fn take_comment(&mut self, comment: &[u8]) {
        self.skipped_comments = true;
        if self.run.len() >= 9 {
            self.end_run(false);
        }
        self.gap += 1;
        match comment {
            // The headers of an `.sdk` file, of which `#D` is the description.
            [b'#', b'D', name @ ..] => self.title = heading::name(name),
            [b'#', b'A'..=b'Z', ..] => {}
            _ if self.run.is_empty() && !self.in_list => self.role = Role::of(comment),
            _ => {}
        }
    }

    fn take_move(&mut self, words: &[u8]) -> bool {
        let Some(history) = Move::of(words).filter(|_| !self.in_list) else { return false };
        self.end_run(false);
        self.finds.last().map(|puzzle| history.apply(puzzle)).is_some()
    }

    fn take_scan(&mut self, text: &[u8], start: usize, words: &[u8], mut scan: Scan) {
        if let Some(error) = record::drop_noise(text, &mut scan) {
            self.near_miss.get_or_insert(error);
        }
        if !scan.wholes.is_empty() {
            return self.take_wholes(text, start..scan.end, scan.wholes);
        }
        self.starred |= words.starts_with(b"*--");
        if scan.has_link {
            self.near_miss = Some(ReadError::at(scan.line, Fault::LinkWithoutGrid));
        }
        if !scan.rows.is_empty() && heading::names_no_row(words) {
            self.near_miss = Some(ReadError::at(scan.line, Fault::NotByRows));
            scan.rows.clear();
        }
        if !scan.rows.is_empty() && !scan.has_link {
            scan.rows.into_iter().for_each(|row| self.take_row(row));
        } else if scan.has_words || scan.has_numbers {
            self.take_words(words, scan.line);
        } else {
            self.gap += 1;
            self.in_list &= !self.suspects.is_empty() || !self.run.is_empty();
        }
        self.gap += scan.gap;
    }

    fn take_row(&mut self, mut row: Row) {
        row.gap = (row.gap + std::mem::take(&mut self.gap)).min(7);
        if block::is_due(&self.run, &row) {
            self.end_run(false);
        }
        self.run.push(row);
    }

    fn take_words(&mut self, words: &[u8], line: usize) {
        self.end_run(false);
        self.role = Role::of(words);
        let is_header = heading::is_header(words);
        self.has_solution_column |= is_header && mentions(words, "solution");
        let is_markup = is_markup(words);
        if !is_markup {
            self.title = heading::title(words).filter(|_| !is_header);
        }
        self.in_list &=
            !is_markup && !words.ends_with(b":") && self.suspects.len() < MOST_BAD_LINES;
        if self.in_list { self.suspects.push(line) } else { self.suspects.clear() }
    }

    /// A puzzle on one line has come. Whatever lies between it and the last one is a bad line.
    fn continue_list(&mut self) {
        self.end_run(true);
        if !self.titled {
            for &line in &self.suspects {
                self.finds.add_fault(line, ReadError::at(line, Fault::NotAPuzzle));
                self.title = None;
            }
        }
        self.suspects.clear();
        self.in_list = true;
    }

    fn take_wholes(&mut self, text: &[u8], line: std::ops::Range<usize>, mut wholes: Vec<Whole>) {
        self.continue_list();
        let (before, after) = record::surroundings(text, line, &wholes);
        let had_solution = record::drop_solutions(text, &mut wholes);
        if (self.has_solution_column || before.len() == 1) && !had_solution && has_fields(before) {
            record::refuse_lone_solution(&mut wholes);
        }
        self.has_solution_column = had_solution || self.has_solution_column && has_fields(before);
        let title = self.title.take();
        self.titled = title.is_some();
        let above = std::mem::take(&mut self.role);
        let role = Some(Role::of(before)).filter(|&role| role != Role::Puzzle).unwrap_or(above);
        let role = if had_solution { Role::Puzzle } else { role };
        let name = || record::name(before, after).or(title);
        let mut name = if wholes.len() == 1 { name() } else { None };
        for Whole { line, span, mut puzzle } in wholes {
            if let Ok(puzzle) = &mut puzzle {
                puzzle.name = name.take();
            }
            // Only a word is a line of a list. An array may well be followed by its solution.
            let layout = if span.len() > 160 { Layout::Rows } else { Layout::Line };
            self.finds.add(Found { line, puzzle }, role, layout);
        }
    }

    /// Reads the rows gathered so far. `before_list` says that a puzzle on one line ends them.
    fn end_run(&mut self, before_list: bool) {
        if self.run.is_empty() {
            return;
        }
        let mut run = std::mem::take(&mut self.run);
        if run.len() < 3 && (self.in_list || before_list) {
            for row in run.iter().filter(|row| row.has_digits()) {
                let is_bad =
                    if self.in_list { before_list || !row.doubtful } else { row.is_like_cells() };
                if is_bad {
                    self.continue_list();
                    self.finds
                        .add_fault(row.line, ReadError::cell_count(row.line, row.slots.len()));
                }
            }
            return;
        }
        self.in_list = false;
        self.suspects.clear();
        block::split(&mut run, &mut |rows| self.take_rows(rows));
    }

    fn take_rows(&mut self, rows: &mut [Row]) {
        let line = rows[0].line;
        let is_meant = block::is_meant(rows, self.title.is_some());
        let mut puzzle = block::read(rows, self.role == Role::Marks);
        match &mut puzzle {
            Ok(puzzle) => puzzle.name = self.title.take(),
            Err(_) if is_meant => self.title = None,
            Err(error) => {
                self.near_miss.get_or_insert_with(|| error.clone());
                return;
            }
        }
        let layout = if self.starred { Layout::Stack } else { Layout::Rows };
        self.finds.add(Found { line, puzzle }, std::mem::take(&mut self.role), layout);
    }

    fn finish(&mut self) {
        self.end_run(false);
        if !self.finds.any && self.skipped_comments {
            *self = Self::new(Cow::default());
            self.reads_comments = true;
            return;
        }
        if !self.finds.any {
            let error = self.near_miss.take().unwrap_or(ReadError::whole(Fault::NoPuzzle));
            self.finds.add_fault(error.line().unwrap_or(1), error);
        }
        self.finds.close();
        self.done = true;
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(grid) = self.next_plain() {
                return Some(Ok(grid.into()));
            } else if let Some(found) = self.pop() {
                return Some(found.puzzle);
            } else if !self.advance() {
                return None;
            }
        }
    }
}
