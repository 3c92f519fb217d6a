//! Plain grids of any size: a line a puzzle or a line a row, packed, spaced, framed, in a table or
//! in an array.

mod alphabet;
mod rows;

use alphabet::Symbol;
use rows::Row;

use super::{Found, symbols};
use crate::message::Message;
use crate::sudoku::text::{Fault, ReadError};
use crate::variants::{SIZES, Variant, VariantError};

/// Why a grid could not be read, and the size that it seemed to have.
type Failure = (usize, VariantError);

pub(super) fn read(text: &str) -> Result<Vec<Found>, Failure> {
    let mut found = Vec::new();
    for run in rows::runs(text) {
        let mut rest = &without_labels(run)[..];
        while !rest.is_empty() {
            rest = &rest[next(rest, &mut found)?..];
        }
    }
    if found.is_empty() { Err((9, ReadError::whole(Fault::NoPuzzle).into())) } else { Ok(found) }
}

/// Reads the grid that the rows start with, or passes a title. Gives how many rows that took.
fn next(rows: &[Row], found: &mut Vec<Found>) -> Result<usize, Failure> {
    let (first, width) = (&rows[0], rows[0].cells.len());
    let alike =
        rows.iter().take_while(|row| row.cells.len() == width).take(2 * SIZES.end()).count();
    let (size, taken) = match side_of(width) {
        Some(side) if !SIZES.contains(&width) || is_list(&rows[..alike], side)? => (side, 1),
        _ if SIZES.contains(&width) && alike >= width => (width, width),
        _ => return misfit(rows).map_or(Ok(1), Err),
    };
    // Rows that are left over would be a grid with a row too many, not a footer.
    let is_cut = |rest: usize| !rest.is_multiple_of(size) && rest < 2 * size;
    if taken > 1 && is_cut(alike) {
        return Err(row_count(first, alike));
    }
    let clues = alphabet::digits(&rows[..taken], size).map_err(|error| (size, error))?;
    found.push((first.line, Variant { clues, ..Variant::new(size) }));
    Ok(taken)
}

/// The size of a grid with so many cells.
fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && SIZES.contains(side))
}

/// Lines of 16 cells are a list of 4×4 puzzles, or the rows of a 16×16. So too with 25.
fn is_list(rows: &[Row], side: usize) -> Result<bool, Failure> {
    let width = side * side;
    let digits = |row: &Row| Vec::from_iter(row.cells.iter().filter_map(Symbol::nonzero));
    let rows_of_digits: Vec<Vec<usize>> = rows.iter().take(width).map(digits).collect();
    let repeats = |row: &Vec<usize>| (1..row.len()).any(|at| row[..at].contains(&row[at]));
    if rows_of_digits.iter().flatten().any(|&digit| digit > side) {
        Ok(false)
    } else if rows.len() < width || rows_of_digits.iter().any(repeats) {
        Ok(true)
    } else if rows_of_digits.iter().any(Vec::is_empty) {
        Ok(false)
    } else {
        let message = Message::new("variant-list-or-grid").with("small", side).with("large", width);
        Err((width, VariantError::unreadable(message).at_line(rows[0].line)))
    }
}

/// What is wrong with rows that make no grid, unless the first is only a title or a footer.
fn misfit(rows: &[Row]) -> Option<Failure> {
    let near = &rows[..rows.len().min(SIZES.end() + 3)];
    let count = |width| near.iter().filter(|row| row.cells.len() == width).count();
    let width = near.iter().rev().map(|row| row.cells.len()).max_by_key(|&width| count(width))?;
    let first = &rows[0];
    if first.cells.len() > *SIZES.end() + 1 {
        let cells = first.cells.len();
        let side = (cells + cells.isqrt()).isqrt();
        let message = Message::new("variant-cell-count").with("cells", cells).with("side", side);
        return Some((side, VariantError::unreadable(message).at_line(first.line)));
    }
    let is_title = first.cells.len() != width
        && (count(width) >= width || side_of(width).is_some() && width > *SIZES.end());
    if is_title || near.len() < 3 {
        return None;
    }
    let Some(at) = near.iter().take(width).position(|row| row.cells.len() != width) else {
        return Some(row_count(first, count(width)));
    };
    let message = Message::new("variant-row-length").with("row", at + 1).with("size", width);
    Some((
        width,
        VariantError::unreadable(message.with("cells", rows[at].cells.len()))
            .at_line(rows[at].line),
    ))
}

fn row_count(first: &Row, rows: usize) -> Failure {
    let size = first.cells.len();
    let message = Message::new("variant-row-count").with("rows", rows).with("size", size);
    (size, VariantError::unreadable(message).at_line(first.line))
}

/// Drops a first row and a first column that count up, if a square is left without them.
fn without_labels(mut rows: Vec<Row>) -> Vec<Row> {
    let width = rows.last().map_or(0, |row| row.cells.len());
    let heads = |size| {
        let labels = rows[0].cells.iter().skip_while(|&&cell| cell == Symbol::Blank);
        rows.len() == size + 1 && labels.clone().count() == size && alphabet::counts_up(labels)
    };
    let has_heading = heads(width) || width > 0 && heads(width - 1);
    let body = &rows[usize::from(has_heading)..];
    let has_margin =
        body.len() + 1 == width && alphabet::counts_up(body.iter().map(|row| &row.cells[0]));
    if has_heading && (has_margin || body.len() == width) {
        rows.remove(0);
    }
    if has_margin {
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
    }
    rows
}

/// The clues in lines of `width` cells. They are written as numbers if letters would be unclear.
pub(super) fn write(puzzle: &Variant, width: usize) -> String {
    let lines =
        |line: fn(&[u8]) -> String| Vec::from_iter(puzzle.clues.chunks(width).map(line)).join("\n");
    let packed = lines(symbols::write);
    if read(&packed).is_ok_and(|found| found[0].1.clues == puzzle.clues) {
        return packed;
    }
    lines(|digits| {
        let number = |&digit: &u8| if digit == 0 { ".".into() } else { digit.to_string() };
        Vec::from_iter(digits.iter().map(number)).join(" ")
    })
}
