//! Names for the cells, digits, houses and rules of a variant.

use super::condition::{Condition, Source};
use super::finding::Marks;
use super::rulebook::Rulebook;
use crate::bits::lowest;
use crate::message::{Message, Value};
use crate::sudoku::text::symbols;
use crate::variants::rules::{Allowed, Dot, Quad};
use crate::variants::solver::Equation;
use crate::variants::solver::mask::{self, Mask};
use crate::variants::{Regions, Rule};

/// Which wording a rule has. Some types have several, such as the X and the V.
fn manner(rule: &Rule, size: usize) -> &'static str {
    const ODD: Mask = 0x5555_5555;
    match rule {
        Rule::AllDots(rule) if rule.only == Some(Dot::Difference) => "all-white-dots",
        Rule::AllDots(rule) if rule.only == Some(Dot::Ratio) => "all-black-dots",
        Rule::Allowed(rule) if mask::of_digits(&rule.digits) == lowest(size) & ODD => "odd",
        Rule::Allowed(rule) if mask::of_digits(&rule.digits) == lowest(size) & !ODD => "even",
        Rule::Cage(rule) if rule.value.is_none() => "bare-cage",
        Rule::Difference(rule) if rule.value == 1 => "white-dot",
        Rule::LittleKiller(rule) if !is_diagonal(&rule.cells, size) => "loose-sum",
        Rule::Ratio(rule) if rule.value == 2 => "black-dot",
        Rule::Xv(rule) if rule.value == 10 => "x",
        Rule::Xv(rule) if rule.value == 5 => "v",
        _ => rule.kind(),
    }
}

/// Whether the cells run diagonally from one edge of the grid to another.
fn is_diagonal(cells: &[usize], size: usize) -> bool {
    let place = |cell: usize| [cell / size, cell % size].map(|line| line as isize);
    let [row, column] = place(cells.first().copied().unwrap_or(0));
    let is_inside = |[row, column]: [isize; 2]| {
        (0..size as isize).contains(&row.min(column)) && row.max(column) < size as isize
    };
    [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().any(|[down, right]| {
        let along = (0..).map(|step| [row + step * down, column + step * right]);
        !is_inside([row - down, column - right])
            && along.take_while(|&place| is_inside(place)).eq(cells.iter().map(|&cell| place(cell)))
    })
}

fn about(key: &'static str, rule: &Rule, size: usize) -> Message {
    let value = rule.fields().into_iter().find(|&(name, _)| name == "value");
    let listed = match rule {
        Rule::Allowed(Allowed { digits, .. }) | Rule::Quad(Quad { digits, .. }) => &digits[..],
        _ => &[],
    };
    Message::new(key)
        .with("type", manner(rule, size))
        .with("value", value.and_then(|(_, field)| field.to_json().as_u64()).unwrap_or(0))
        .with("digits", symbols::write(listed))
        .with("highest", symbols::write(&[size as u8]))
}

/// Such as "15 cage".
pub(crate) fn rule_name(rule: &Rule, size: usize) -> Message {
    about("variant-rule-name", rule, size)
}

/// What all the rules of its sort say, in a sentence.
pub(crate) fn rule_statement(rule: &Rule, size: usize) -> Message {
    about("variant-rule-statement", rule, size)
}

pub(super) fn digit(digit: Mask) -> Value {
    symbols::write(&[mask::digit(digit)]).into()
}

pub(super) fn all_digits(digits: Mask) -> Value {
    Value::all_of(mask::each(digits).map(digit))
}

pub(super) fn any_digit(digits: Mask) -> Value {
    Value::list("list-or", mask::each(digits).map(digit))
}

pub(super) fn plus(rest: Value, last: Value) -> Value {
    Message::new("variant-plus").with("rest", rest).with("last", last).into()
}

impl Rulebook<'_> {
    fn place(&self, key: &'static str, cell: usize) -> Message {
        let size = self.geometry.size;
        Message::new(key).with("row", cell / size + 1).with("column", cell % size + 1)
    }

    /// "r1c2".
    pub(super) fn cell(&self, cell: usize) -> Message {
        self.place("place-short-cell", cell)
    }

    /// "row 1, column 2".
    pub(super) fn cell_in_full(&self, cell: usize) -> Message {
        self.place("place-cell", cell)
    }

    pub(super) fn cells(&self, joint: &'static str, cells: &[usize]) -> Value {
        Value::list(joint, cells.iter().map(|&cell| self.cell(cell)))
    }

    pub(super) fn group(&self, index: usize) -> Message {
        let (size, group) = (self.geometry.size, &self.groups[index]);
        let key = match (group.rule, index / size) {
            (Some(rule), _) => return self.rule_on(rule, &group.cells),
            (_, 0) => "place-row",
            (_, 1) => "place-column",
            _ if self.puzzle.regions == Regions::Boxes => "place-box",
            _ => return Message::new("variant-region").with("cell", self.cell(group.cells[0])),
        };
        Message::new(key).with("number", index % size + 1)
    }

    pub(super) fn groups(&self, indexes: &[usize]) -> Value {
        let size = self.geometry.size;
        let key = match indexes {
            [_, _, ..] if indexes.iter().all(|index| index / size == 0) => "place-rows",
            [_, _, ..] if indexes.iter().all(|index| index / size == 1) => "place-columns",
            [_, _, ..]
                if self.puzzle.regions == Regions::Boxes
                    && indexes
                        .iter()
                        .all(|&index| index / size == 2 && self.groups[index].rule.is_none()) =>
            {
                "place-boxes"
            }
            _ => return Value::all_of(indexes.iter().map(|&index| self.group(index))),
        };
        let numbers = Value::all_of(indexes.iter().map(|index| index % size + 1));
        Message::new(key).with("numbers", numbers).into()
    }

    /// A rule, by where it lies. One of the whole grid lies on the `cells` that are spoken of.
    fn rule_on(&self, index: usize, cells: &[usize]) -> Message {
        let rule = &self.puzzle.rules[index];
        let own: Vec<usize> = rule.cells().collect();
        let cells = if own.is_empty() { cells } else { &own };
        let name = rule_name(rule, self.geometry.size);
        let is_patch = matches!(rule.kind(), "cage" | "distinct" | "same" | "quad" | "disjoint");
        match *cells {
            [first, .., last] if !is_patch => {
                let key = if cells.len() == 2 { "variant-rule-on" } else { "variant-rule-from" };
                Message::new(key).with("first", self.cell(first)).with("last", self.cell(last))
            }
            _ => Message::new("variant-rule-at")
                .with("cell", self.cell(*cells.iter().min().unwrap_or(&0))),
        }
        .with("name", name)
    }

    pub(super) fn condition(&self, condition: &Condition) -> Message {
        match &condition.source {
            Source::Rule(index) => self.rule_on(*index, &condition.cells),
            Source::Innies { houses, equation } => Message::new("variant-innies")
                .with("houses", self.groups(houses))
                .with("equation", self.equation(equation)),
        }
    }

    /// "r1c1 + r1c2 = r4c1 + 7", with nothing subtracted.
    pub(super) fn equation(&self, Equation { terms, total }: &Equation) -> Message {
        let side = |sign: i32| {
            let cells = terms.iter().flat_map(|&(cell, factor)| {
                (0..sign * factor).map(move |_| Value::from(self.cell(cell)))
            });
            let number = (sign * total < 0).then(|| total.unsigned_abs().into());
            let mut items = cells.chain(number);
            let first = items.next().unwrap_or(0u8.into());
            items.fold(first, plus)
        };
        Message::new("variant-equals").with("left", side(1)).with("right", side(-1))
    }

    /// "r1c1 and r1c2 can't be 3, and r4c1 can only be 1 or 2": whichever is shorter for each cell.
    pub(super) fn removal(&self, removed: &Marks, candidates: &[Mask]) -> Value {
        let mut clauses: Vec<((&str, Mask), Vec<usize>)> = Vec::new();
        for &(cell, gone) in removed {
            let left = candidates[cell] & !gone;
            let claim = match left.count_ones() < gone.count_ones() {
                true => ("variant-can-only-be", left),
                false => ("step-cannot-be", gone),
            };
            match clauses.iter_mut().find(|clause| clause.0 == claim) {
                Some((_, cells)) => cells.push(cell),
                None => clauses.push((claim, vec![cell])),
            }
        }
        let clause = |((key, digits), cells): ((&'static str, Mask), Vec<usize>)| {
            Message::new(key)
                .with("cells", self.cells("list-and", &cells))
                .with("digits", any_digit(digits))
        };
        Value::list("list-clauses", clauses.into_iter().map(clause))
    }
}
