use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// Cells at the same place in their boxes differ. In other regions, places count in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disjoint;

impl Constraint for Disjoint {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::has_regions(geometry)
    }

    fn post(&self, model: &mut Model) {
        let regions = model.geometry().regions();
        for place in 0..regions.len() {
            model.differ(&Vec::from_iter(regions.iter().map(|region| region[place])));
        }
    }
}
