//! How f-puzzles names cells: `R1C1` is the top left, and a clue outside the grid has a 0 or
//! `size + 1`.

use serde_json::Value;

use crate::variants::geometry::Geometry;

/// A row and a column, from 1.
type Place = (isize, isize);

/// The ways that a little killer may point.
pub(super) const DIAGONALS: [(&str, Place); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

#[derive(Clone, Copy)]
pub(super) struct Cells<'a>(pub(super) &'a Geometry);

fn place(name: &Value) -> Option<Place> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
}

fn name((row, column): Place) -> Value {
    format!("R{row}C{column}").into()
}

impl Cells<'_> {
    fn at(self, (row, column): Place) -> Option<usize> {
        self.0.step(0, (row - 1, column - 1))
    }

    fn place_of(self, cell: usize) -> Place {
        ((cell / self.0.size + 1) as isize, (cell % self.0.size + 1) as isize)
    }

    pub(super) fn one(self, name: &Value) -> Option<usize> {
        self.at(place(name)?)
    }

    pub(super) fn list(self, names: &Value) -> Option<Vec<usize>> {
        names.as_array()?.iter().map(|name| self.one(name)).collect()
    }

    /// The cells that a clue outside the grid points along.
    pub(super) fn ray(self, clue: &Value, (down, right): Place) -> Option<Vec<usize>> {
        let (row, column) = place(clue).filter(|&place| self.at(place).is_none())?;
        Some(
            (1..)
                .map_while(|steps| self.at((row + steps * down, column + steps * right)))
                .collect(),
        )
    }

    /// The row or the column that a clue stands at the end of.
    pub(super) fn line(self, clue: &Value) -> Option<Vec<usize>> {
        let steps = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter();
        steps.filter_map(|step| self.ray(clue, step)).find(|cells| !cells.is_empty())
    }

    pub(super) fn name(self, cell: usize) -> Value {
        name(self.place_of(cell))
    }

    pub(super) fn names(self, cells: &[usize]) -> Value {
        cells.iter().map(|&cell| self.name(cell)).collect()
    }

    /// The place one `step` before a cell.
    pub(super) fn before(self, cell: usize, (down, right): Place) -> Value {
        let (row, column) = self.place_of(cell);
        name((row - down, column - right))
    }

    /// Where the clue of a row or a column stands.
    pub(super) fn clue_of(self, line: &[usize]) -> Value {
        let (first, second) = (self.place_of(line[0]), self.place_of(line[1]));
        self.before(line[0], (second.0 - first.0, second.1 - first.1))
    }
}
