//! A grid's size, regions and houses, as a value.

use std::collections::BTreeSet;

use super::{Regions, SIZES, VariantError};
use crate::message::Message;

impl Regions {
    /// The simplest way to say that each cell is in these regions.
    pub(crate) fn from_cells(size: usize, regions: Vec<u8>) -> Self {
        let custom = Self::Custom(regions);
        let Ok(geometry) = Geometry::new(size, &custom) else { return custom };
        [Self::Boxes, Self::None]
            .into_iter()
            .find(|simple| geometry.has_regions_of(simple))
            .unwrap_or(custom)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    pub(crate) size: usize,
    /// Each cell's region, or nothing if there are no regions.
    regions: Vec<u8>,
}

/// A box's height and width, if the size has boxes.
pub(crate) fn box_shape(size: usize) -> Option<(usize, usize)> {
    let height = (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height))?;
    Some((height, size / height))
}

impl Geometry {
    pub(crate) fn new(size: usize, regions: &Regions) -> Result<Self, VariantError> {
        if !SIZES.contains(&size) {
            return Err(VariantError::bad_size());
        }
        let regions = match (regions, box_shape(size)) {
            (Regions::None, _) | (Regions::Boxes, None) => Vec::new(),
            (Regions::Boxes, Some((height, _))) => Self::boxes(size, height),
            (Regions::Custom(regions), _) => {
                check_regions(size, regions)?;
                regions.clone()
            }
        };
        Ok(Self { size, regions })
    }

    /// Each cell's box, for boxes of a height that divides the size.
    pub(crate) fn boxes(size: usize, height: usize) -> Vec<u8> {
        let box_of = |cell| cell / size / height * height + cell % size / (size / height);
        (0..size * size).map(|cell| box_of(cell) as u8).collect()
    }

    /// Whether these regions make the same houses as ours, however they are numbered.
    pub(crate) fn has_regions_of(&self, regions: &Regions) -> bool {
        let houses = |geometry: &Self| BTreeSet::from_iter(geometry.houses());
        Self::new(self.size, regions).is_ok_and(|other| houses(&other) == houses(self))
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub(crate) fn region_of(&self, cell: usize) -> Option<usize> {
        self.regions.get(cell).map(|&region| region.into())
    }

    pub(crate) fn has_regions(&self) -> bool {
        !self.regions.is_empty()
    }

    pub(crate) fn row(&self, row: usize) -> Vec<usize> {
        (0..self.size).map(|column| row * self.size + column).collect()
    }

    pub(crate) fn column(&self, column: usize) -> Vec<usize> {
        (0..self.size).map(|row| row * self.size + column).collect()
    }

    /// Each region's cells, in reading order.
    pub(crate) fn regions(&self) -> Vec<Vec<usize>> {
        let mut regions = vec![Vec::new(); if self.has_regions() { self.size } else { 0 }];
        for (cell, &region) in self.regions.iter().enumerate() {
            regions[usize::from(region)].push(cell);
        }
        regions
    }

    /// The rows, then the columns, then the regions.
    pub(crate) fn houses(&self) -> impl Iterator<Item = Vec<usize>> {
        let rows = (0..self.size).map(|row| self.row(row));
        rows.chain((0..self.size).map(|column| self.column(column))).chain(self.regions())
    }

    /// For each region, and each row or column that has several of its cells: the rest of the line,
    /// and then the rest of the region. The two hold the same digits.
    pub(crate) fn overlaps(&self) -> Vec<Vec<usize>> {
        let size = self.size;
        let mut overlaps = Vec::new();
        for (region, cells) in self.regions().iter().enumerate() {
            let mut lines: Vec<usize> =
                cells.iter().flat_map(|cell| [cell / size, size + cell % size]).collect();
            lines.sort_unstable();
            for run in lines.chunk_by(|a, b| a == b).filter(|run| (2..size).contains(&run.len())) {
                let mut rests =
                    if run[0] < size { self.row(run[0]) } else { self.column(run[0] - size) };
                rests.retain(|&cell| self.region_of(cell) != Some(region));
                rests.extend(
                    cells
                        .iter()
                        .filter(|&cell| cell / size != run[0] && size + cell % size != run[0]),
                );
                overlaps.push(rests);
            }
        }
        overlaps
    }

    /// The cell that lies `down` and `right` of this one, if that is on the grid.
    pub(crate) fn step(&self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.size).checked_add_signed(down)?;
        let column = (cell % self.size).checked_add_signed(right)?;
        (row < self.size && column < self.size).then_some(row * self.size + column)
    }

    /// The cells that share an edge with this one.
    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |step| self.step(cell, step))
    }

    /// How many rows and columns lie between two cells.
    pub(crate) fn distance(&self, a: usize, b: usize) -> usize {
        (a / self.size).abs_diff(b / self.size) + (a % self.size).abs_diff(b % self.size)
    }

    /// Each cell, with each cell that one of the `steps` leads to.
    pub(crate) fn pairs_apart(&self, steps: &[(isize, isize)]) -> Vec<[usize; 2]> {
        let from =
            |cell| steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]));
        (0..self.cell_count()).flat_map(from).collect()
    }

    /// The pairs of cells that share an edge, the lower cell first.
    pub(crate) fn edges(&self) -> Vec<[usize; 2]> {
        self.pairs_apart(&[(0, 1), (1, 0)])
    }
}

fn check_regions(size: usize, regions: &[u8]) -> Result<(), VariantError> {
    let cells = size * size;
    if regions.len() != cells || regions.iter().any(|&region| usize::from(region) >= size) {
        let expected = Message::new("variant-expected-regions").with("cells", cells);
        return Err(VariantError::in_field("regions", expected.with("last", size - 1)));
    }
    for region in 0..size as u8 {
        let count = regions.iter().filter(|&&each| each == region).count();
        if count != size {
            let message = Message::new("variant-region-size").with("region", region);
            return Err(VariantError::invalid(message.with("count", count).with("size", size)));
        }
    }
    Ok(())
}
