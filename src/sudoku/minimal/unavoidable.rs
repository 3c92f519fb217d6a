//! Unavoidable sets: cells whose digits can be rearranged into another solution, so that a proper
//! puzzle has a clue in each. The last clue in one must stay, and that takes no search to see.

use crate::bits::ones;
use crate::sudoku::{Cell, Cells, Grid};

/// A set with more clues than this is unlikely to come down to its last.
const MOST_CLUES: usize = 4;

/// Each is kept as its clues alone.
pub(super) struct Unavoidable(Vec<Cells>);

impl Unavoidable {
    /// The sets in which two digits can change places. If they do so in one row, they must also in
    /// the rows where that cell's column and box have the other digit, and so on.
    pub(super) fn of(solution: &Grid, clues: Cells) -> Self {
        // By digit and row: the cell. By digit and column or box: the row, as a bit.
        let mut cells = [[Cell::from_index(0); 9]; 9];
        let mut rows = [[0u16; 18]; 9];
        for (index, &value) in solution.values().iter().enumerate() {
            let (cell, digit) = (Cell::from_index(index), usize::from(value - 1));
            cells[digit][cell.row()] = cell;
            rows[digit][cell.column()] = 1 << cell.row();
            rows[digit][9 + cell.box_index()] = 1 << cell.row();
        }
        let mut sets = Self(Vec::with_capacity(128));
        for a in 0..9 {
            for b in 0..a {
                let mut rows_left = 0x1FF_u16;
                while rows_left != 0 {
                    let (mut set, mut to_visit) =
                        (Cells::NONE, rows_left & rows_left.wrapping_neg());
                    while let Some(row) = ones(to_visit).next() {
                        let cell = cells[a][row];
                        set |= Cells::of(cell) | Cells::of(cells[b][row]);
                        rows_left ^= 1 << row;
                        to_visit |= rows[b][cell.column()] | rows[b][9 + cell.box_index()];
                        to_visit &= rows_left;
                    }
                    if (set & clues).len() <= MOST_CLUES {
                        sets.0.push(set & clues);
                    }
                }
            }
        }
        sets
    }

    /// Learns the set in which `other` differs from `solution`.
    pub(super) fn add(&mut self, solution: &Grid, other: &Grid, clues: Cells) {
        let mut set = Cells::NONE;
        for cell in clues {
            let differs = solution.values()[cell.index()] != other.values()[cell.index()];
            set |= if differs { Cells::of(cell) } else { Cells::NONE };
        }
        self.0.push(set);
    }

    /// Whether `clues` leave one of the sets empty, and so allow a second solution.
    pub(super) fn missed_by(&self, clues: Cells) -> bool {
        let mut missed = false;
        for &set in &self.0 {
            missed |= (set & clues).is_empty();
        }
        missed
    }
}
