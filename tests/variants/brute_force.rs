//! Every solution of a small puzzle: fill the houses in every way, and keep what the rules allow.

use serde_json::Value;

use crate::naive::{checker, regions_of, rules_of, size_of};

pub(crate) fn solutions(puzzle: &Value) -> Vec<Vec<u8>> {
    let checkers = Vec::from_iter(rules_of(puzzle).iter().map(|rule| checker(puzzle, rule)));
    let mut all = Vec::new();
    let mut grid = crate::digits(puzzle["clues"].as_str().unwrap());
    let mut order = Vec::from_iter(0..grid.len());
    order.sort_by_key(|&cell| grid[cell] == 0);
    Filler::new(puzzle).fill(&mut grid, &order, &mut |grid| {
        if checkers.iter().all(|holds| holds(grid)) {
            all.push(grid.to_vec());
        }
        true
    });
    all
}

pub(crate) struct Filler {
    size: usize,
    regions: Vec<usize>,
    /// Which digits each row, column and region has.
    used: Vec<u32>,
}

impl Filler {
    pub(crate) fn new(puzzle: &Value) -> Self {
        let size = size_of(puzzle);
        Self { size, regions: regions_of(puzzle), used: vec![0; 3 * size] }
    }

    /// Fills the cells in `order`, for as long as `found` says to go on.
    pub(crate) fn fill(
        &mut self,
        grid: &mut [u8],
        order: &[usize],
        found: &mut dyn FnMut(&[u8]) -> bool,
    ) -> bool {
        let Some((&cell, rest)) = order.split_first() else { return found(grid) };
        let (size, clue) = (self.size, grid[cell]);
        let region = self.regions.get(cell).map_or(cell / size, |region| 2 * size + region);
        let houses = [cell / size, size + cell % size, region];
        for digit in (1..=size as u8).filter(|&digit| clue == 0 || digit == clue) {
            if houses.iter().all(|&house| self.used[house] >> digit & 1 == 0) {
                houses.iter().for_each(|&house| self.used[house] |= 1 << digit);
                grid[cell] = digit;
                if !self.fill(grid, rest, found) {
                    return false;
                }
                houses.iter().for_each(|&house| self.used[house] &= !(1 << digit));
            }
        }
        grid[cell] = clue;
        true
    }
}
