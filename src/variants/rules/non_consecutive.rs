use super::Constraint;
use crate::variants::solver::Model;

/// No two cells that share an edge differ by 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NonConsecutive;

impl Constraint for NonConsecutive {
    fn post(&self, model: &mut Model) {
        model.relate(model.geometry().edges(), |a, b| a.abs_diff(b) != 1);
    }
}
