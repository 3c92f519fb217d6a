//! Runs `positions.txt`, which opens with its notation.

use super::find;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::step::UnwordedStep;
use crate::sudoku::{Cell, Cells, Digit, Grid, House};

pub(super) struct Case {
    pub(super) technique: Technique,
    fires: &'static str,
    misses: &'static str,
    says: &'static str,
}

pub(super) fn cases() -> impl Iterator<Item = Case> {
    include_str!("positions.txt").split("\n\n").skip(1).map(|block| {
        let mut lines = block.lines();
        let mut next = |label| lines.next().and_then(|line| line.strip_prefix(label)).unwrap();
        let id = next("");
        Case {
            technique: *Technique::ALL.iter().find(|technique| technique.id() == id).unwrap(),
            fires: next("  fires:  "),
            misses: next("  misses: "),
            says: next("  says:   "),
        }
    })
}

fn parse(notation: &str) -> Position {
    let mut position = Position::new(&Grid::EMPTY);
    let mut named = Cells::NONE;
    for (subject, kept) in notation.split(' ').filter_map(|word| word.split_once('=')) {
        let index = |byte: u8| usize::from(byte - b'1');
        let struck = (b'1'..=b'9').filter(|byte| !kept.as_bytes().contains(byte)).map(index);
        match *subject.as_bytes() {
            [b'r', row, b'c', column] => {
                let cell = Cells::of(Cell::from_index(index(row) * 9 + index(column)));
                struck.for_each(|digit| position.remove(Digit::from_index(digit), cell));
                named |= cell;
            }
            [digit, b'@', kind, number] => {
                let kind = b"rcb".iter().position(|&letter| letter == kind).unwrap();
                let cells = House::from_index(kind * 9 + index(number)).cells();
                let digit = Digit::from_index(index(digit));
                struck.for_each(|slot| position.remove(digit, Cells::of(cells[slot])));
            }
            _ => panic!("{subject} is neither a cell nor a digit in a house"),
        }
    }
    if notation.starts_with("only ") {
        Digit::all().for_each(|digit| position.remove(digit, Cells::ALL - named));
        position.open = named;
    }
    position
}

/// What `technique` says of the position, if anything.
fn sentence(technique: Technique, notation: &str) -> Option<String> {
    let position = parse(notation);
    find(technique, &position, u8::MAX)
        .map(|finding| UnwordedStep::new(finding, &position).in_english().text)
}

#[test]
fn each_technique_fires_on_its_position() {
    for Case { technique, fires, says, .. } in cases() {
        assert_eq!(sentence(technique, fires).as_deref(), Some(says), "{technique:?}");
    }
}

#[test]
fn no_technique_fires_on_its_near_miss() {
    for Case { technique, misses, .. } in cases() {
        assert_eq!(sentence(technique, misses), None, "{technique:?}");
    }
}
