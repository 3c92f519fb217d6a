//! Removing the clues that need no search.

use crate::kernel::unroll;
use crate::sudoku::{Cell, Cells, Grid};

/// Takes out of `groups` each one whose cells would all be naked or hidden singles once it is
/// gone, and returns the clues that are left.
pub(super) fn remove(solution: &Grid, groups: &mut Vec<Cells>) -> Cells {
    let mut homes = [Cells::NONE; 9];
    for (index, &value) in solution.values().iter().enumerate() {
        homes[usize::from(value - 1)] |= Cells::of(Cell::from_index(index));
    }
    let mut clues = Cells::ALL;
    groups.retain(|&group| {
        for cell in group {
            let digit = usize::from(solution.values()[cell.index()] - 1);
            if !is_single(cell, digit, clues - group, &homes) {
                return true;
            }
        }
        clues = clues - group;
        false
    });
    clues
}

/// `homes` has each digit's cells in the solution.
#[inline(always)]
fn is_single(cell: Cell, digit: usize, clues: Cells, homes: &[Cells; 9]) -> bool {
    let seen = clues & Cells::seen_by(cell);
    let mut unseen_digits = 0;
    unroll!(other in 0..9 => unseen_digits += u32::from((seen & homes[other]).is_empty()));
    if unseen_digits == 1 {
        return true;
    }
    let mut rivals = Cells::seen_by(cell) - clues;
    for twin in homes[digit] & clues {
        rivals = rivals - Cells::seen_by(twin);
    }
    unroll!(house in 0..3 => (rivals & Cells::in_house(cell.houses()[house])).is_empty())
        != [false; 3]
}
