//! What each of the constraints of f-puzzles means, with those that David Clamage's add-on brings.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::cells::{Cells, DIAGONALS};
use crate::variants::rules::*;

/// One constraint: an item of the list under `key`, or `true` for one of the whole grid.
pub(super) struct Item<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a Value,
    /// The cells that the items of its list stand on.
    pub(super) alike: &'a BTreeSet<usize>,
    pub(super) cells: Cells<'a>,
}

pub(super) enum Refused {
    /// We have no such rule.
    Unknown(String),
    /// The setter left out its number, so it is only a drawing.
    NoValue,
    Damaged,
}

type Result<T> = std::result::Result<T, Refused>;

fn sound<T>(part: Option<T>) -> Result<T> {
    part.ok_or(Refused::Damaged)
}

impl Item<'_> {
    pub(super) fn rules(&self) -> Result<Vec<Rule>> {
        let size = self.cells.0.size;
        let only = match self.key {
            "diagonal+" => Rule::Diagonal(Diagonal { direction: Direction::Up }),
            "diagonal-" => Rule::Diagonal(Diagonal { direction: Direction::Down }),
            "antiknight" => Rule::AntiKnight(AntiKnight),
            "antiking" => Rule::AntiKing(AntiKing),
            "disjointgroups" => Rule::Disjoint(Disjoint),
            "extraregion" => Rule::Distinct(Distinct { cells: self.list("cells")? }),
            "killercage" => Rule::Cage(Cage { cells: self.list("cells")?, value: self.number()? }),
            "odd" | "even" => Rule::Allowed(Allowed {
                cells: vec![self.cell()?],
                digits: (1 + u8::from(self.key == "even")..=size as u8).step_by(2).collect(),
            }),
            "quadruple" => Rule::Quad(Quad {
                cells: self.list("cells")?,
                digits: sound(Option::deserialize(&self.value["values"]).ok())?
                    .ok_or(Refused::NoValue)?,
            }),
            "difference" => Rule::Difference(Difference {
                cells: self.list("cells")?,
                value: self.number()?.unwrap_or(1),
            }),
            "ratio" => Rule::Ratio(Ratio {
                cells: self.list("cells")?,
                value: self.number()?.unwrap_or(2),
            }),
            "xv" => Rule::Xv(Xv { cells: self.list("cells")?, value: self.numeral()? }),
            "littlekillersum" => {
                Rule::LittleKiller(LittleKiller { cells: self.diagonal()?, value: self.given()? })
            }
            "sandwichsum" => Rule::Sandwich(Sandwich { cells: self.line()?, value: self.given()? }),
            "xsum" => Rule::XSum(XSum { cells: self.line()?, value: self.given()? }),
            "skyscraper" => {
                Rule::Skyscraper(Skyscraper { cells: self.line()?, value: self.given()? })
            }
            _ => return self.several(),
        };
        Ok(vec![only])
    }

    /// The constraints that may be more than one rule of ours.
    fn several(&self) -> Result<Vec<Rule>> {
        match self.key {
            "thermometer" => self.each_line(|cells| Rule::Thermo(Thermo { cells })),
            "palindrome" => self.each_line(|cells| Rule::Palindrome(Palindrome { cells })),
            "betweenline" => self.each_line(|cells| Rule::Between(Between { cells })),
            "renban" => self.each_line(|cells| Rule::Renban(Renban { cells })),
            "entropicline" => self.each_line(|cells| Rule::Entropic(Entropic { cells })),
            "modularline" => self.each_line(|cells| Rule::Modular(Modular { cells, value: 3 })),
            "zipperline" => self.each_line(|cells| Rule::Zipper(Zipper { cells })),
            "regionsumline" => self.each_line(|cells| Rule::RegionSum(RegionSum { cells })),
            "whispers" => {
                let value = self.number()?.unwrap_or(self.cells.0.size.div_ceil(2) as u32);
                self.each_line(|cells| Rule::Whisper(Whisper { cells, value }))
            }
            "arrow" => {
                let mut circle = self.list("cells")?;
                sound((circle.len() <= LONGEST_CIRCLE).then_some(()))?;
                circle.sort_unstable();
                // Each line starts in the circle.
                let shaft = |line: Vec<usize>| line.into_iter().skip(1).collect();
                self.each_line(|line| {
                    Rule::Arrow(Arrow { circle: circle.clone(), cells: shaft(line) })
                })
            }
            "clone" => {
                let (cells, clones) = (self.list("cells")?, self.list("cloneCells")?);
                sound((cells.len() == clones.len()).then_some(()))?;
                let pairs = cells.into_iter().zip(clones).filter(|(a, b)| a != b);
                Ok(pairs.map(|(a, b)| Rule::Same(Same { cells: vec![a, b] })).collect())
            }
            "minimum" | "maximum" => self.extreme(),
            "rowindexer" | "columnindexer" | "boxindexer" => {
                self.list("cells")?.into_iter().map(|cell| self.indexer(cell)).collect()
            }
            _ => Err(Refused::Unknown(self.key.into())),
        }
    }

    /// A cell is less or greater than each neighbour that is not of its own kind.
    fn extreme(&self) -> Result<Vec<Rule>> {
        let cell = self.cell()?;
        let rule = |other| {
            let cells = if self.key == "maximum" { vec![cell, other] } else { vec![other, cell] };
            Rule::Greater(Greater { cells })
        };
        Ok(self
            .cells
            .0
            .neighbours(cell)
            .filter(|other| !self.alike.contains(other))
            .map(rule)
            .collect())
    }

    /// A row indexer's digit names a row, so it points along its column.
    fn indexer(&self, cell: usize) -> Result<Rule> {
        let geometry = self.cells.0;
        let cells = match self.key {
            "rowindexer" => geometry.column(cell % geometry.size),
            "columnindexer" => geometry.row(cell / geometry.size),
            _ => sound(
                geometry.region_of(cell).map(|region| geometry.regions().swap_remove(region)),
            )?,
        };
        let value = 1 + cells.partition_point(|&each| each < cell) as u32;
        Ok(Rule::Index(Index { cells, value }))
    }

    fn cell(&self) -> Result<usize> {
        sound(self.cells.one(&self.value["cell"]))
    }

    fn list(&self, key: &str) -> Result<Vec<usize>> {
        sound(self.cells.list(&self.value[key]))
    }

    fn line(&self) -> Result<Vec<usize>> {
        sound(self.cells.line(&self.value["cell"]))
    }

    fn diagonal(&self) -> Result<Vec<usize>> {
        let (_, step) =
            sound(DIAGONALS.into_iter().find(|(name, _)| self.value["direction"] == *name))?;
        sound(self.cells.ray(&self.value["cell"], step))
    }

    /// A line of one cell is a click that the setter never dragged, and says nothing.
    fn each_line(&self, rule: impl Fn(Vec<usize>) -> Rule) -> Result<Vec<Rule>> {
        let lines = sound(self.value["lines"].as_array())?.iter().map(|line| self.cells.list(line));
        let lines: Vec<Vec<usize>> = sound(lines.collect())?;
        Ok(lines.into_iter().filter(|line| line.len() > 1).map(rule).collect())
    }

    /// A value such as `<10` is some rule that we lack.
    fn number(&self) -> Result<Option<u32>> {
        match &self.value["value"] {
            Value::String(text) if matches!(text.trim(), "" | "?") => Ok(None),
            Value::String(text) => text
                .trim()
                .parse()
                .map(Some)
                .map_err(|_| Refused::Unknown(format!("{} {text}", self.key))),
            number => sound(Option::deserialize(number).ok()),
        }
    }

    fn given(&self) -> Result<u32> {
        self.number()?.ok_or(Refused::NoValue)
    }

    fn numeral(&self) -> Result<u32> {
        match self.value["value"].as_str() {
            Some("X" | "x") => Ok(10),
            Some("V" | "v") => Ok(5),
            _ => self.given(),
        }
    }
}
