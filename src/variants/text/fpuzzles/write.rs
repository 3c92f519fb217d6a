//! From a variant to a link to f-puzzles.

use serde_json::{Value, json};

use super::cells::{Cells, DIAGONALS};
use super::read::default_regions;
use crate::message::Message;
use crate::variants::geometry::Geometry;
use crate::variants::rules::*;
use crate::variants::text::json::object;
use crate::variants::{Variant, VariantError};

const LINK: &str = "https://www.f-puzzles.com/?load=";

pub(crate) fn write(puzzle: &Variant, geometry: &Geometry) -> Result<String, VariantError> {
    let json = object([
        ("size", puzzle.size.into()),
        ("title", puzzle.name.clone().into()),
        ("author", puzzle.author.clone().into()),
        ("ruleset", puzzle.text.clone().into()),
        ("grid", grid(puzzle, geometry)),
    ]);
    let mut writer = Writer { json, cells: Cells(geometry), rules: &puzzle.rules };
    for (index, rule) in puzzle.rules.iter().enumerate() {
        writer.rule(rule).ok_or_else(|| {
            let message = Message::new("variant-not-in-fpuzzles").with("index", index);
            VariantError::unsupported(message.with("type", rule.kind()))
        })?;
    }
    Ok(format!("{LINK}{}", lz_str::compress_to_base64(&writer.json.to_string())))
}

fn grid(puzzle: &Variant, geometry: &Geometry) -> Value {
    let defaults = default_regions(puzzle.size);
    let fields = |cell: usize| {
        let (clue, entry) =
            (puzzle.clues[cell], puzzle.entries.as_ref().map_or(0, |grid| grid[cell]));
        let marks_in = |layer: &Option<Vec<Vec<u8>>>| {
            layer.as_ref().map(|marks| marks[cell].clone()).filter(|marks| !marks.is_empty())
        };
        let mut fields = object([
            ("value", [clue, entry].into_iter().find(|&digit| digit != 0).into()),
            ("given", (clue != 0).then_some(true).into()),
            ("centerPencilMarks", marks_in(&puzzle.marks).into()),
            ("cornerPencilMarks", marks_in(&puzzle.corners).into()),
        ]);
        if geometry.region_of(cell) != Some(defaults[cell].into()) {
            fields["region"] = geometry.region_of(cell).into();
        }
        fields
    };
    (0..puzzle.size)
        .map(|row| Value::from_iter(geometry.row(row).into_iter().map(fields)))
        .collect()
}

struct Writer<'a> {
    json: Value,
    cells: Cells<'a>,
    rules: &'a [Rule],
}

impl Writer<'_> {
    /// Fails if f-puzzles has no way to say the same.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let (names, size) = (self.cells, self.cells.0.size);
        match rule {
            Rule::Diagonal(Diagonal { direction: Direction::Up }) => self.set("diagonal+"),
            Rule::Diagonal(Diagonal { direction: Direction::Down }) => self.set("diagonal-"),
            Rule::Disjoint(_) => self.set("disjointgroups"),
            Rule::AntiKnight(_) => self.set("antiknight"),
            Rule::AntiKing(_) => self.set("antiking"),
            // There, any dot lifts it.
            Rule::NonConsecutive(_)
                if self.has(|rule| matches!(rule, Rule::Difference(_) | Rule::Ratio(_))) =>
            {
                return None;
            }
            Rule::NonConsecutive(_) => self.set("nonconsecutive"),
            Rule::AllDots(AllDots { only }) => self.all_dots(*only)?,
            Rule::AllXv(_) => self.push("negative", "xv".into()),
            Rule::Distinct(Distinct { cells }) if cells.len() == size => {
                self.area("extraregion", cells, None)
            }
            Rule::Distinct(Distinct { cells }) => self.area("killercage", cells, None),
            Rule::Same(Same { cells }) => cells[1..].iter().for_each(|&clone| {
                self.push(
                    "clone",
                    json!({ "cells": [names.name(cells[0])], "cloneCells": [names.name(clone)] }),
                );
            }),
            Rule::Cage(Cage { cells, value }) => self.area("killercage", cells, *value),
            Rule::Allowed(Allowed { cells, digits }) => {
                cells.iter().try_for_each(|&cell| self.allow(cell, digits))?;
            }
            Rule::Quad(Quad { cells, digits }) => {
                self.push("quadruple", json!({ "cells": names.names(cells), "values": digits }));
            }
            Rule::Thermo(Thermo { cells }) => self.line("thermometer", cells),
            Rule::Greater(Greater { cells }) => self.line("thermometer", &[cells[1], cells[0]]),
            Rule::Arrow(Arrow { circle, cells }) => self.arrow(circle, cells)?,
            Rule::Palindrome(Palindrome { cells }) => self.line("palindrome", cells),
            Rule::Between(Between { cells }) => self.line("betweenline", cells),
            Rule::Whisper(Whisper { cells, value }) => {
                self.push(
                    "whispers",
                    json!({ "lines": [names.names(cells)], "value": value.to_string() }),
                );
                self.draw("Whispers", "#60C060", cells);
            }
            Rule::Renban(Renban { cells }) => self.drawn_line("renban", "Renban", "#C060C0", cells),
            Rule::Entropic(Entropic { cells }) => {
                self.drawn_line("entropicline", "Entropic Line", "#FFCCAA", cells)
            }
            Rule::Modular(Modular { cells, value: 3 }) => {
                self.drawn_line("modularline", "Modular Line", "#33BBAA", cells)
            }
            Rule::Zipper(Zipper { cells }) => {
                self.drawn_line("zipperline", "Zipper Line", "#CDB1EC", cells)
            }
            Rule::RegionSum(RegionSum { cells }) => {
                self.drawn_line("regionsumline", "Region Sum Line", "#2ECBFF", cells)
            }
            Rule::Difference(Difference { cells, value }) => {
                self.area("difference", cells, Some(*value).filter(|&value| value != 1));
            }
            Rule::Ratio(Ratio { cells, value }) => {
                self.area("ratio", cells, Some(*value).filter(|&value| value != 2))
            }
            Rule::Xv(Xv { cells, value: value @ (5 | 10) }) => {
                let numeral = if *value == 5 { "V" } else { "X" };
                self.push("xv", json!({ "cells": names.names(cells), "value": numeral }));
            }
            Rule::LittleKiller(LittleKiller { cells, value }) => {
                self.little_killer(cells, *value)?
            }
            Rule::Sandwich(Sandwich { cells, value }) => {
                self.outside("sandwichsum", None, cells, *value)
            }
            Rule::XSum(XSum { cells, value }) => self.outside("xsum", Some("X Sum"), cells, *value),
            Rule::Skyscraper(Skyscraper { cells, value }) => {
                self.outside("skyscraper", Some("Skyscraper"), cells, *value)
            }
            Rule::Index(Index { cells, value }) => self.index(cells, cells[*value as usize - 1])?,
            _ => return None,
        }
        Some(())
    }

    fn has(&self, test: impl Fn(&Rule) -> bool) -> bool {
        self.rules.iter().any(test)
    }

    fn set(&mut self, key: &str) {
        self.json[key] = true.into();
    }

    fn push(&mut self, key: &str, item: Value) {
        match &mut self.json[key] {
            Value::Array(items) => items.push(item),
            absent => *absent = json!([item]),
        }
    }

    fn area(&mut self, key: &str, cells: &[usize], value: Option<u32>) {
        let value = value.map(|value| value.to_string());
        self.push(key, object([("cells", self.cells.names(cells)), ("value", value.into())]));
    }

    fn line(&mut self, key: &str, cells: &[usize]) {
        self.push(key, json!({ "lines": [self.cells.names(cells)] }));
    }

    /// Without its add-on, f-puzzles shows only the drawing of such a line. So does SudokuPad.
    fn drawn_line(&mut self, key: &str, name: &str, colour: &str, cells: &[usize]) {
        self.line(key, cells);
        self.draw(name, colour, cells);
    }

    fn draw(&mut self, name: &str, colour: &str, cells: &[usize]) {
        let lines = [self.cells.names(cells)];
        self.push(
            "line",
            json!({ "lines": lines, "outlineC": colour, "width": 0.25, "fromConstraint": name }),
        );
    }

    /// A clue at the end of a line. One that f-puzzles lacks is also drawn, under its `name`.
    fn outside(&mut self, key: &str, name: Option<&str>, cells: &[usize], value: u32) {
        let (clue, value) = (self.cells.clue_of(cells), value.to_string());
        self.push(key, json!({ "cell": clue, "value": value }));
        if let Some(name) = name {
            let text = json!({ "cells": [clue], "value": value, "fontC": "#000000", "size": 0.7, "fromConstraint": name });
            self.push("text", text);
        }
    }

    fn all_dots(&mut self, only: Option<Dot>) -> Option<()> {
        if only != Some(Dot::Ratio) {
            self.set("nonconsecutive");
        }
        if only != Some(Dot::Difference) {
            // There, it would rule out those other ratios too.
            if self.has(|rule| matches!(rule, Rule::Ratio(ratio) if ratio.value != 2)) {
                return None;
            }
            self.push("negative", "ratio".into());
        }
        Some(())
    }

    /// A cell has one list of given marks, and an empty list says nothing.
    fn allow(&mut self, cell: usize, digits: &[u8]) -> Option<()> {
        let size = self.cells.0.size;
        for (key, first) in [("odd", 1), ("even", 2)] {
            if digits.iter().copied().eq((first..=size as u8).step_by(2)) {
                self.push(key, json!({ "cell": self.cells.name(cell) }));
                return Some(());
            }
        }
        let marks = &mut self.json["grid"][cell / size][cell % size]["givenPencilMarks"];
        let is_left =
            |&digit: &u8| marks.as_array().is_none_or(|marks| marks.contains(&digit.into()));
        let left: Vec<u8> = digits.iter().copied().filter(is_left).collect();
        (!left.is_empty()).then(|| *marks = left.into())
    }

    /// A pill there reads from the top left, and the line starts in its cell nearest the shaft.
    fn arrow(&mut self, circle: &[usize], shaft: &[usize]) -> Option<()> {
        circle.is_sorted().then_some(())?;
        let start = circle.iter().min_by_key(|&&cell| self.cells.0.distance(cell, shaft[0]))?;
        let line = self.cells.names(&[&[*start], shaft].concat());
        self.push("arrow", json!({ "cells": self.cells.names(circle), "lines": [line] }));
        Some(())
    }

    fn little_killer(&mut self, cells: &[usize], value: u32) -> Option<()> {
        let (clue, direction) = DIAGONALS.into_iter().find_map(|(direction, step)| {
            let clue = self.cells.before(cells[0], step);
            (self.cells.ray(&clue, step)? == cells).then_some((clue, direction))
        })?;
        let (cells, value) = (self.cells.names(cells), value.to_string());
        self.push(
            "littlekillersum",
            json!({ "cell": clue, "cells": cells, "direction": direction, "value": value }),
        );
        Some(())
    }

    fn index(&mut self, house: &[usize], cell: usize) -> Option<()> {
        let geometry = self.cells.0;
        let at = geometry.houses().position(|each| each == house)?;
        self.area(["columnindexer", "rowindexer", "boxindexer"][at / geometry.size], &[cell], None);
        Some(())
    }
}
