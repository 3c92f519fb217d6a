use super::bits::{Reader, Writer};
use super::{AnySudokuState, LinkError};
use crate::sudoku::{Cell, Digit, Digits, Grid, Puzzle};

/// A Sudoku board, as a link holds it.
///
/// ```
/// use ninequeens::link::SudokuState;
/// use ninequeens::sudoku::{Grid, Puzzle};
///
/// let mut state = SudokuState::from(Puzzle::from(Grid::EMPTY));
/// state.seconds_played = Some(90);
/// assert_eq!(SudokuState::decode(&state.encode()), Ok(state));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase", deny_unknown_fields))]
#[non_exhaustive]
pub struct SudokuState {
    /// The clues, the progress and the name.
    pub puzzle: Puzzle,
    /// The time on the clock, if the puzzle is being played.
    pub seconds_played: Option<u32>,
}

impl From<Puzzle> for SudokuState {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, seconds_played: None }
    }
}

impl SudokuState {
    /// The board as text that starts with `s1.`. An entry under a clue is left out.
    pub fn encode(&self) -> String {
        let Puzzle { clues, entries, marks, name } = &self.puzzle;
        let mut out = Writer::new('s', 1);
        write_grid(&mut out, clues, &Grid::EMPTY);
        if out.flag(entries.filled().any(|entry| clues.get(entry.cell).is_none())) {
            write_grid(&mut out, entries, clues);
        }
        if out.flag(marks.iter().any(|marks| !marks.is_empty())) {
            for marks in marks {
                if out.flag(!marks.is_empty()) {
                    out.bits(marks.bits().into(), 9);
                }
            }
        }
        out.seconds(self.seconds_played);
        out.optional_text(name.as_deref());
        out.finish()
    }

    /// Reads what [`encode`](Self::encode) or a board wrote, alone or as the fragment of a URL. A
    /// board's corner marks and colours are left out.
    pub fn decode(text: &str) -> Result<Self, LinkError> {
        AnySudokuState::decode(text)?.classic().ok_or(LinkError::Variant)
    }

    /// The body of version 1.
    pub(super) fn read(mut input: Reader) -> Result<Self, LinkError> {
        let mut state = Self::from(Puzzle::from(read_grid(&mut input, &Grid::EMPTY)?));
        let puzzle = &mut state.puzzle;
        if input.flag()? {
            puzzle.entries = read_grid(&mut input, &puzzle.clues)?;
        }
        if input.flag()? {
            for marks in &mut puzzle.marks {
                if input.flag()? {
                    *marks = Digits::from_bits(input.bits(9)? as u16);
                }
            }
        }
        state.seconds_played = input.seconds()?;
        puzzle.name = input.optional_text()?;
        input.finish()?;
        Ok(state)
    }
}

/// The cells of `grid` that `taken` leaves free.
fn write_grid(out: &mut Writer, grid: &Grid, taken: &Grid) {
    for cell in Cell::all().filter(|&cell| taken.get(cell).is_none()) {
        let value = grid.values()[cell.index()];
        if out.flag(value != 0) {
            out.bits(value.into(), 4);
        }
    }
}

fn read_grid(input: &mut Reader, taken: &Grid) -> Result<Grid, LinkError> {
    let mut grid = Grid::EMPTY;
    for cell in Cell::all().filter(|&cell| taken.get(cell).is_none()) {
        if input.flag()? {
            grid.set(cell, Some(Digit::new(input.bits(4)? as u8).ok_or(LinkError::Damaged)?));
        }
    }
    Ok(grid)
}
