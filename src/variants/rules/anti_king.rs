use super::Constraint;
use crate::variants::solver::Model;

/// Cells a king's move apart differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AntiKing;

impl Constraint for AntiKing {
    fn post(&self, model: &mut Model) {
        // The other moves stay in a row or a column.
        for pair in model.geometry().pairs_apart(&[(1, -1), (1, 1)]) {
            model.differ(&pair);
        }
    }
}
