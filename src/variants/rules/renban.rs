use super::Constraint;
use super::check::{self, Checked};
use crate::bits::lowest;
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// The digits are a run of consecutive ones, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renban {
    /// A cell that the line passes twice counts once.
    pub cells: Vec<usize>,
}

impl Constraint for Renban {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        let cells = check::each_once(&self.cells);
        let starts = (model.geometry().size + 1).saturating_sub(cells.len());
        let runs = (0..starts).map(|start| lowest(cells.len()) << start).collect();
        model.differ(&cells);
        model.one_set_of(cells, runs);
    }
}
