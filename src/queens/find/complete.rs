//! Completing a board with pins and blocks, or proving that it can't be done.
//!
//! Backtrack, always on the row or column with the fewest squares left. A bad early choice can
//! cost such a search for ever, so it starts again with new random choices whenever it has met too
//! many dead ends. That allowance grows without limit, so the search still ends, with a proof.
//! After a few fresh starts, it also looks for a proof by [`Crowding`].

use super::Outcome;
use crate::queens::crowding::Crowding;
use crate::queens::{Board, Square};
use crate::random::Random;

/// A choice costs time in proportion to n, so a step makes this many divided by n.
const WORK_A_STEP: usize = 20_000;
const FIRST_ALLOWANCE: u64 = 100;
/// Most boards are completed sooner, and on a large one that proof takes as long as that.
const RESTARTS_BEFORE_CROWDING: u32 = 3;

pub(super) struct Completer {
    n: usize,
    /// By rows: whether a queen may still go there.
    open: Vec<bool>,
    /// How many squares are open in each row, and then in each column. [`FILLED`] is added to the
    /// lines that have their queen.
    open_in_line: Vec<u32>,
    /// The squares that were closed, in order, so that they can be opened again.
    closed: Vec<(u16, u16)>,
    /// The pinned queens that are not on the board yet.
    pins: Vec<Square>,
    /// The queens that were chosen, each with the length of `closed` before her.
    choices: Vec<(Square, usize)>,
    layout: Vec<usize>,
    dead_ends: u64,
    allowance: u64,
    restarts: u32,
    crowding: Option<Box<Crowding>>,
}

const FILLED: u32 = 1 << 16;

impl Completer {
    pub(super) fn new(board: &Board) -> Self {
        let n = board.n();
        let mut completer = Self {
            n,
            open: vec![true; n * n],
            open_in_line: vec![n as u32; 2 * n],
            closed: Vec::with_capacity(n * n),
            pins: board.pinned().to_vec(),
            choices: Vec::new(),
            layout: vec![0; n],
            dead_ends: 0,
            allowance: FIRST_ALLOWANCE,
            restarts: 0,
            crowding: None,
        };
        for square in board.blocked() {
            completer.close(square.row, square.column);
        }
        completer
    }

    pub(super) fn advance(&mut self, random: &mut Random) -> Outcome {
        match self.crowding.as_deref_mut().and_then(Crowding::next) {
            Some(true) => return Outcome::Impossible,
            Some(false) => return Outcome::Searching,
            None => self.crowding = None,
        }
        for _ in 0..WORK_A_STEP / self.n {
            if let Some(pin) = self.pins.pop() {
                if !self.open[pin.row * self.n + pin.column] {
                    return Outcome::Impossible;
                }
                self.place(pin);
                continue;
            }
            let line = self.tightest_line(random);
            match self.open_in_line[line] {
                FILLED.. => return Outcome::Found(std::mem::take(&mut self.layout)),
                0 if self.choices.is_empty() => return Outcome::Impossible,
                0 => self.retreat(),
                _ => {
                    let queen = self.best_square(line, random);
                    self.choices.push((queen, self.closed.len()));
                    self.place(queen);
                }
            }
        }
        Outcome::Searching
    }

    fn tightest_line(&self, random: &mut Random) -> usize {
        let lines = 2 * self.n;
        let start = random.below(lines);
        let mut best = start;
        for line in (start..lines).chain(0..start) {
            if self.open_in_line[line] < self.open_in_line[best] {
                best = line;
            }
        }
        best
    }

    /// The open square of `line` whose crossing line needs it most.
    fn best_square(&self, line: usize, random: &mut Random) -> Square {
        let (n, start) = (self.n, random.below(self.n));
        let mut best = (u32::MAX, Square::new(0, 0));
        for along in (start..n).chain(0..start) {
            let (square, crossing) = match line.checked_sub(n) {
                None => (Square::new(line, along), n + along),
                Some(column) => (Square::new(along, column), along),
            };
            if self.open[square.row * n + square.column] && self.open_in_line[crossing] < best.0 {
                best = (self.open_in_line[crossing], square);
            }
        }
        best.1
    }

    fn place(&mut self, Square { row, column }: Square) {
        for other in 0..self.n {
            self.close(row, other);
            if self.open_in_line[other] < FILLED {
                let distance = row.abs_diff(other);
                self.close(other, column);
                self.close(other, column + distance);
                self.close(other, column.wrapping_sub(distance));
            }
        }
        self.open_in_line[row] += FILLED;
        self.open_in_line[self.n + column] += FILLED;
        self.layout[row] = column;
    }

    /// Rules out the latest choice, or starts again if the allowance is used up.
    fn retreat(&mut self) {
        if let Some(queen) = self.lift() {
            self.close(queen.row, queen.column);
        }
        self.dead_ends += 1;
        if self.dead_ends > self.allowance {
            (self.dead_ends, self.allowance) = (0, self.allowance + self.allowance / 4);
            while self.lift().is_some() {}
            self.restarts += 1;
            if self.restarts == RESTARTS_BEFORE_CROWDING {
                self.look_for_crowding();
            }
        }
    }

    fn look_for_crowding(&mut self) {
        let n = self.n;
        let queens = self.open_in_line[..n].iter().filter(|&&open| open < FILLED).count();
        let open = (0..n * n).filter(|&index| self.open[index]);
        let squares = open.map(|index| Square::new(index / n, index % n)).collect();
        self.crowding = Some(Box::new(Crowding::new(n, queens, squares)));
    }

    /// Takes back the latest choice, and all that followed from it.
    fn lift(&mut self) -> Option<Square> {
        let (queen, closed_before) = self.choices.pop()?;
        self.open_in_line[queen.row] -= FILLED;
        self.open_in_line[self.n + queen.column] -= FILLED;
        for &(row, column) in &self.closed[closed_before..] {
            let (row, column) = (usize::from(row), usize::from(column));
            self.open[row * self.n + column] = true;
            self.open_in_line[row] += 1;
            self.open_in_line[self.n + column] += 1;
        }
        self.closed.truncate(closed_before);
        Some(queen)
    }

    /// Closes a square, if it is on the board and open.
    fn close(&mut self, row: usize, column: usize) {
        if column < self.n && self.open[row * self.n + column] {
            self.open[row * self.n + column] = false;
            self.open_in_line[row] -= 1;
            self.open_in_line[self.n + column] -= 1;
            self.closed.push((row as u16, column as u16));
        }
    }
}
