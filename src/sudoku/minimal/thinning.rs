//! Removing, in order, each group of clues that the others imply.
//!
//! The test for a clue is a search: is there a solution with another digit in its cell? One at a
//! time, those searches would leave most of the engine's lanes idle. So we guess how the earlier
//! ones will turn out, and run many together. Whatever a search finds is true, and is kept as a
//! fact; a wrong guess only means that the fact may not apply when the clue's turn comes. The
//! result is that of going one by one, whatever the guesses and the vector width.

use std::ops::ControlFlow::Break;

use super::only;
use super::unavoidable::Unavoidable;
use crate::sudoku::solver::{Candidates, search};
use crate::sudoku::{Cells, Digits, Grid};

/// With more clues than this, the next one can most likely go.
const SPARE: usize = 29;
/// How many groups are tested together.
const BATCH: usize = 8;

#[derive(Clone, Copy)]
struct Group {
    cells: Cells,
    /// Other clues that are known to imply it. At first, all the cells, which never qualify.
    implied_by: Cells,
}

/// A search for a solution that has the clues `rest`, and differs in a group.
struct Test {
    group: usize,
    rest: Cells,
}

/// The `clues` that are left.
pub(super) fn remove(solution: &Grid, mut clues: Cells, groups: &[Cells]) -> Cells {
    let mut groups: Vec<_> =
        groups.iter().map(|&cells| Group { cells, implied_by: Cells::ALL }).collect();
    let mut unavoidable = Unavoidable::of(solution, clues);
    let mut tests = Vec::with_capacity(BATCH);
    let mut decided = 0;
    while decided < groups.len() {
        tests.clear();
        let mut expected = clues;
        for (index, group) in groups.iter().enumerate().skip(decided) {
            let rest = expected - group.cells;
            if group.implied_by.is_within(rest) {
                expected = rest;
            } else if !unavoidable.missed_by(rest) {
                tests.push(Test { group: index, rest });
                if expected.len() > SPARE {
                    expected = rest;
                }
            }
            // Until the first test, nothing was a guess.
            match tests.len() {
                0 => (clues, decided) = (expected, index + 1),
                BATCH => break,
                _ => {}
            }
        }
        run(&tests, solution, clues, &mut groups, &mut unavoidable);
    }
    clues
}

/// Each test ends in an unavoidable set or in an `implied_by`.
fn run(
    tests: &[Test],
    solution: &Grid,
    clues: Cells,
    groups: &mut [Group],
    unavoidable: &mut Unavoidable,
) {
    let mut cells = Vec::with_capacity(BATCH);
    for test in tests {
        groups[test.group].implied_by = test.rest;
        cells.extend(groups[test.group].cells.into_iter().map(|cell| (test, cell)));
    }
    let mut boards = cells.iter().map(|&(test, cell)| {
        let mut board = Candidates::of(&only(solution, test.rest));
        board.set(cell, !solution.get(cell).map_or(Digits::NONE, Digits::from));
        board
    });
    search(&mut boards, &mut |board, other| {
        groups[cells[board].0.group].implied_by = Cells::ALL;
        unavoidable.add(solution, other, clues);
        Break(())
    });
}
