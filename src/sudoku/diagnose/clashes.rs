use crate::sudoku::{Cell, Digit, Digits, Grid, House};

/// A digit that one row, column or box holds more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Clash {
    /// Where.
    pub house: House,
    /// What.
    pub digit: Digit,
    /// The two or more cells, in reading order.
    pub cells: Vec<Cell>,
}

/// Every clash in `grid`: those in rows, then in columns, then in boxes.
///
/// ```
/// use ninequeens::sudoku::{Grid, clashes};
///
/// let grid: Grid = format!("7.......7{}", ".".repeat(72)).parse()?;
/// assert_eq!(clashes(&grid)[0].house.to_string(), "row 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn clashes(grid: &Grid) -> Vec<Clash> {
    let mut clashes = Vec::new();
    for house in House::all() {
        let (mut seen, mut repeated) = (Digits::NONE, Digits::NONE);
        for digit in house.cells().into_iter().filter_map(|cell| grid.get(cell)) {
            repeated = repeated | seen & digit.into();
            seen = seen | digit.into();
        }
        for digit in repeated.iter() {
            let cells =
                house.cells().into_iter().filter(|&cell| grid.get(cell) == Some(digit)).collect();
            clashes.push(Clash { house, digit, cells });
        }
    }
    clashes
}
