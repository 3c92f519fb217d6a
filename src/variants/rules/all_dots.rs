use super::{Constraint, Rule};
use crate::variants::solver::Model;

/// All dots are shown: two cells that share an edge, and carry no [`Difference`](super::Difference)
/// or [`Ratio`](super::Ratio), are neither consecutive nor 1:2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllDots {
    /// The one kind of dot that this is true of, if not of both.
    pub only: Option<Dot>,
}

/// A kind of Kropki dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    /// White, between consecutive digits.
    Difference,
    /// Black, between digits that stand 1:2.
    Ratio,
}

impl Constraint for AllDots {
    fn post(&self, model: &mut Model) {
        let bare = model.edges_without(|rule| matches!(rule, Rule::Difference(_) | Rule::Ratio(_)));
        model.relate(bare, |a, b| {
            (self.only == Some(Dot::Ratio) || a.abs_diff(b) != 1)
                && (self.only == Some(Dot::Difference) || a != 2 * b && b != 2 * a)
        });
    }
}
