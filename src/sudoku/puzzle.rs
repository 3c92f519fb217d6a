use super::{Digits, Grid};

/// A puzzle as a person has it: the clues, and perhaps some progress and a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The given digits.
    pub clues: Grid,
    /// The player's digits, in cells without a clue.
    pub entries: Grid,
    /// The player's pencil marks, by cell. A cell with none is unmarked, not impossible.
    pub marks: [Digits; 81],
    /// Its title.
    pub name: Option<String>,
}

impl Puzzle {
    /// The clues and the entries together.
    pub(crate) fn played(&self) -> Grid {
        self.clues.filled().fold(self.entries, |grid, clue| grid.with(clue.cell, Some(clue.digit)))
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks != [Digits::NONE; 81]
    }
}

impl From<Grid> for Puzzle {
    fn from(clues: Grid) -> Self {
        Self { clues, entries: Grid::EMPTY, marks: [Digits::NONE; 81], name: None }
    }
}
