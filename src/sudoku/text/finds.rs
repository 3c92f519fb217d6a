//! The puzzles found so far. A grid may be a new puzzle, or more about the one before it.

use std::collections::VecDeque;

use super::heading::Role;
use super::programs::{answers, is_full};
use super::{Fault, ReadError, assemble};
use crate::sudoku::{Cell, Puzzle};

/// A puzzle or a fault, and the line where it begins.
pub(crate) struct Found {
    pub(crate) line: usize,
    pub(crate) puzzle: Result<Puzzle, ReadError>,
}

/// How a grid stands to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// On a line of its own, as in a collection, where each line counts.
    Line,
    /// In rows below it.
    Rows,
    /// In Simple Sudoku's frame, whose clipboard stacks the clues, the state and the candidates.
    Stack,
}

#[derive(Default)]
pub(super) struct Finds {
    queue: VecDeque<Found>,
    /// The role of the last in the queue, for as long as more may be added to it.
    open: Option<Role>,
    pub(super) any: bool,
}

impl Finds {
    pub(super) fn add(&mut self, mut found: Found, role: Role, layout: Layout) {
        if role == Role::Colours || self.merge(&mut found, role, layout) {
            return;
        }
        if let Ok(puzzle) = &mut found.puzzle
            && puzzle.has_marks()
            && layout != Layout::Line
        {
            assemble::demote_lone_candidates(puzzle);
        }
        self.queue.push_back(found);
        (self.open, self.any) = (Some(role), true);
    }

    pub(super) fn add_fault(&mut self, line: usize, error: ReadError) {
        self.add(Found { line, puzzle: Err(error) }, Role::Puzzle, Layout::Line);
    }

    /// The last puzzle, if more may be added to it.
    pub(super) fn last(&mut self) -> Option<&mut Puzzle> {
        self.open?;
        self.queue.back_mut()?.puzzle.as_mut().ok()
    }

    /// Nothing more will be added to the last puzzle.
    pub(super) fn close(&mut self) {
        self.open = None;
    }

    pub(super) fn pop(&mut self) -> Option<Found> {
        if self.queue.len() > usize::from(self.open.is_some()) {
            self.queue.pop_front()
        } else {
            None
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Adds `found` to the last puzzle if it belongs there, and says whether it did.
    fn merge(&mut self, found: &mut Found, role: Role, layout: Layout) -> bool {
        let (Some(last_role), Some(last)) = (self.open, self.queue.back_mut()) else {
            return false;
        };
        let is_section = matches!(role, Role::State | Role::Marks);
        let (old, new) = match (&mut last.puzzle, &mut found.puzzle) {
            (Ok(old), Ok(new)) => (old, new),
            (Ok(_), Err(error)) if is_section => {
                last.puzzle = Err(error.clone());
                return true;
            }
            (Err(_), Ok(new)) => {
                return is_section || role == Role::Solution && is_full(&new.clues);
            }
            _ => return is_section,
        };
        let is_below = layout != Layout::Line;
        let changed = old.clues.filled().find(|clue| new.clues.get(clue.cell) != Some(clue.digit));
        let is_marks = is_below && changed.is_none() && new.has_marks();
        if role == Role::Marks || (is_marks && !old.has_marks()) {
            add_marks(old, new);
        } else if role == Role::State || (layout == Layout::Stack && changed.is_none()) {
            match changed.filter(|clue| new.clues.get(clue.cell).is_some()) {
                None => add_entries(old, new),
                Some(clue) => {
                    let fault = Fault::StateDiffers { cell: clue.cell };
                    last.puzzle = Err(ReadError::at(found.line, fault));
                }
            }
        } else if (is_below || role == Role::Solution) && answers(&new.clues, &old.clues) {
            self.open = Some(Role::Puzzle);
        } else if last_role == Role::Solution && answers(&old.clues, &new.clues) {
            std::mem::swap(last, found);
            self.open = Some(Role::Puzzle);
        } else {
            return false;
        }
        true
    }
}

fn add_entries(puzzle: &mut Puzzle, state: &Puzzle) {
    for cell in Cell::all().filter(|&cell| puzzle.clues.get(cell).is_none()) {
        puzzle.entries.set(cell, state.clues.get(cell));
    }
}

/// A lone digit in a cell that is still empty is a candidate.
fn add_marks(puzzle: &mut Puzzle, marks: &Puzzle) {
    let board = puzzle.played();
    for cell in Cell::all().filter(|&cell| board.get(cell).is_none()) {
        let lone = marks.clues.get(cell);
        puzzle.marks[cell.index()] = lone.map_or(marks.marks[cell.index()], Into::into);
    }
}
