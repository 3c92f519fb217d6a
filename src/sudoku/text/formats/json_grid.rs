//! One grid in JSON: as rows, as a flat list, as triples, or as cells that are objects.

use serde_json::Value;

use super::json_cells;
use super::triples::{self, Placed};
use crate::sudoku::text::ReadError;
use crate::sudoku::text::assemble::{self, Groups};
use crate::sudoku::text::freeform::{LONG, Row, block};
use crate::sudoku::text::slot::Slot;
use crate::sudoku::{Digit, Digits, FEWEST_CLUES, Puzzle};

/// The smallest Sudoku has this many rows, of as many cells.
const SMALLEST_SIDE: usize = 4;

pub(super) type Reading = Result<Puzzle, ReadError>;

/// The puzzle in `value`, if that is meant as one grid.
pub(super) fn read(value: &Value, line: usize, groups: Groups) -> Option<Reading> {
    let items = value.as_array()?;
    // The marks of 81 cells are lists too.
    let is_flat = groups == Groups::Marks && items.len() == 81;
    let rows: Option<Vec<&[Value]>> = items.iter().map(as_row).collect();
    let Some(rows) = rows.filter(|_| !is_flat) else {
        return json_cells::read(&items.iter().collect::<Vec<_>>(), line)
            .or_else(|| flat(items, line, groups));
    };
    let cells: Vec<&Value> = rows.iter().copied().flatten().collect();
    if let Some(puzzle) = json_cells::read(&cells, line) {
        let shape = rows.iter().map(|row| vec![Slot::ZERO; row.len()]).collect();
        return Some(in_rows(shape, line, groups).and(puzzle));
    }
    // Lists within the rows are the candidates of cells, unless they are the rows of several grids.
    let holds_lists = cells.iter().any(|cell| cell.is_array());
    let full_lists =
        cells.iter().filter(|cell| cell.as_array().is_some_and(|list| list.len() == 9));
    if holds_lists && groups != Groups::Marks && (cells.len() != 81 || full_lists.count() * 2 > 81)
    {
        return None;
    }
    let rows: Vec<Vec<Slot>> =
        rows.iter().map(|row| row.iter().map(slot).collect()).collect::<Option<_>>()?;
    as_triples(&rows, line).or_else(|| is_one_grid(&rows).then(|| in_rows(rows, line, groups)))
}

/// A list, or an object that holds just one, as in `{ "row": 1, "cells": […] }`.
fn as_row(value: &Value) -> Option<&[Value]> {
    let Some(object) = value.as_object() else { return value.as_array().map(Vec::as_slice) };
    let mut lists = object.values().filter_map(Value::as_array);
    let row = lists.next().filter(|row| row.len() < LONG && !row.iter().any(Value::is_array))?;
    (lists.next().is_none() && !json_cells::is_cell(value)).then_some(row)
}

fn flat(items: &[Value], line: usize, groups: Groups) -> Option<Reading> {
    let slots: Vec<Slot> = items.iter().map(slot).collect::<Option<_>>()?;
    let is_grid = slots.len() >= LONG && (are_cells(&slots) || matches!(slots.len(), 256 | 625));
    is_grid.then(|| assemble::on_line(&slots, line, groups))
}

fn as_triples(rows: &[Vec<Slot>], line: usize) -> Option<Reading> {
    let placed = |row: &Vec<Slot>| {
        let &[row, column, content] = &row[..] else { return None };
        Some(Placed {
            line,
            row: row.number()? as usize,
            column: column.number()? as usize,
            content,
        })
    };
    let triples: Vec<Placed<Slot>> = rows.iter().map(placed).collect::<Option<_>>()?;
    (triples.len() >= FEWEST_CLUES).then(|| triples::puzzle(&triples))
}

/// The rows of several grids in one list are left to the free-form reader, which parts them.
fn is_one_grid(rows: &[Vec<Slot>]) -> bool {
    let side = rows.len();
    let like_rows = rows.iter().filter(|row| (SMALLEST_SIDE..LONG).contains(&row.len())).count();
    let is_large_square = side > 9 && rows.iter().all(|row| row.len() == side);
    let is_several = side > 9 && side.is_multiple_of(9);
    side >= SMALLEST_SIDE
        && like_rows * 2 > side
        && !is_several
        && (is_large_square || are_cells(&rows.concat()))
}

fn in_rows(rows: Vec<Vec<Slot>>, line: usize, groups: Groups) -> Reading {
    let mut rows: Vec<Row> = rows.into_iter().map(|slots| Row::listed(line, slots)).collect();
    block::read(&mut rows, groups, None)
}

/// A list that is mostly of other numbers, such as the indexes of cells, is no grid.
fn are_cells(slots: &[Slot]) -> bool {
    let is_other = |slot: &&Slot| matches!(slot, Slot::Jumble | Slot::Stray(_));
    slots.iter().filter(is_other).count() * 2 < slots.len()
}

/// What a value is as a cell. A list is its candidates, and a long string or an object is none.
pub(super) fn slot(value: &Value) -> Option<Slot> {
    Some(match value {
        Value::Null => Slot::ZERO,
        Value::Number(number) => match number.as_f64()? {
            -1.0 => Slot::ZERO,
            number if number.fract() == 0.0 && number >= 0.0 => Slot::of_number(number as usize),
            _ => Slot::Jumble,
        },
        Value::String(text) if text.len() <= 9 => Slot::sum(&Slot::spell(text.trim())),
        Value::Array(items) => Slot::of_candidates(digits(items)?),
        _ => return None,
    })
}

/// Marks as a list of digits, with gaps or without, or as a flag for each digit from 1 or from 0.
pub(super) fn digits(items: &[Value]) -> Option<Digits> {
    let first = match items.len() {
        ..=9 => 1,
        10 => 0,
        _ => return None,
    };
    items.iter().zip(first..).try_fold(Digits::NONE, |digits, (item, place)| {
        let digit = match item {
            Value::Bool(flag) => Digit::new(place).filter(|_| *flag),
            Value::Array(_) => return None,
            _ => slot(item).filter(|slot| slot.is_cell())?.digit(),
        };
        Some(digit.map_or(digits, |digit| digits | digit.into()))
    })
}

/// Whether a value turns something on.
pub(crate) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
    }
}
