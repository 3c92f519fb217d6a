//! What each lane does between rounds of deduction: guess, backtrack, or find new work.

use std::collections::VecDeque;
use std::ops::ControlFlow::Continue;

use fearless_simd::prelude::*;

use super::lanes::Lanes;
use super::untried::Untried;
use super::{Candidates, OnSolution, PausedSearch, Puzzles, guess, propagate};
use crate::bits::{lowest, ones};
use crate::kernel::kernel;
use crate::sudoku::Grid;
use crate::sudoku::solver::WeightedSearch;

/// How many guesses the lanes make, with no solution and no new puzzle, before they suspect that
/// there is none to find. Nearly all of the hardest proper puzzles stay below this.
const PATIENCE: u32 = 512;

/// A puzzle that has been backtracked in this often is worth choosing guesses for.
const HASTE: u32 = 3;

/// One lane's depth-first search.
#[derive(Default)]
struct Branch {
    puzzle: usize,
    untried: Untried,
    /// How many more times it may backtrack, and still guess in haste.
    haste: u32,
}

struct Scheduler<S: Simd> {
    lanes: Lanes<S>,
    branches: Vec<Branch>,
    /// A bit for each lane that holds a board.
    busy: u64,
    /// How many puzzles it has taken.
    started: usize,
    fruitless_guesses: u32,
}

#[inline(always)]
pub(super) fn run<S: Simd>(simd: S, puzzles: &mut Puzzles, on_solution: &mut OnSolution) {
    let mut scheduler = Scheduler::new(simd);
    while scheduler.employ_idle_lanes(puzzles) {
        scheduler.advance(on_solution);
    }
}

#[inline(always)]
pub(super) fn paused<S: Simd>(simd: S, puzzle: &Candidates) -> Box<dyn PausedSearch> {
    let mut scheduler = Box::new(Scheduler::new(simd));
    scheduler.start(0, puzzle);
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
        Self { lanes: Lanes::new(simd), branches, busy: 0, started: 0, fruitless_guesses: 0 }
    }

    /// Gives each a new puzzle, or else another lane's guess. Returns whether any lane has work.
    #[inline(always)]
    fn employ_idle_lanes(&mut self, puzzles: &mut Puzzles) -> bool {
        for lane in ones(u64::from(lowest(Lanes::<S>::COUNT)) & !self.busy) {
            if let Some(board) = &puzzles.next() {
                self.start(lane, board);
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
        for lane in ones(outcome.stuck & self.busy) {
            self.guess(lane);
        }
        for lane in ones((outcome.solved | outcome.impossible) & self.busy) {
            self.backtrack(lane);
        }
        if self.fruitless_guesses > PATIENCE {
            self.drop_all_hopeless_boards();
        }
    }

    #[cold]
    fn drop_all_hopeless_boards(&mut self) {
        self.fruitless_guesses = 0;
        let mut waiting = self.busy;
        while let Some(lane) = ones(waiting).next() {
            let shares_puzzle =
                |&other: &usize| self.branches[other].puzzle == self.branches[lane].puzzle;
            let lanes =
                ones(waiting).filter(shares_puzzle).fold(0, |lanes, other| lanes | 1 << other);
            self.drop_hopeless_boards(lanes);
            waiting ^= lanes;
        }
    }

    /// Keeps only those boards of one puzzle's `lanes` that have a solution. One look at their
    /// union, which is about the puzzle itself, often rules them all out.
    fn drop_hopeless_boards(&mut self, lanes: u64) {
        let mut union = Candidates([0; 81]);
        for lane in ones(lanes) {
            let branch = &mut self.branches[lane];
            self.lanes.save(lane, branch.untried.add());
            branch.untried.boards().iter().for_each(|board| union.include(board));
        }
        let mut search = WeightedSearch::new();
        let hope = search.has_solution(&union);
        for lane in ones(lanes) {
            self.branches[lane].untried.retain(|board| hope && search.has_solution(board));
            self.backtrack(lane);
        }
    }

    #[inline(always)]
    fn start(&mut self, lane: usize, puzzle: &Candidates) {
        self.lanes.load(lane, puzzle);
        self.assign(lane, self.started, HASTE);
        self.started += 1;
        self.fruitless_guesses = 0;
    }

    #[inline(always)]
    fn assign(&mut self, lane: usize, puzzle: usize, haste: u32) {
        let branch = &mut self.branches[lane];
        (branch.puzzle, branch.haste) = (puzzle, haste);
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
        self.assign(lane, puzzle, 0);
        true
    }

    #[inline(always)]
    fn report(&mut self, lane: usize, on_solution: &mut OnSolution) {
        let branch = &mut self.branches[lane];
        let (puzzle, board) = (branch.puzzle, branch.untried.spare());
        self.lanes.save(lane, board);
        let solution = board.solution(self.lanes.simd);
        self.fruitless_guesses = 0;
        if on_solution(puzzle, &solution).is_break() {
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
        self.fruitless_guesses += 1;
        let simd = self.lanes.simd;
        let hasty = if branch.haste > 0 { guess::in_haste(simd, rest) } else { None };
        let cell = hasty.unwrap_or_else(|| {
            branch.haste = 0;
            guess::choose(simd, rest)
        });
        let lowest = rest.get(cell).lowest();
        rest.set(cell, rest.get(cell) - lowest);
        self.lanes.set(lane, cell, lowest);
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let branch = &mut self.branches[lane];
        branch.haste = branch.haste.saturating_sub(1);
        match branch.untried.take_newest() {
            Some(board) => self.lanes.load(lane, board),
            None => self.busy &= !(1 << lane),
        }
    }
}
