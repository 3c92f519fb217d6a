//! One line at a time: which parts of it are rows, which are whole puzzles, and which are words.

use std::ops::Range;

use super::block::{self, Row};
use super::slot::Slot;
use super::strip::Strip;
use super::token::{Kind, LONG, Token, token_at};
use super::{Fault, ReadError, assemble, heading, line, programs};
use crate::sudoku::Puzzle;

/// A strip is cut off here. A padded 25×25 grid has fewer tokens.
const MOST_TOKENS: usize = 4096;
/// A huge line is handed over in parts, each ending at the first break after this many bytes.
const PART_BYTES: usize = 1 << 16;

/// Something on one line that is meant as a whole puzzle.
pub(super) struct Whole {
    pub(super) line: usize,
    pub(super) span: Range<usize>,
    pub(super) puzzle: Result<Puzzle, ReadError>,
}

/// What a line holds. An array whose row goes on over several lines counts as one line.
#[derive(Default)]
pub(super) struct Scan {
    /// The number of the line that the scan has reached, and the offset.
    pub(super) line: usize,
    pub(super) end: usize,
    /// Whether it reached the line's end.
    pub(super) complete: bool,
    pub(super) rows: Vec<Row>,
    pub(super) wholes: Vec<Whole>,
    pub(super) has_words: bool,
    /// Whether it has digits too few for a row.
    pub(super) has_numbers: bool,
    pub(super) has_link: bool,
    /// The closing brackets since the last row.
    pub(super) gap: usize,
    has_array: bool,
    start: usize,
    strip: Vec<Token>,
    strip_line: usize,
    cells_in_strip: usize,
    /// The token before the strip.
    opener: Option<Kind>,
}

impl Scan {
    pub(super) fn of(text: &[u8], start: usize, line: usize) -> Self {
        let mut scan = Self { line, start, end: start, strip_line: line, ..Self::default() };
        let mut link_end = 0;
        while !scan.complete {
            scan.skip_comment(text);
            let token = token_at(text, scan.end, scan.in_array());
            scan.end = token.end;
            match token.kind {
                Kind::Quote => continue,
                Kind::Newline if scan.strip_goes_on() => scan.line += 1,
                Kind::Cells | Kind::Spelt(_) => scan.cells_in_strip += 1,
                Kind::Space | Kind::Separator(_) => {}
                _ => {
                    scan.end_strip(text, token.kind);
                    if token.start >= link_end
                        && let Some(link) = programs::link(&text[token.start..])
                    {
                        link_end = token.start + link.len();
                        scan.take_link(link, token.start);
                    }
                    scan.take(text, token);
                    if scan.may_pause(token.kind) {
                        break;
                    }
                    continue;
                }
            }
            if scan.strip.len() < MOST_TOKENS {
                scan.strip.push(token);
            }
        }
        scan.join_neighbours();
        scan
    }

    /// A few rows on one line, outside an array, may be of grids that stand side by side. As one
    /// row they are too long, unless they are a third of a puzzle.
    fn join_neighbours(&mut self) {
        while !self.has_array && matches!(self.rows.len(), 2..=4) {
            if let Some(right) = self.rows.pop()
                && let Some(left) = self.rows.last_mut()
            {
                left.slots.extend(right.slots);
            }
        }
    }

    /// A part ends after an object or an array if it can, to keep a puzzle with its solution.
    fn may_pause(&self, kind: Kind) -> bool {
        let parts = if kind == Kind::Close { 1 } else { 2 };
        kind != Kind::Open && self.end - self.start > parts * PART_BYTES
    }

    /// Skips a comment after a row or a puzzle, whose digits are no cells.
    fn skip_comment(&mut self, text: &[u8]) {
        let (before, rest) = text.split_at(self.end);
        if matches!(rest, [b'#', b' ', ..] | [b'/', b'/', ..])
            && matches!(before, [.., b' ' | b'\t' | b','])
            && (self.cells_in_strip > 4
                || self.rows.len() + self.wholes.len() > 0
                || self.in_array())
        {
            self.end += rest.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
        }
    }

    fn in_array(&self) -> bool {
        self.opener == Some(Kind::Open)
    }

    /// Whether the strip is an array that goes on in the next line.
    fn strip_goes_on(&self) -> bool {
        let last = self.strip.iter().rev().take(40).find(|token| token.kind != Kind::Space);
        let is_open = last.is_none_or(|token| {
            matches!(token.kind, Kind::Separator(b',' | b';') | Kind::Newline)
                || self.cells_in_strip > 11 && token.is_cells()
        });
        self.in_array() && is_open && self.rows.len() + self.wholes.len() < 1000
    }

    fn take_link(&mut self, link: &[u8], start: usize) {
        self.has_link = true;
        if let Some(error) = programs::variant_rules(link, self.line) {
            self.end = start + link.len();
            self.wholes.push(Whole { line: self.line, span: start..self.end, puzzle: Err(error) });
        }
    }

    /// Takes a token that is no part of a strip.
    fn take(&mut self, text: &[u8], token: Token) {
        let (word, line, span) = (token.text(text), self.line, token.start..token.end);
        match token.kind {
            Kind::Long if is_border(word) => {}
            Kind::Long => {
                let mut word = word.to_vec();
                if let Some(rest) = wrapped_rest(text, token) {
                    word.extend_from_slice(rest.text(text));
                    (self.end, self.line) = (rest.end, line + 1);
                }
                let is_last = text.get(self.end).is_none_or(|&byte| byte <= b' ');
                let before = &text[self.start..token.start];
                let has_zeros = !before.is_empty() && word.contains(&b'0');
                let may_end_sentence = is_last && (has_zeros || heading::is_prose(before));
                let puzzle = line::read_word(&word, line, may_end_sentence);
                self.wholes.push(Whole { line, span: token.start..self.end, puzzle });
            }
            Kind::Rounded => {
                let puzzle = Err(ReadError::at(line, Fault::RoundedNumber));
                self.wholes.push(Whole { line, span, puzzle });
            }
            Kind::Word => self.has_words = true,
            Kind::Close => self.gap += 1,
            Kind::Newline | Kind::End => self.complete = true,
            _ => {}
        }
    }

    fn end_strip(&mut self, text: &[u8], closer: Kind) {
        // A few numbers beside a whole puzzle are its id or its rating.
        let is_id = closer == Kind::Long && self.cells_in_strip == 1;
        let is_aside = is_id || self.strip.len() < 9 && !self.wholes.is_empty();
        if !is_aside && (self.cells_in_strip > 0 || self.strip.len() > 7) {
            let tokens = std::mem::take(&mut self.strip);
            let after_word = matches!(self.opener, Some(Kind::Word | Kind::Close));
            let closed = matches!(closer, Kind::Word | Kind::Close);
            self.take_strip(Strip { text, tokens: &tokens, after_word, closed }, closer);
            self.strip = tokens;
        }
        self.strip.clear();
        (self.cells_in_strip, self.strip_line, self.opener) = (0, self.line, Some(closer));
    }

    fn take_strip(&mut self, strip: Strip, closer: Kind) {
        let skipped = strip.tokens.iter().take_while(|token| !token.is_cells());
        let line = self.strip_line + skipped.filter(|token| token.kind == Kind::Newline).count();
        let (first, last) = (strip.tokens[0], strip.tokens[strip.tokens.len() - 1]);
        let slots = strip.slots();
        // A scanner reads 0 as O, and such a row is a bad one, not words.
        let is_letter = |slot: &&Slot| slot.is_stray() && **slot != Slot::Stray('O');
        let strays = slots.iter().filter(is_letter).count();
        let has_digits = slots.iter().any(|&slot| !slot.is_empty() || slot == Slot::Blank(b'0'));
        let among_words = self.has_words || closer == Kind::Word;
        let fewest = match has_digits {
            true if among_words && !self.in_array() => 7,
            true => 4,
            false => 8 + usize::from(among_words),
        };
        if strays * 2 > slots.len() {
            self.has_words = true;
        } else if slots.len() >= LONG && (has_digits || is_empty_grid(&slots)) {
            let puzzle = match strip.tokens.len() {
                MOST_TOKENS => Err(ReadError::at(line, Fault::FarTooManyCells)),
                _ => read_strip(strip, &slots, line),
            };
            self.wholes.push(Whole { line, span: first.start..last.end, puzzle });
        } else if slots.len() >= fewest && (has_digits || is_empty_row(&slots)) {
            let rules = strip.count(Kind::Separator(b'|'));
            let is_spaced = strip.tokens.len() == 1 && slots.contains(&Slot::Void);
            let doubtful = among_words && !self.in_array() || is_spaced;
            let gap = std::mem::take(&mut self.gap);
            self.has_array |= self.in_array();
            self.rows.push(Row { line, gap, doubtful, ruled: rules > 6, slots });
        } else {
            self.has_numbers |= has_digits;
        }
    }
}

/// What a mail program moved to the next line, if that makes exactly a puzzle of `first`.
fn wrapped_rest(text: &[u8], first: Token) -> Option<Token> {
    let line_end = token_at(text, first.end, false);
    let quoting = text[line_end.end..].iter().take(9).take_while(|byte| b"> ".contains(byte));
    let rest = token_at(text, line_end.end + quoting.count(), true);
    let fits = first.text(text).len() + rest.text(text).len() == 81;
    (line_end.kind == Kind::Newline && fits && matches!(rest.kind, Kind::Cells | Kind::Long))
        .then_some(rest)
}

/// A long word with no digit is a rule across the page, unless it is about 81 dots.
fn is_border(word: &[u8]) -> bool {
    let is_dots = word.len().abs_diff(81) < 3 && word.iter().all(|&byte| byte == b'.');
    !is_dots && !super::encoding::chars(word).any(|c| super::encoding::fold(c).is_ascii_digit())
}

fn is_empty_grid(slots: &[Slot]) -> bool {
    slots.len() == 81 && slots.iter().all(|&slot| slot == Slot::Blank(b'.'))
}

/// Whether slots without a digit could be a row, rather than a border.
fn is_empty_row(slots: &[Slot]) -> bool {
    let blanks = || slots.iter().filter(|&&slot| slot != Slot::Void);
    // The first may be a bullet.
    let is_uniform = blanks().skip(1).all(|blank| Some(blank) == blanks().next_back());
    slots.len() < LONG && is_uniform && matches!(blanks().count(), 0 | 8..=10)
}

/// The puzzle in a strip with too many cells for a row.
fn read_strip(strip: Strip, slots: &[Slot], line: usize) -> Result<Puzzle, ReadError> {
    let Some(strips) = strip.rows() else {
        return match slots.len() {
            81 => assemble::puzzle(slots, |_| line, false),
            cells => Err(ReadError::cell_count(line, cells)),
        };
    };
    let lines = usize::from(strip.count(Kind::Newline) >= 8);
    let row = |(index, strip): (usize, Strip)| Row {
        line: line + index * lines,
        slots: strip.slots(),
        ..Row::default()
    };
    let mut rows: Vec<Row> = strips.into_iter().enumerate().map(row).collect();
    block::read(&mut rows, false)
}
