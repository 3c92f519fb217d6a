//! A slow search that can't be led astray, for sparse grids that have no solution.
//!
//! Such a grid hides one small contradiction among billions of harmless choices, and a search
//! that guesses elsewhere first meets it again under each of them. This one counts how often it
//! has broken each rule, branches on the rule with the fewest options for its count, and starts
//! afresh now and then. Soon it goes straight for the contradiction. The heuristic is "dom/wdeg",
//! from Boussemart, Hemery, Lecoutre and Sais.

use super::Candidates;
use crate::bits::ones;
use crate::sudoku::{Cell, Digit, House, Mark};

/// Each cell takes one digit, and each digit takes one cell of each house.
const RULES: usize = 81 + 27 * 9;

/// The four rules that `mark` would fulfil, and which of its nine options it is for each.
fn rules_of(Mark { cell, digit }: Mark) -> [(usize, usize); 4] {
    let [row, column, boxed] = cell.houses().map(|house| 81 + house.index() * 9 + digit.index());
    let place_in_box = cell.row() % 3 * 3 + cell.column() % 3;
    [
        (cell.index(), digit.index()),
        (row, cell.column()),
        (column, cell.row()),
        (boxed, place_in_box),
    ]
}

fn mark_of(rule: usize, option: usize) -> Mark {
    match rule.checked_sub(81) {
        None => Mark { cell: Cell::from_index(rule), digit: Digit::from_index(option) },
        Some(index) => Mark {
            cell: House::from_index(index / 9).cells()[option],
            digit: Digit::from_index(index % 9),
        },
    }
}

/// The ways left to fulfil each rule.
#[derive(Clone)]
struct Options([u16; RULES]);

impl Options {
    const FULFILLED: u16 = 1 << 15;

    fn of(board: &Candidates) -> Self {
        let mut options = Self([0; RULES]);
        for cell in Cell::all() {
            for digit in board.get(cell).iter() {
                for (rule, option) in rules_of(Mark { cell, digit }) {
                    options.0[rule] |= 1 << option;
                }
            }
        }
        options
    }

    fn place(&mut self, mark: Mark) {
        for (rule, _) in rules_of(mark) {
            for rival in ones(self.0[rule]) {
                for (other, option) in rules_of(mark_of(rule, rival)) {
                    self.0[other] &= !(1 << option);
                }
            }
            self.0[rule] = Self::FULFILLED;
        }
    }
}

pub(super) struct Rescue {
    /// Kept from one board to the next, since boards of one puzzle fail alike.
    failures: [u32; RULES],
    dead_ends_left: u64,
}

impl Rescue {
    pub(super) fn new() -> Self {
        Self { failures: [1; RULES], dead_ends_left: 0 }
    }

    pub(super) fn has_solution(&mut self, board: &Candidates) -> bool {
        let start = Options::of(board);
        let mut allowance = 8;
        loop {
            self.dead_ends_left = allowance;
            if let Some(answer) = self.explore(&start) {
                return answer;
            }
            allowance += allowance / 4;
        }
    }

    /// Whether there is a solution, or `None` if the allowance of dead ends ran out first.
    fn explore(&mut self, options: &Options) -> Option<bool> {
        let Some(rule) = self.most_pressing(options) else { return Some(true) };
        for option in ones(options.0[rule]) {
            let mut next = options.clone();
            next.place(mark_of(rule, option));
            if self.explore(&next)? {
                return Some(true);
            }
        }
        self.failures[rule] += 1;
        if options.0[rule] == 0 {
            self.dead_ends_left = self.dead_ends_left.checked_sub(1)?;
        }
        Some(false)
    }

    /// A broken rule, else one that forces a move, else the fewest options for the most failures.
    fn most_pressing(&self, options: &Options) -> Option<usize> {
        (0..RULES).filter(|&rule| options.0[rule] != Options::FULFILLED).min_by_key(|&rule| {
            match options.0[rule].count_ones() {
                forced @ (0 | 1) => forced,
                count => 2 + (count << 24) / self.failures[rule],
            }
        })
    }
}
