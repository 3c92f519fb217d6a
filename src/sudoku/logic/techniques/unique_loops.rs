//! Unique rectangles and loops: cells that share two digits, with two of them in every house that
//! the loop touches. See [`deadly`](super::deadly) for what follows from one.

use super::deadly::Deadly;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::finding::Easiest;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Premise;
use crate::sudoku::logic::sets::Marks;
use crate::sudoku::{Cell, Cells, Digits, House};

const RECTANGLES: [Technique; 4] = [
    Technique::UniqueRectangle1,
    Technique::UniqueRectangle2,
    Technique::UniqueRectangle3,
    Technique::UniqueRectangle4,
];
const LOOPS: [Technique; 4] = [
    Technique::UniqueLoop1,
    Technique::UniqueLoop2,
    Technique::UniqueLoop3,
    Technique::UniqueLoop4,
];

pub(super) fn find(position: &Position, found: &mut Easiest) {
    let bivalue = position.bivalue();
    let mut tried = Cells::NONE;
    for start in bivalue {
        let pair = position.digits(start);
        let both = pair.iter().fold(Cells::ALL, |cells, digit| cells & position.marks[digit]);
        let usable = both - tried;
        if usable.len() >= 4 {
            let mut search = Search { position, found, pair, usable };
            search.add(Loop::EMPTY, start, 0);
        }
        tried |= Cells::of(start);
    }
}

/// A loop in the making. Its cells take the two digits in turn, which puts them in two teams.
#[derive(Clone, Copy)]
struct Loop {
    cells: Cells,
    /// The houses in which each team has a cell, as bits.
    houses: [u32; 2],
    with_extras: Cells,
    extra_digits: Digits,
}

impl Loop {
    const EMPTY: Self = Self {
        cells: Cells::NONE,
        houses: [0; 2],
        with_extras: Cells::NONE,
        extra_digits: Digits::NONE,
    };
}

struct Search<'a, 'b> {
    position: &'a Position,
    found: &'a mut Easiest<'b>,
    pair: Digits,
    usable: Cells,
}

impl Search<'_, '_> {
    /// Adds `cell` to a team, and goes on in a house that only one team has a cell in.
    fn add(&mut self, mut path: Loop, cell: Cell, team: usize) {
        let houses = cell.houses().iter().fold(0, |bits, house| bits | 1 << house.index());
        let extra = self.position.digits(cell) - self.pair;
        if !extra.is_empty() {
            path.with_extras |= Cells::of(cell);
            path.extra_digits = path.extra_digits | extra;
        }
        let hopeless = path.with_extras.len() > 2 && path.extra_digits.len() > 1;
        if hopeless || path.houses[team] & houses != 0 {
            return;
        }
        path.cells |= Cells::of(cell);
        path.houses[team] |= houses;
        let unmatched = path.houses[0] ^ path.houses[1];
        if unmatched == 0 {
            return self.close(&path);
        }
        let house = unmatched.trailing_zeros() as usize;
        let missing = (path.houses[0] >> house & 1) as usize;
        let cells = Cells::in_house(House::from_index(house));
        for next in (cells & self.usable) - path.cells {
            self.add(path, next, missing);
        }
    }

    fn close(&mut self, path: &Loop) {
        let (types, rating) = match path.cells.len() {
            4 => (RECTANGLES, 45),
            6 => (LOOPS, 46),
            8 => (LOOPS, 47),
            _ => (LOOPS, 50),
        };
        let deadly = Deadly {
            core: Marks::of(self.pair, path.cells),
            extras: Marks::of(path.extra_digits, path.with_extras).among(&self.position.marks),
            types: types.map(|technique| (technique, rating)),
            premise: Premise::UniqueLoop { cells: path.cells, digits: self.pair },
            hidden_subsets: true,
            position: self.position,
        };
        if !path.with_extras.is_empty() {
            deadly.escape(self.found);
        }
    }
}
