//! What each lane does between rounds of deduction: guess, backtrack, or find new work.

use std::collections::VecDeque;
use std::ops::ControlFlow::Continue;

use fearless_simd::prelude::*;

use super::lanes::Lanes;
use super::rescue::Rescue;
use super::untried::Untried;
use super::{Candidates, OnSolution, PausedSearch, guess, propagate};
use crate::bits::{lowest, ones};
use crate::kernel::kernel;
use crate::sudoku::{Digits, Grid};

/// How many guesses a lane makes without a solution before it suspects that there is none to find.
/// The hardest proper puzzles stay below this.
const PATIENCE: u32 = 1024;

/// One lane's depth-first search.
#[derive(Default)]
struct Branch {
    puzzle: usize,
    untried: Untried,
    fruitless_guesses: u32,
}

struct Scheduler<S: Simd> {
    lanes: Lanes<S>,
    branches: Vec<Branch>,
    /// A bit for each lane that holds a board.
    busy: u64,
}

#[inline(always)]
pub(super) fn run<S: Simd>(
    simd: S,
    puzzles: &mut dyn Iterator<Item = Candidates>,
    on_solution: &mut OnSolution,
) {
    let mut scheduler = Scheduler::new(simd);
    let mut puzzles = puzzles.fuse().enumerate();
    while scheduler.employ_idle_lanes(&mut puzzles) {
        scheduler.advance(on_solution);
    }
}

#[inline(always)]
pub(super) fn paused<S: Simd>(simd: S, puzzle: &Candidates) -> Box<dyn PausedSearch> {
    let mut scheduler = Box::new(Scheduler::new(simd));
    scheduler.lanes.load(0, puzzle);
    scheduler.assign(0, 0);
    scheduler
}

impl<S: Simd> PausedSearch for Scheduler<S> {
    fn resume(&mut self, found: &mut VecDeque<Grid>) {
        let simd = self.lanes.simd;
        kernel!(simd, {
            while found.is_empty() && self.employ_idle_lanes(&mut std::iter::empty()) {
                self.advance(&mut |_, solution| {
                    found.push_back(*solution);
                    Continue(())
                });
            }
        });
    }
}

impl<S: Simd> Scheduler<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let branches = (0..Lanes::<S>::COUNT).map(|_| Branch::default()).collect();
        Self { lanes: Lanes::new(simd), branches, busy: 0 }
    }

    /// Gives each a new puzzle, or else another lane's guess. Returns whether any lane has work.
    #[inline(always)]
    fn employ_idle_lanes(
        &mut self,
        puzzles: &mut impl Iterator<Item = (usize, Candidates)>,
    ) -> bool {
        for lane in ones(u64::from(lowest(Lanes::<S>::COUNT)) & !self.busy) {
            if let Some((puzzle, board)) = puzzles.next() {
                self.lanes.load(lane, &board);
                self.assign(lane, puzzle);
            } else if !self.take_over(lane) {
                break;
            }
        }
        self.busy != 0
    }

    #[inline(always)]
    fn advance(&mut self, on_solution: &mut OnSolution) {
        let outcome = propagate::round(&mut self.lanes);
        for lane in ones(outcome.solved) {
            // An earlier lane's solution may have ended this lane's puzzle.
            if self.busy >> lane & 1 != 0 {
                self.report(lane, on_solution);
            }
        }
        let mut lost = None;
        for lane in ones(outcome.stuck & self.busy) {
            self.guess(lane);
            if self.branches[lane].fruitless_guesses > PATIENCE {
                lost = Some(self.branches[lane].puzzle);
            }
        }
        for lane in ones((outcome.solved | outcome.impossible) & self.busy) {
            self.backtrack(lane);
        }
        if let Some(puzzle) = lost {
            self.drop_hopeless_boards(puzzle);
        }
    }

    /// Keeps only those boards of `puzzle` that have a solution. One look at their union, which is
    /// about the puzzle itself, often rules them all out.
    #[cold]
    fn drop_hopeless_boards(&mut self, puzzle: usize) {
        let lanes: Vec<usize> =
            ones(self.busy).filter(|&lane| self.branches[lane].puzzle == puzzle).collect();
        let mut union = Candidates([0; 81]);
        for &lane in &lanes {
            let branch = &mut self.branches[lane];
            branch.fruitless_guesses = 0;
            self.lanes.save(lane, branch.untried.add());
            branch.untried.boards().iter().for_each(|board| union.include(board));
        }
        let mut rescue = Rescue::new();
        let hope = rescue.has_solution(&union);
        for lane in lanes {
            self.branches[lane].untried.retain(|board| hope && rescue.has_solution(board));
            self.backtrack(lane);
        }
    }

    #[inline(always)]
    fn assign(&mut self, lane: usize, puzzle: usize) {
        self.branches[lane].puzzle = puzzle;
        self.branches[lane].fruitless_guesses = 0;
        self.busy |= 1 << lane;
    }

    /// Gives an idle lane the oldest guess of the lane that has the most left to try.
    #[inline(always)]
    fn take_over(&mut self, lane: usize) -> bool {
        let donor = self.branches.iter_mut().max_by_key(|branch| branch.untried.len());
        let Some(donor) = donor else { return false };
        let Some(board) = donor.untried.take_oldest() else { return false };
        self.lanes.load(lane, board);
        let puzzle = donor.puzzle;
        self.assign(lane, puzzle);
        true
    }

    #[inline(always)]
    fn report(&mut self, lane: usize, on_solution: &mut OnSolution) {
        let mut board = Candidates([0; 81]);
        self.lanes.save(lane, &mut board);
        let puzzle = self.branches[lane].puzzle;
        self.branches[lane].fruitless_guesses = 0;
        if on_solution(puzzle, &board.solution(self.lanes.simd)).is_break() {
            for (lane, branch) in self.branches.iter_mut().enumerate() {
                if branch.puzzle == puzzle {
                    branch.untried.clear();
                    self.busy &= !(1 << lane);
                }
            }
        }
    }

    /// Tries the lowest digit of a well-chosen cell, and keeps the rest for later.
    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        let branch = &mut self.branches[lane];
        let rest = branch.untried.add();
        self.lanes.save(lane, rest);
        branch.fruitless_guesses += 1;
        let cell = guess::choose(self.lanes.simd, rest);
        let digits = rest.get(cell).bits();
        let lowest = Digits::from_bits(digits & digits.wrapping_neg());
        rest.set(cell, rest.get(cell) - lowest);
        self.lanes.set(lane, cell, lowest);
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        match self.branches[lane].untried.take_newest() {
            Some(board) => self.lanes.load(lane, board),
            None => self.busy &= !(1 << lane),
        }
    }
}
