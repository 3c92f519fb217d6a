//! The exact readers. Each knows one format by its signature or its grammar, and owns its faults.
//!
//! A format takes a stretch of the text ([`Formats::claim`]), a line ([`Formats::line`]) or a word
//! ([`inline`]). So it is found after a title or in a code block too, and no other reader sees it.

pub(super) mod candidates;
mod csv;
pub(super) mod dataset;
mod fpuzzles;
mod hodoku;
mod json;
mod json_cells;
mod json_grid;
mod json_node;
mod json_puzzles;
mod json_rules;
mod ksudoku;
mod link;
mod listing;
mod opensudoku;
mod packed;
mod qqwing;
mod sdk;
pub(crate) mod share;
mod simple_sudoku;
mod solo;
mod sudokuwiki;
mod trimmed_sheet;
mod triples;
mod variant_names;
mod xml;

pub(crate) use fpuzzles::CLASSIC_KEYS as FPUZZLES_CLASSIC_KEYS;
pub(crate) use json_grid::is_set;
pub(crate) use variant_names::are_classic;

use std::borrow::Cow;

use super::freeform::{LONG, Line, Lines, Piece, word};
use super::plain::{plain_length, plain_word};
use super::sighting::Sighting;
use super::{Fault, Reader};
use crate::sudoku::Puzzle;

/// JSON in a field of CSV is text within text. Nobody nests it deeper.
const DEEPEST: usize = 2;

/// The pieces of a stretch that a format has claimed. They are made as they are asked for.
pub(super) type Document<'a> = Box<dyn Iterator<Item = Piece<'a>> + Send + Sync + 'a>;

pub(super) struct Claim<'a> {
    pub(super) length: usize,
    pub(super) pieces: Document<'a>,
}

impl<'a> Claim<'a> {
    fn new(
        length: usize,
        pieces: impl IntoIterator<Item = Piece<'a>, IntoIter: Send + Sync + 'a>,
    ) -> Self {
        Self { length, pieces: Box::new(pieces.into_iter()) }
    }
}

/// What a format makes of a word, and of what belongs to it.
pub(super) struct Inline {
    pub(super) length: usize,
    /// The fault is that of a link without a grid.
    pub(super) puzzles: Result<Vec<Sighting>, Fault>,
    /// Whether such a link seems to name one puzzle on its site.
    pub(super) has_id: bool,
}

impl Inline {
    fn one(length: usize, line: usize, puzzle: Result<Puzzle, Fault>) -> Self {
        Self { length, puzzles: Ok(vec![Sighting::of(line, puzzle)]), has_id: true }
    }
}

/// What the formats remember from one line to the next.
pub(super) struct Formats {
    /// How many strings or fields the text lies within.
    pub(super) depth: usize,
    json: json::Finder,
    dataset: Option<dataset::Dataset>,
    qqwing: qqwing::Output,
}

impl Formats {
    pub(super) fn new(depth: usize) -> Self {
        Self {
            depth,
            json: json::Finder::default(),
            dataset: None,
            qqwing: qqwing::Output::default(),
        }
    }

    /// The format that starts where `lines` stand, if any. Some come only before the first puzzle.
    pub(super) fn claim<'a>(&mut self, lines: &Lines<'a>, is_first: bool) -> Option<Claim<'a>> {
        if let Some(claim) = self.dataset.as_mut().and_then(|dataset| dataset.record(lines)) {
            return Some(claim);
        } else if is_first && self.dataset.is_none() {
            if let Some((dataset, header)) = dataset::Dataset::start(lines, self.depth) {
                self.dataset = Some(dataset);
                return Some(header);
            }
            self.qqwing.look_for_pairs(lines);
        }
        (listing::claim(lines))
            .or_else(|| self.json.claim(lines, self.depth))
            .or_else(|| xml::claim(lines))
            .or_else(|| solo::saved_game(lines))
    }

    /// What a line is, if it has the signature of some program.
    pub(super) fn line<'a>(&mut self, line: Line<'a>) -> Option<Piece<'a>> {
        (sdk::line(line))
            .or_else(|| hodoku::line(line))
            .or_else(|| simple_sudoku::line(line))
            .or_else(|| self.qqwing.line(line))
    }

    /// Whether a plain line is sure to be a puzzle of its own.
    pub(super) fn allow_cruising(&self) -> bool {
        !self.qqwing.has_solutions()
    }
}

/// The format that starts with the first `word` of the `rest` of a line, if any. Each has a letter in it.
#[inline]
pub(super) fn inline(before: &str, word: &str, rest: &str, line: usize) -> Option<Inline> {
    if word.len() < 2 || plain_length(word) >= word.len().min(LONG) {
        return None;
    }
    (link::read(before, rest, line))
        .or_else(|| share::read(rest).map(|(length, puzzle)| Inline::one(length, line, puzzle)))
        .or_else(|| solo::id(rest).map(|(length, puzzle)| Inline::one(length, line, puzzle)))
}

/// Whether a string or a field is long and no id, or is what a spreadsheet has left of a grid.
fn may_hold_grid(text: &str) -> bool {
    text.len() >= LONG && !word::is_id(text) || text.len() >= "1E+80".len() && text.contains('+')
}

/// The puzzles in a string or a field on `line`, which is read as a text of its own.
fn embedded<'a>(
    text: Cow<'a, str>,
    line: usize,
    depth: usize,
) -> impl Iterator<Item = Sighting> + 'a {
    let mut plain = plain_word(&text);
    let mut reader = (plain.is_none() && may_hold_grid(&text) && depth < DEEPEST)
        .then(|| Reader::within(text, depth + 1));
    std::iter::from_fn(move || match plain.take() {
        Some(grid) => Some(Sighting::new(line, Ok(grid.into()))),
        None => Some(reader.as_mut()?.next()?.moved_to(line)),
    })
}
