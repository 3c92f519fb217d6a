//! A puzzle of any size and rules, as plain data.

use super::geometry::Geometry;
use super::{Regions, Rule, SIZES, VariantError};
use crate::link::COLOURS;
use crate::message::Message;
use crate::sudoku::text::symbols;
use crate::sudoku::{Grid, Puzzle};

/// How many rules a puzzle may have. A 25×25 with a dot on every edge has 1,200.
pub const MOST_RULES: usize = 5000;

/// How many cells its rules may list, all together.
pub const MOST_LISTED_CELLS: usize = 20_000;

/// A Sudoku of any size, with any regions and rules.
///
/// Cells count from 0, by rows. Digits count from 1, and 0 is an empty cell. The fields are
/// unchecked: whatever takes a variant calls [`check`](Self::check) first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// The side of the grid.
    pub size: usize,
    /// Each cell's given digit.
    pub clues: Vec<u8>,
    /// What holds each digit once, besides the rows and the columns.
    pub regions: Regions,
    /// What else must hold.
    pub rules: Vec<Rule>,
    /// The player's digit in each cell. Solving ignores them.
    pub entries: Option<Vec<u8>>,
    /// The player's pencil marks in each cell. Solving ignores them.
    pub marks: Option<Vec<Vec<u8>>>,
    /// The player's corner marks in each cell. They are mere notes.
    pub corners: Option<Vec<Vec<u8>>>,
    /// The player's colours in each cell, from 1 to 9.
    pub colours: Option<Vec<Vec<u8>>>,
    /// The title.
    pub name: Option<String>,
    /// The setter.
    pub author: Option<String>,
    /// The setter's own words.
    pub text: Option<String>,
    /// What its source had that may carry rules, and that no solver applies.
    pub not_applied: Vec<NotApplied>,
}

/// A part of a puzzle that only a person can interpret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotApplied {
    /// The setter's words, which are kept as [`Variant::text`].
    Text,
    /// Lines, shapes, colours or labels that stand for no rule. They are not kept.
    Drawings,
}

impl Variant {
    /// An empty grid with boxes, and no other rule.
    pub fn new(size: usize) -> Self {
        Self {
            size,
            clues: vec![0; if SIZES.contains(&size) { size * size } else { 0 }],
            regions: Regions::Boxes,
            rules: Vec::new(),
            entries: None,
            marks: None,
            corners: None,
            colours: None,
            name: None,
            author: None,
            text: None,
            not_applied: Vec::new(),
        }
    }

    /// Refuses a puzzle that is malformed, or past a limit. One that is merely impossible passes.
    pub fn check(&self) -> Result<(), VariantError> {
        self.checked_geometry().map(drop)
    }

    pub(crate) fn checked_geometry(&self) -> Result<Geometry, VariantError> {
        let geometry = Geometry::new(self.size, &self.regions)?;
        self.check_digits()?;
        self.check_limits()?;
        for (index, rule) in self.rules.iter().enumerate() {
            let flawed = |flaw| VariantError::in_rule(index, rule.kind(), flaw);
            rule.constraint().check(&geometry).map_err(flawed)?;
        }
        Ok(geometry)
    }

    fn check_digits(&self) -> Result<(), VariantError> {
        let (size, cells) = (self.size, self.size * self.size);
        for (field, grid) in [("clues", Some(&self.clues)), ("entries", self.entries.as_ref())] {
            let fits = |grid: &Vec<u8>| {
                grid.len() == cells && grid.iter().all(|&digit| usize::from(digit) <= size)
            };
            if !grid.is_none_or(fits) {
                return Err(VariantError::in_field(field, expected_grid(size)));
            }
        }
        let layers = [
            ("marks", &self.marks, size),
            ("corners", &self.corners, size),
            ("colours", &self.colours, COLOURS),
        ];
        for (field, lists, most) in layers {
            let is_listed = |&item: &u8| (1..=most).contains(&item.into());
            let fits = |lists: &Vec<Vec<u8>>| {
                lists.len() == cells && lists.iter().flatten().all(is_listed)
            };
            if !lists.as_ref().is_none_or(fits) {
                let expected = Message::new("variant-expected-marks").with("cells", cells);
                return Err(VariantError::in_field(field, expected.with("size", most)));
            }
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), VariantError> {
        let past =
            |key, most: usize| Err(VariantError::limit(Message::new(key).with("most", most)));
        if self.rules.len() > MOST_RULES {
            return past("variant-too-many-rules", MOST_RULES);
        }
        if self.rules.iter().map(|rule| rule.cells().count()).sum::<usize>() > MOST_LISTED_CELLS {
            return past("variant-too-many-cells", MOST_LISTED_CELLS);
        }
        Ok(())
    }
}

pub(super) fn expected_grid(size: usize) -> Message {
    let highest = symbols::write(&[size as u8]);
    Message::new("variant-expected-grid").with("cells", size * size).with("highest", highest)
}

/// The digits of a classic grid, as a variant holds them.
pub(super) fn digits_of(grid: Grid) -> Vec<u8> {
    <[[u8; 9]; 9]>::from(grid).concat()
}

impl From<&Puzzle> for Variant {
    fn from(puzzle: &Puzzle) -> Self {
        let marks =
            || puzzle.marks.iter().map(|marks| marks.iter().map(|digit| digit.get()).collect());
        Self {
            clues: digits_of(puzzle.clues),
            entries: (puzzle.entries != Grid::EMPTY).then(|| digits_of(puzzle.entries)),
            marks: puzzle.has_marks().then(|| marks().collect()),
            name: puzzle.name.clone(),
            ..Self::new(9)
        }
    }
}
