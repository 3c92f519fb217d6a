use super::{Constraint, Rule};
use crate::variants::solver::Model;

/// Every X and V is shown: two cells that share an edge, and carry no [`Xv`](super::Xv), sum to
/// neither 5 nor 10.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllXv;

impl Constraint for AllXv {
    fn post(&self, model: &mut Model) {
        let bare = model.edges_without(|rule| matches!(rule, Rule::Xv(_)));
        model.relate(bare, |a, b| a + b != 5 && a + b != 10);
    }
}
