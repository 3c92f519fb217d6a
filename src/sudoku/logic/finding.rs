//! What a technique finds: a step whose sentence is not written yet, since rating needs none.

use super::claim::Claim;
use super::inference::Inference;
use super::position::Position;
use super::reason::{Premise, Reason};
use super::sets::{Houses, Marks};
use super::{Link, Technique};
use crate::message::{AnyOf, Message, Value};
use crate::sudoku::{Cells, Digits, Mark};

/// A technique, and the rating in tenths of one use of it.
pub(super) type Rated = (Technique, u8);

/// One deduction. It places a digit, or removes candidates.
pub(super) struct Finding {
    pub(super) technique: Technique,
    /// In tenths.
    pub(super) rating: u8,
    pub(super) placement: Option<Mark>,
    pub(super) removed: Marks,
    pub(super) houses: Houses,
    /// May hold more than the position's candidates; those are not shown.
    pub(super) pattern: Marks,
    pub(super) links: Vec<Link>,
    pub(super) inferences: Vec<Inference>,
    pub(super) premise: Option<Premise>,
    /// It is `None` only until the search that offered the finding has described it.
    reason: Option<Reason>,
}

impl Finding {
    pub(super) fn new((technique, rating): Rated) -> Self {
        Self {
            technique,
            rating,
            placement: None,
            removed: Marks::NONE,
            houses: Houses::NONE,
            pattern: Marks::NONE,
            links: Vec::new(),
            inferences: Vec::new(),
            premise: None,
            reason: None,
        }
    }

    /// Where the step is, and the candidates that it rests on.
    pub(super) fn show(&mut self, houses: Houses, digits: Digits, cells: Cells) -> &mut Self {
        self.houses = houses;
        self.pattern = Marks::of(digits, cells);
        self
    }

    /// A link that needs no other mark than its two ends.
    pub(super) fn link(&mut self, from: Mark, to: Mark, strong: bool) {
        self.draw_link(from, to, strong);
        self.infer(from.into(), to.into(), strong);
    }

    pub(super) fn infer(&mut self, from: Marks, to: Marks, strong: bool) {
        let inference = Inference { from, to, strong };
        if !self.inferences.contains(&inference) {
            self.inferences.push(inference);
        }
    }

    pub(super) fn draw_link(&mut self, from: Mark, to: Mark, strong: bool) {
        let link = Link { from, to, strong };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
        self.pattern.insert(from);
        self.pattern.insert(to);
    }

    pub(super) fn because(&mut self, reason: Reason) {
        self.reason = Some(reason);
    }

    /// Why it is right.
    pub(super) fn explanation(&self) -> Message {
        let reason = self.reason.expect("a search describes the finding that is kept");
        let mut message = reason.message().with("conclusion", self.conclusion());
        if let Reason::Chain { .. } | Reason::ChainToItself { .. } | Reason::Cycle { .. } = reason {
            let strong = self.links.iter().filter(|link| link.strong);
            let claims = strong.map(|link| Claim { mark: link.to, holds: true });
            message = message.with("consequences", Value::all_of(claims));
        }
        match self.premise {
            Some(premise) => premise.message().with("escape", message),
            None => message,
        }
    }

    /// The placement, or a clause for each group of digits that leave the same cells.
    fn conclusion(&self) -> Value {
        if let Some(Mark { cell, digit }) = self.placement {
            return Message::new("step-must-be").with("cell", cell).with("digit", digit).into();
        }
        let mut clauses = Vec::new();
        let mut rest = self.removed.digits_in(Cells::ALL);
        while let Some(first) = rest.iter().next() {
            let cells = self.removed[first];
            let alike: Digits = rest.iter().filter(|&digit| self.removed[digit] == cells).collect();
            let clause = Message::new("step-cannot-be");
            clauses.push(clause.with("cells", cells).with("digits", AnyOf(alike)));
            rest = rest - alike;
        }
        Value::list("list-clauses", clauses)
    }
}

/// Keeps the easiest finding that it is offered: the first, among equals.
pub(super) struct Easiest<'a> {
    position: &'a Position,
    pub(super) finding: Option<Finding>,
    /// Lets a test see a technique that an easier one of its family would hide.
    #[cfg(test)]
    pub(super) only: Option<Technique>,
}

impl<'a> Easiest<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self {
            position,
            finding: None,
            #[cfg(test)]
            only: None,
        }
    }

    /// Offers a placement. If it is kept, the caller describes it.
    pub(super) fn place(&mut self, technique: Rated, mark: Mark) -> Option<&mut Finding> {
        let finding = self.replace(technique)?;
        finding.placement = Some(mark);
        Some(finding)
    }

    /// Offers to remove those of `marks` that the position has. If that is kept, the caller
    /// describes it.
    pub(super) fn remove(&mut self, technique: Rated, marks: &Marks) -> Option<&mut Finding> {
        let removed = marks.among(&self.position.marks);
        if removed.cells().is_empty() {
            return None;
        }
        let finding = self.replace(technique)?;
        finding.removed = removed;
        Some(finding)
    }

    fn replace(&mut self, technique: Rated) -> Option<&mut Finding> {
        #[cfg(test)]
        if self.only.is_some_and(|only| only != technique.0) {
            return None;
        }
        let easier = self.finding.as_ref().is_none_or(|finding| technique.1 < finding.rating);
        easier.then(|| self.finding.insert(Finding::new(technique)))
    }
}
