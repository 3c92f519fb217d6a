use super::Constraint;
use crate::variants::solver::Model;

/// A main diagonal holds each digit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagonal {
    /// Which of the two.
    pub direction: Direction,
}

/// Which way a [`Diagonal`] runs, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the top left.
    Down,
    /// From the bottom left.
    Up,
}

impl Constraint for Diagonal {
    fn post(&self, model: &mut Model) {
        let size = model.geometry().size;
        let column = |row| match self.direction {
            Direction::Down => row,
            Direction::Up => size - 1 - row,
        };
        model.differ(&Vec::from_iter((0..size).map(|row| row * size + column(row))));
    }
}
