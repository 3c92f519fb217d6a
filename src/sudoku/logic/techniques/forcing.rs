//! Forcing chains: Nishio, and cell, region and dynamic chains.
//!
//! Each either follows one assumption to a contradiction, or follows every option of a choice to
//! the same conclusion. A proof's size is the sum over its branches, and the smallest one wins.
//! The consequences of each assumption are worked out once, and only as far as could still win.

use super::chains::length_rating;
use super::consequences::{Consequences, Fact, Rules};
use crate::bits::ones;
use crate::message::AnyOf;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::choice::Choice;
use crate::sudoku::logic::claim::{CLAIMS, Claim};
use crate::sudoku::logic::finding::{Easiest, Finding};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::sets::Houses;
use crate::sudoku::{Cells, Mark};

pub(super) fn nishio(position: &Position, found: &mut Easiest) {
    Search::new(position, Rules::Nishio).run(found);
}

pub(super) fn multiple(position: &Position, found: &mut Easiest) {
    Search::new(position, Rules::Static).run(found);
}

pub(super) fn dynamic(position: &Position, found: &mut Easiest) {
    Search::new(position, Rules::Dynamic).run(found);
}

#[derive(Clone, Copy)]
enum Proof {
    /// The assumption makes this candidate both true and false.
    Contradiction(Claim, Mark),
    /// Every option of the choice leads to the claim.
    EveryOption(Choice, Claim),
    /// The candidate leads to the claim whether it is true or false.
    BothWays(Mark, Claim),
}

/// Where the consequences of an assumption are kept, and the bound that they were drawn with.
#[derive(Clone, Copy, Default)]
struct Branch {
    start: u32,
    length: u16,
    bound: u16,
}

struct Search<'a> {
    position: &'a Position,
    rules: Rules,
    consequences: Consequences<'a>,
    /// By the index of the assumption.
    branches: Vec<Branch>,
    facts: Vec<Fact>,
    /// For each claim, the last branch in a row that reached it, and the sum of their proofs.
    streaks: Vec<(u16, u16)>,
    branches_compared: u16,
    best: Option<Proof>,
    best_size: u16,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, rules: Rules) -> Self {
        Self {
            position,
            rules,
            consequences: Consequences::new(position, rules),
            branches: vec![Branch::default(); CLAIMS],
            facts: Vec::new(),
            streaks: vec![(0, 0); CLAIMS],
            branches_compared: 0,
            best: None,
            best_size: u16::MAX,
        }
    }

    fn run(&mut self, found: &mut Easiest) {
        let mut assumptions = Vec::new();
        for choice in Choice::all() {
            let options = self.position.options[choice];
            assumptions.clear();
            assumptions
                .extend(ones(options).map(|slot| Claim { mark: choice.option(slot), holds: true }));
            if self.rules != Rules::Static && choice.house().is_none() {
                for &Claim { mark, .. } in &assumptions {
                    self.try_both_ways(mark, options.count_ones() > 2);
                }
            }
            // With two options and static links, it would be a plain chain.
            let least = if self.rules == Rules::Static { 3 } else { 2 };
            if self.rules != Rules::Nishio
                && assumptions.len() >= least
                && let Some(claim) = self.common_consequence(&assumptions)
            {
                self.best = Some(Proof::EveryOption(choice, claim));
            }
        }
        if let Some(proof) = self.best {
            self.describe(proof, found);
        }
    }

    fn try_both_ways(&mut self, mark: Mark, compare: bool) {
        let both = [Claim { mark, holds: true }, Claim { mark, holds: false }];
        self.branch(both[0]);
        self.branch(both[1]);
        if compare
            && self.rules == Rules::Dynamic
            && let Some(claim) = self.common_consequence(&both)
        {
            self.best = Some(Proof::BothWays(mark, claim));
        }
    }

    /// Works out what follows from `assumption`, unless that is known, and notes a contradiction.
    fn branch(&mut self, assumption: Claim) -> Branch {
        if self.branches[assumption.index()].length == 0 {
            // Another branch adds two claims at least, and the proof must be smaller to win.
            let bound = self.best_size - if self.rules == Rules::Static { 5 } else { 3 };
            let outcome = self.consequences.assume(assumption, bound);
            let facts = &self.consequences.facts;
            if let (Err(opposite), Some(last)) = (outcome, facts.last()) {
                let size = last.size + facts[opposite].size;
                if size < self.best_size && self.rules != Rules::Static {
                    self.best = Some(Proof::Contradiction(assumption, last.claim.mark));
                    self.best_size = size;
                }
            }
            let (start, length) = (self.facts.len() as u32, facts.len() as u16);
            self.branches[assumption.index()] = Branch { start, length, bound };
            self.facts.extend_from_slice(facts);
        }
        self.branches[assumption.index()]
    }

    /// A claim that follows from each of the `assumptions`, if its proof is the smallest so far.
    fn common_consequence(&mut self, assumptions: &[Claim]) -> Option<Claim> {
        let mut best = None;
        for (index, &assumption) in assumptions.iter().enumerate() {
            let Branch { start, length, .. } = self.branch(assumption);
            let to_come = (assumptions.len() - 1 - index) as u16;
            let mut hopeful = false;
            self.branches_compared += 1;
            for fact in &self.facts[start as usize..][1..length.into()] {
                let (last, sum) = &mut self.streaks[fact.claim.index()];
                let size = fact.size + if index == 0 { 0 } else { *sum };
                let in_a_row = index == 0 || *last + 1 == self.branches_compared;
                if in_a_row && size + 2 * to_come < self.best_size {
                    (*last, *sum, hopeful) = (self.branches_compared, size, true);
                    if to_come == 0 {
                        (best, self.best_size) = (Some(fact.claim), size);
                    }
                }
            }
            if !hopeful {
                break;
            }
        }
        best
    }

    fn describe(&mut self, proof: Proof, found: &mut Easiest) {
        let (technique, conclusion) = match (proof, self.rules) {
            (Proof::Contradiction(Claim { mark, holds }, _), rules) => (
                if rules == Rules::Nishio {
                    Technique::Nishio
                } else {
                    Technique::DynamicContradictionChain
                },
                Claim { mark, holds: !holds },
            ),
            (Proof::BothWays(_, claim), _) => (Technique::DynamicDoubleChain, claim),
            (Proof::EveryOption(choice, claim), rules) => match (choice.house(), rules) {
                (None, Rules::Static) => (Technique::CellForcingChain, claim),
                (Some(_), Rules::Static) => (Technique::RegionForcingChain, claim),
                (None, _) => (Technique::DynamicCellForcingChain, claim),
                (Some(_), _) => (Technique::DynamicRegionForcingChain, claim),
            },
        };
        let base = match self.rules {
            Rules::Nishio => 75,
            Rules::Static => 80,
            Rules::Dynamic => 85,
        };
        let technique = (technique, base + length_rating(self.best_size.into()));
        let finding = match conclusion.holds {
            true => found.place(technique, conclusion.mark),
            false => found.remove(technique, &conclusion.mark.into()),
        };
        if let Some(finding) = finding {
            self.explain(proof, finding);
        }
    }

    fn explain(&mut self, proof: Proof, finding: &mut Finding) {
        match proof {
            Proof::Contradiction(assumption, mark) => {
                self.draw(assumption, Claim { mark, holds: true }, finding);
                self.draw(assumption, Claim { mark, holds: false }, finding);
                finding.houses = Houses::around(assumption.mark.cell);
                let claim = Claim { mark, holds: true };
                finding.because(Reason::Contradiction { assumption, claim });
            }
            Proof::BothWays(mark, claim) => {
                self.draw(Claim { mark, holds: true }, claim, finding);
                self.draw(Claim { mark, holds: false }, claim, finding);
                finding.houses = Houses::around(mark.cell);
                finding.because(Reason::BothWays { claim: Claim { mark, holds: true } });
            }
            Proof::EveryOption(choice, claim) => {
                let options = self.position.options[choice];
                let mut cells = Cells::NONE;
                for mark in ones(options).map(|slot| choice.option(slot)) {
                    self.draw(Claim { mark, holds: true }, claim, finding);
                    cells |= Cells::of(mark.cell);
                }
                let Mark { cell, digit } = choice.first_of(options);
                finding.houses = choice.house().map_or(Houses::around(cell), Houses::from);
                finding.because(match choice.house() {
                    None => Reason::EveryDigit {
                        cell: cells,
                        digits: AnyOf(self.position.digits(cell)),
                    },
                    Some(house) => Reason::EveryPlace { house, digit, cells: AnyOf(cells) },
                });
            }
        }
    }

    fn draw(&mut self, assumption: Claim, conclusion: Claim, finding: &mut Finding) {
        // With the same bound, the same facts follow, up to the same contradiction if any.
        let _ = self.consequences.assume(assumption, self.branches[assumption.index()].bound);
        self.consequences.draw(conclusion, finding);
    }
}
