//! All that follows from one assumption, breadth first, with the size of each proof.

use crate::bits::ones;
use crate::sudoku::logic::choice::{Choice, Options};
use crate::sudoku::logic::claim::{CLAIMS, Claim};
use crate::sudoku::logic::finding::Finding;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::sets::Marks;

/// What a chain may do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rules {
    /// Only follow links that are in the position already.
    Static,
    /// Also use the links that its own eliminations create, but keep to one digit.
    Nishio,
    /// Also use the links that its own eliminations create.
    Dynamic,
}

/// A claim that follows from the assumption.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub(super) claim: Claim,
    /// The number of claims in its proof, with itself and the assumption.
    pub(super) size: u16,
    /// The fact that led to it at last.
    parent: u16,
    /// The choice that it shares with its parent.
    choice: Choice,
}

const UNKNOWN: u16 = u16::MAX;

pub(super) struct Consequences<'a> {
    position: &'a Position,
    rules: Rules,
    /// The position's options, less those whose falsehood has been followed up.
    options: Options,
    /// The assumption, and then what follows.
    pub(super) facts: Vec<Fact>,
    /// For each claim, its place in `facts`.
    places: [u16; CLAIMS],
    /// For each fact, the last walk of a proof that met it.
    met: [u16; CLAIMS],
    walks: u16,
}

/// Says that the last fact is the opposite of the one at this place.
type Contradiction = Result<(), usize>;

impl<'a> Consequences<'a> {
    pub(super) fn new(position: &'a Position, rules: Rules) -> Self {
        let (options, facts) = (position.options.clone(), Vec::with_capacity(256));
        Self {
            position,
            rules,
            options,
            facts,
            places: [UNKNOWN; CLAIMS],
            met: [0; CLAIMS],
            walks: 0,
        }
    }

    /// Lists the facts that follow from `claim`, up to the first contradiction. It draws nothing
    /// from a fact whose proof has `bound` claims or more.
    pub(super) fn assume(&mut self, claim: Claim, bound: u16) -> Contradiction {
        for (place, fact) in self.facts.iter().enumerate() {
            self.places[fact.claim.index()] = UNKNOWN;
            self.met[place] = 0;
        }
        self.facts.clear();
        self.walks = 0;
        if self.rules != Rules::Static {
            self.options.clone_from(&self.position.options);
        }
        self.add(Fact { claim, size: 1, parent: 0, choice: Choice::of_digit(claim.mark.cell) })?;
        // What is true is followed up at once, and what is false waits its turn.
        let (mut next_true, mut next_false) = (0, 0);
        loop {
            while let Some(fact) = self.facts.get(next_true) {
                if fact.claim.holds && fact.size < bound {
                    self.rule_out_rivals(next_true)?;
                }
                next_true += 1;
            }
            let Some(fact) = self.facts.get(next_false) else { return Ok(()) };
            if !fact.claim.holds && fact.size < bound {
                self.take_last_options(next_false)?;
            }
            next_false += 1;
        }
    }

    fn rule_out_rivals(&mut self, parent: usize) -> Contradiction {
        let Fact { claim, size, .. } = self.facts[parent];
        let choices = Choice::with(claim.mark);
        for &(choice, bit) in &choices[usize::from(self.rules == Rules::Nishio)..] {
            for slot in ones(self.options[choice] & !bit) {
                let claim = Claim { mark: choice.option(slot), holds: false };
                if self.places[claim.index()] == UNKNOWN {
                    self.add(Fact { claim, size: size + 1, parent: parent as u16, choice })?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn take_last_options(&mut self, parent: usize) -> Contradiction {
        let choices = Choice::with(self.facts[parent].claim.mark);
        for &(choice, bit) in &choices[usize::from(self.rules == Rules::Nishio)..] {
            let rest = self.options[choice] & !bit;
            if self.rules != Rules::Static {
                self.options[choice] = rest;
            }
            if rest.is_power_of_two() {
                self.take(choice, rest, parent)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, choice: Choice, option: u16, parent: usize) -> Contradiction {
        let claim = Claim { mark: choice.first_of(option), holds: true };
        if self.places[claim.index()] != UNKNOWN {
            return Ok(());
        }
        let size = self.facts[parent].size + 1;
        let mut fact = Fact { claim, size, parent: parent as u16, choice };
        if self.position.options[choice].count_ones() > 2 {
            self.walks += 1;
            fact.size = self.walk(fact, &mut None);
        }
        self.add(fact)
    }

    fn add(&mut self, fact: Fact) -> Contradiction {
        self.places[fact.claim.index()] = self.facts.len() as u16;
        self.facts.push(fact);
        match self.places[fact.claim.index() ^ 1] {
            UNKNOWN => Ok(()),
            opposite => Err(opposite.into()),
        }
    }

    /// Adds the links that prove `claim`, which must be among the facts.
    pub(super) fn draw(&mut self, claim: Claim, finding: &mut Finding) {
        self.walks += 1;
        finding.pattern.insert(claim.mark);
        self.walk(self.facts[usize::from(self.places[claim.index()])], &mut Some(finding));
    }

    /// Counts `fact` and those of its premises that this walk has not met, and perhaps draws them.
    fn walk(&mut self, fact: Fact, drawing: &mut Option<&mut Finding>) -> u16 {
        let mut size = 1;
        if fact.size == 1 {
            return size;
        }
        // A true fact rests on every other option of its choice being false.
        let premises = if fact.claim.holds { self.position.options[fact.choice] } else { 1 };
        let mut grounds = Marks::NONE;
        for slot in ones(premises) {
            let mut place = usize::from(fact.parent);
            if fact.claim.holds {
                let mark = fact.choice.option(slot);
                if mark == fact.claim.mark {
                    continue;
                }
                place = self.places[Claim { mark, holds: false }.index()].into();
            }
            let premise = self.facts[place];
            if self.met[place] != self.walks {
                self.met[place] = self.walks;
                size += self.walk(premise, drawing);
            }
            if let Some(finding) = drawing {
                finding.draw_link(premise.claim.mark, fact.claim.mark, fact.claim.holds);
                grounds.insert(premise.claim.mark);
            }
        }
        if let Some(finding) = drawing {
            finding.infer(grounds, fact.claim.mark.into(), fact.claim.holds);
        }
        size
    }
}
