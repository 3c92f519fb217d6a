//! What a setter asks of some clues.

use super::{Cell, Digits, Grid, count_up_to, first_solution};

/// For each cell, the digits that some solution has there. With no solution, all are empty.
///
/// ```
/// use ninequeens::sudoku::{Grid, true_candidates};
///
/// assert!(true_candidates(&Grid::EMPTY).iter().all(|digits| digits.len() == 9));
/// ```
pub fn true_candidates(puzzle: &Grid) -> [Digits; 81] {
    let mut seen = [Digits::default(); 81];
    Cell::all().for_each(|cell| survey(puzzle, cell, &mut seen));
    seen
}

/// Makes `seen` whole for one cell. Each solution that it finds also tells of the other cells.
pub(crate) fn survey(puzzle: &Grid, cell: Cell, seen: &mut [Digits]) {
    for digit in puzzle.get(cell).map_or_else(|| puzzle.allowed(cell), Digits::from).iter() {
        if !seen[cell.index()].contains(digit)
            && let Some(solution) = first_solution(&puzzle.with(cell, Some(digit)))
        {
            for mark in solution.filled() {
                seen[mark.cell.index()] = seen[mark.cell.index()] | mark.digit.into();
            }
        }
    }
}

/// The cells whose clue can go, leaving one solution. Any one of them can, but perhaps no two.
///
/// ```
/// use ninequeens::sudoku::{Grid, first_solution, redundant};
///
/// let full = first_solution(&Grid::EMPTY).unwrap();
/// assert_eq!(redundant(&full).len(), 81);
/// ```
pub fn redundant(puzzle: &Grid) -> Vec<Cell> {
    Cell::all().filter(|&cell| is_redundant(puzzle, cell)).collect()
}

pub(crate) fn is_redundant(puzzle: &Grid, cell: Cell) -> bool {
    puzzle.get(cell).is_some() && count_up_to(&puzzle.with(cell, None), 2) == 1
}
