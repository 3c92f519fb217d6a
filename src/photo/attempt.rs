//! One attempt to read a grid that was found, and how good its outcome is.

use super::PhotoError;
use super::classify::{self, Glance};
use super::decide::{self, Census, Decision};
use super::mesh::Mesh;
use super::patch::{self, Patch};
use super::picture::Picture;

/// The mesh is upright.
pub(super) type Outcome = Result<(Mesh, Decision), PhotoError>;

pub(super) fn read(picture: &Picture, mesh: Mesh) -> Outcome {
    let look = |mesh: &Mesh| -> (Vec<Patch>, Vec<Glance>) {
        let patches = patch::cut(picture, mesh);
        let glances = classify::glance(&patches);
        (patches, glances)
    };
    let (patches, glances) = look(&mesh);
    let quarters = classify::turn(&glances);
    let mesh = mesh.turned(quarters);
    let (patches, glances) = if quarters == 0 { (patches, glances) } else { look(&mesh) };
    match mesh.size {
        9 => Ok((mesh, decide::decide(picture, &patches, &glances)?)),
        size if Census::of(&glances, size).is_puzzle() => Err(PhotoError::OtherSize { size }),
        _ => Err(PhotoError::NoGrid),
    }
}

/// Outcomes, from the worst to the best.
#[derive(PartialEq, PartialOrd)]
pub(super) enum Merit {
    NoGrid,
    NoDigits,
    /// It may be a part of a 9×9 grid.
    Smaller {
        size: usize,
    },
    Read {
        sure_cells: usize,
    },
    /// A 9×9 grid may be a part of it.
    Larger,
    /// A grid that is cut wrongly is hardly ever a proper puzzle.
    Proper {
        sure_cells: usize,
    },
}

impl Merit {
    /// A misprint, or a puzzle that is only partly copied, may be read this well and no better.
    pub(super) const ENOUGH: Self = Self::Read { sure_cells: 79 };

    pub(super) const PROPER: Self = Self::Proper { sure_cells: 0 };
    pub(super) const FLAWLESS: Self = Self::Proper { sure_cells: 81 };

    pub(super) fn of(outcome: &Outcome) -> Self {
        match *outcome {
            Ok((_, Decision { is_proper, ref doubtful, .. })) => {
                let sure_cells = 81 - doubtful.len();
                if is_proper { Self::Proper { sure_cells } } else { Self::Read { sure_cells } }
            }
            Err(PhotoError::OtherSize { size: 10.. }) => Self::Larger,
            Err(PhotoError::OtherSize { size }) => Self::Smaller { size },
            Err(PhotoError::NoDigits) => Self::NoDigits,
            Err(_) => Self::NoGrid,
        }
    }
}
