use super::Constraint;
use crate::variants::solver::Model;

/// Cells a knight's move apart differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AntiKnight;

impl Constraint for AntiKnight {
    fn post(&self, model: &mut Model) {
        for pair in model.geometry().pairs_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
            model.differ(&pair);
        }
    }
}
