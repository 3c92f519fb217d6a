//! The shapes that the fields of rules must have.

use crate::message::Message;
use crate::variants::error::Flaw;
use crate::variants::geometry::Geometry;

pub(crate) type Checked = Result<(), Flaw>;

/// No sum of real cells comes near it.
const LARGEST_VALUE: u32 = 1_000_000;

pub(super) fn that(holds: bool, field: &'static str, expected: impl Fn() -> Message) -> Checked {
    if holds { Ok(()) } else { Err(Flaw { field, expected: expected() }) }
}

/// Cells in order, which may come back to the same cell.
pub(super) fn path(field: &'static str, cells: &[usize], geometry: &Geometry) -> Checked {
    let last = geometry.cell_count() - 1;
    let holds = !cells.is_empty() && cells.iter().all(|&cell| cell <= last);
    that(holds, field, || Message::new("variant-expected-cells").with("last", last))
}

/// Cells with none listed twice.
pub(super) fn set(cells: &[usize], geometry: &Geometry) -> Checked {
    path("cells", cells, geometry)?;
    that(each_once(cells).len() == cells.len(), "cells", || Message::new("variant-expected-set"))
}

pub(super) fn pair(cells: &[usize], geometry: &Geometry) -> Checked {
    let last = geometry.cell_count() - 1;
    let holds = matches!(*cells, [a, b] if a != b && a.max(b) <= last);
    that(holds, "cells", || Message::new("variant-expected-pair").with("last", last))
}

/// A row or a column, from either end.
pub(super) fn line(cells: &[usize], geometry: &Geometry) -> Checked {
    path("cells", cells, geometry)?;
    let lines = [geometry.row(cells[0] / geometry.size), geometry.column(cells[0] % geometry.size)];
    let holds = lines.iter().any(|line| line == cells || line.iter().rev().eq(cells));
    that(holds, "cells", || Message::new("variant-expected-line"))
}

/// A row, a column or a region, in any order.
pub(super) fn house(cells: &[usize], geometry: &Geometry) -> Checked {
    set(cells, geometry)?;
    let sorted = each_once(cells);
    that(geometry.houses().any(|house| house == sorted), "cells", || {
        Message::new("variant-expected-house")
    })
}

pub(super) fn digits(digits: &[u8], geometry: &Geometry) -> Checked {
    let holds = digits.iter().all(|&digit| (1..=geometry.size).contains(&digit.into()));
    that(holds, "digits", || Message::new("variant-expected-digits").with("size", geometry.size))
}

pub(super) fn value_from(least: u32, value: u32) -> Checked {
    that((least..=LARGEST_VALUE).contains(&value), "value", || {
        Message::new("variant-expected-number").with("least", least).with("most", LARGEST_VALUE)
    })
}

/// For a rule that means nothing without regions.
pub(super) fn has_regions(geometry: &Geometry) -> Checked {
    that(geometry.has_regions(), "regions", || Message::new("variant-expected-some-regions"))
}

/// The cells in ascending order, without repeats.
pub(super) fn each_once(cells: &[usize]) -> Vec<usize> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}
