//! From the JSON of f-puzzles to a variant: the grid, the rules of the whole grid, and the words.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::cells::Cells;
use super::rules::{Item, Refused};
use crate::sudoku::text::{FPUZZLES_CLASSIC_KEYS, are_classic, is_set};
use crate::variants::geometry::{Geometry, box_shape};
use crate::variants::rules::*;
use crate::variants::{NotApplied, Regions, SIZES, Variant, VariantError};

/// These rules are read on their own.
const NEGATIVE_KEYS: [&str; 2] = ["nonconsecutive", "negative"];

/// These mean nothing in themselves, but a setter's words may give them a meaning.
const DRAWINGS: [&str; 7] = ["line", "rectangle", "circle", "text", "cage", "fogofwar", "foglight"];

fn damaged() -> VariantError {
    VariantError::damaged("f-puzzles")
}

pub(crate) fn read(object: &Map<String, Value>) -> Result<Variant, VariantError> {
    let get = |key| object.get(key).unwrap_or(&Value::Null);
    let size = usize::deserialize(get("size")).map_err(|_| damaged())?;
    if !SIZES.contains(&size) {
        return Err(VariantError::other_size(size));
    }
    let rows = get("grid").as_array().filter(|rows| rows.len() == size).ok_or_else(damaged)?;
    let rows = rows.iter().map(|row| row.as_array().filter(|row| row.len() == size));
    let grid: Vec<&Value> =
        rows.collect::<Option<Vec<_>>>().ok_or_else(damaged)?.into_iter().flatten().collect();
    let mut puzzle = Variant::new(size);
    read_digits(&grid, &mut puzzle).ok_or_else(damaged)?;
    read_regions(&grid, &mut puzzle).ok_or_else(damaged)?;

    let geometry = Geometry::new(size, &puzzle.regions)?;
    let mut has_drawings = grid.iter().any(|cell| is_set(&cell["c"]) && cell["c"] != "#FFFFFF");
    let is_listed = |key| !FPUZZLES_CLASSIC_KEYS.contains(&key) && !NEGATIVE_KEYS.contains(&key);
    for (key, value) in
        object.iter().filter(|(key, value)| is_set(value) && is_listed(key.as_str()))
    {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        if DRAWINGS.contains(&key.as_str()) {
            // Other editors draw each rule that f-puzzles lacks, and mark those drawings.
            has_drawings |= items.iter().any(|item| item["fromConstraint"].is_null());
            continue;
        }
        let mut alike = BTreeSet::new();
        alike.extend(items.iter().filter_map(|item| Cells(&geometry).one(&item["cell"])));
        for value in items {
            match (Item { key, value, alike: &alike, cells: Cells(&geometry) }).rules() {
                Ok(rules) => puzzle.rules.extend(rules),
                Err(Refused::NoValue) => has_drawings = true,
                Err(Refused::Unknown(name)) => return Err(VariantError::unknown_rule(&name)),
                Err(Refused::Damaged) => return Err(VariantError::damaged_rule(key)),
            }
        }
    }
    has_drawings |= read_negatives(get("nonconsecutive"), get("negative"), &mut puzzle.rules)?;

    let words = |key| get(key).as_str().filter(|words| !words.trim().is_empty()).map(String::from);
    (puzzle.name, puzzle.author, puzzle.text) = (words("title"), words("author"), words("ruleset"));
    let has_text = puzzle.text.as_deref().is_some_and(|text| !are_classic(text));
    puzzle.not_applied.extend(has_text.then_some(NotApplied::Text));
    puzzle.not_applied.extend(has_drawings.then_some(NotApplied::Drawings));
    Ok(puzzle)
}

fn read_digits(grid: &[&Value], puzzle: &mut Variant) -> Option<()> {
    let mut entries = vec![0; grid.len()];
    for (cell, &fields) in grid.iter().enumerate() {
        fields.as_object()?;
        let digit = match &fields["value"] {
            Value::String(digit) if !digit.is_empty() => digit.parse().ok()?,
            value if is_set(value) => u8::deserialize(value).ok()?,
            _ => 0,
        };
        if fields["given"] == true {
            puzzle.clues[cell] = digit
        } else {
            entries[cell] = digit
        }
        let digits = digit_list(&fields["givenPencilMarks"])?;
        if !digits.is_empty() {
            puzzle.rules.push(Rule::Allowed(Allowed { cells: vec![cell], digits }));
        }
    }
    puzzle.entries = entries.iter().any(|&digit| digit != 0).then_some(entries);
    for (key, layer) in
        [("centerPencilMarks", &mut puzzle.marks), ("cornerPencilMarks", &mut puzzle.corners)]
    {
        let marks: Vec<_> =
            grid.iter().map(|fields| digit_list(&fields[key])).collect::<Option<_>>()?;
        *layer = marks.iter().any(|marks| !marks.is_empty()).then_some(marks);
    }
    Some(())
}

fn digit_list(value: &Value) -> Option<Vec<u8>> {
    Some(Option::<BTreeSet<u8>>::deserialize(value).ok()?.into_iter().flatten().collect())
}

/// Each cell's region where f-puzzles is not told otherwise. A prime size has its rows.
pub(super) fn default_regions(size: usize) -> Vec<u8> {
    Geometry::boxes(size, box_shape(size).map_or(1, |(height, _)| height))
}

/// A `null` takes a cell out of all regions. Any that are left whole are then extra ones.
fn read_regions(grid: &[&Value], puzzle: &mut Variant) -> Option<()> {
    let region = |(fields, default): (&&Value, u8)| match fields.get("region") {
        Some(region) => Option::<u8>::deserialize(region).ok(),
        None => Some(Some(default)),
    };
    let regions: Vec<Option<u8>> =
        grid.iter().zip(default_regions(puzzle.size)).map(region).collect::<Option<_>>()?;
    if let Some(regions) = regions.iter().copied().collect() {
        puzzle.regions = Regions::from_cells(puzzle.size, regions);
        return Some(());
    }
    puzzle.regions = Regions::None;
    for region in 0..=regions.iter().flatten().copied().max().unwrap_or(0) {
        let cells: Vec<usize> =
            (0..regions.len()).filter(|&cell| regions[cell] == Some(region)).collect();
        if !cells.is_empty() {
            puzzle.rules.push(Rule::Distinct(Distinct { cells }));
        }
    }
    Some(())
}

/// What the absence of a mark says. Gives whether the puzzle is in fog, which is listed there too.
fn read_negatives(
    nonconsecutive: &Value,
    negative: &Value,
    rules: &mut Vec<Rule>,
) -> Result<bool, VariantError> {
    let names =
        Option::<Vec<String>>::deserialize(negative).map_err(|_| damaged())?.unwrap_or_default();
    let has = |name: &str| names.iter().any(|each| each == name);
    let known = ["difference", "ratio", "xv", "foglight"];
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(VariantError::unknown_rule(&format!("negative {name}")));
    }
    let is_other_ratio = |rule: &Rule| matches!(rule, Rule::Ratio(ratio) if ratio.value != 2);
    if has("ratio") && rules.iter().any(is_other_ratio) {
        return Err(VariantError::unknown_rule("negative ratio, other than 1:2"));
    }
    let has_dots = rules.iter().any(|rule| matches!(rule, Rule::Difference(_) | Rule::Ratio(_)));
    let all_dots = |only| Some(Rule::AllDots(AllDots { only }));
    rules.extend(match (is_set(nonconsecutive) || has("difference"), has("ratio")) {
        (true, true) => all_dots(None),
        (true, false) if has_dots => all_dots(Some(Dot::Difference)),
        (true, false) => Some(Rule::NonConsecutive(NonConsecutive)),
        (false, true) => all_dots(Some(Dot::Ratio)),
        (false, false) => None,
    });
    rules.extend(has("xv").then_some(Rule::AllXv(AllXv)));
    Ok(has("foglight"))
}
