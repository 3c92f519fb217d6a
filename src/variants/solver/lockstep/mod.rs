//! A search that learns nothing, but guesses some twenty times as fast, for grids up to 9×9.
//!
//! Like the classic engine, it keeps the same cell of eight boards in one vector. A [`sweep`] then
//! applies every constraint to all eight, with no branch. Between sweeps each lane goes its own
//! way: one that is stuck guesses and shelves the alternative, and one that has failed takes the
//! board that was shelved last.

mod impact;
mod plan;
mod sweep;
mod vector;

use impact::{Guess, Impacts};
use plan::Plan;
use sweep::{Boards, LANES, sweep};

use super::mask::{self, Mask};
use super::{Literal, Model};
use crate::bits::ones;
use crate::variants::work::{Pacer, Progress};

const MOST_CELLS: usize = 81;

/// What each cell may be.
type Cells = [u16; MOST_CELLS];

/// A branch of the search.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The last on the way here.
    guess: Guess,
    /// How much of the whole search it is, if all digits of a cell are equal work.
    share: f64,
}

pub(super) struct Lockstep {
    plan: Plan,
    boards: Box<Boards>,
    branches: [Branch; LANES],
    /// A bit for each lane that is searching.
    busy: u8,
    /// A bit for each lane whose board is a solution that has not been given yet.
    solved: u8,
    shelved: Vec<(Cells, Branch)>,
    impacts: Impacts,
    /// The shares of the branches that are finished.
    done: f64,
    pacer: Pacer,
}

impl Lockstep {
    /// There is none if the grid is too large, or has a rule that only the other search knows.
    pub(super) fn new(model: &Model, part: &[Literal]) -> Option<Self> {
        let plan = Plan::new(model)?;
        let mut root = [0; MOST_CELLS];
        root.iter_mut()
            .zip(&model.domains[..plan.cell_count])
            .for_each(|(cell, &domain)| *cell = domain as u16);
        part.iter().for_each(|literal| root[literal.var()] &= literal.values as u16);
        Some(Self {
            impacts: Impacts::new(&plan),
            plan,
            boards: Box::new([[0; LANES]; 256]),
            branches: Default::default(),
            busy: 0,
            solved: 0,
            shelved: vec![(root, Branch { share: 1.0, ..Branch::default() })],
            done: 0.0,
            pacer: Pacer::default(),
        })
    }

    /// The next solution. Each comes once.
    pub(super) async fn find(&mut self, progress: &Progress) -> Option<Vec<u8>> {
        while self.solved == 0 {
            self.employ_idle_lanes();
            if self.busy == 0 {
                return None;
            }
            self.advance();
            progress.reach(self.done);
            self.pacer.spend(self.plan.cost).await;
        }
        let lane = self.solved.trailing_zeros() as usize;
        self.solved &= self.solved - 1;
        Some(
            self.boards[..self.plan.cell_count]
                .iter()
                .map(|cell| mask::digit(cell[lane].into()))
                .collect(),
        )
    }

    fn employ_idle_lanes(&mut self) {
        for lane in ones(!self.busy) {
            let Some((cells, branch)) = self.shelved.last() else { break };
            self.boards.iter_mut().zip(cells).for_each(|(lanes, &cell)| lanes[lane % LANES] = cell);
            self.branches[lane] = *branch;
            self.busy |= 1 << lane;
            self.shelved.pop();
        }
    }

    fn advance(&mut self) {
        let outcome = sweep(&self.plan, &mut self.boards);
        let (failed, solved) =
            (self.busy & outcome.failed, self.busy & outcome.solved & !outcome.failed);
        for lane in ones(failed | solved) {
            self.impacts.note(self.branches[lane].guess, 0);
            self.done += self.branches[lane].share;
        }
        (self.busy, self.solved) = (self.busy & !(failed | solved), solved);
        for lane in ones(outcome.stuck & self.busy) {
            self.guess(lane % LANES);
        }
    }

    /// Tries the lowest digit of a well-chosen cell, and shelves the rest.
    fn guess(&mut self, lane: usize) {
        let mut rest = [0; MOST_CELLS];
        rest.iter_mut().zip(&*self.boards).for_each(|(cell, lanes)| *cell = lanes[lane]);
        let Branch { guess: last, share } = self.branches[lane];
        let guess = self.impacts.choose(&rest);
        self.impacts.note(last, guess.digits_before);
        let cell = usize::from(guess.cell);
        let (digit, tried) = (
            mask::first(Mask::from(rest[cell])) as u16,
            share / f64::from(rest[cell].count_ones()),
        );
        self.boards[cell][lane] = digit;
        self.branches[lane] = Branch { guess, share: tried };
        rest[cell] ^= digit;
        self.shelved.push((rest, Branch { guess, share: share - tried }));
    }
}
