use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// Each pass of the line through a region has the same sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionSum {
    /// In order along the line.
    pub cells: Vec<usize>,
}

impl Constraint for RegionSum {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::has_regions(geometry)?;
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        let geometry = model.geometry();
        let passes = self.cells.chunk_by(|&a, &b| geometry.region_of(a) == geometry.region_of(b));
        model.equal_sums(&Vec::from_iter(passes.map(Vec::from)));
    }
}
