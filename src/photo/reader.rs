//! Reads a picture in steps, so that the work can be stopped between them.

use std::vec;

use super::classify::{self, Glance};
use super::decide::{self, Census, Decision};
use super::find::{self, Pass};
use super::mesh::Mesh;
use super::patch::{self, Patch};
use super::picture::Picture;
use super::point::Point;
use super::quad::Quad;
use super::{PhotoError, Reading};

/// The side of a straightened grid, in pixels.
#[cfg(feature = "wasm-photo")]
pub(crate) const STRAIGHTENED_SIDE: usize = 9 * 56;

/// A page of tables has grids without end.
const MOST_READINGS: usize = 8;

pub(crate) struct Reader {
    picture: Picture,
    task: Task,
    /// The best so far.
    outcome: Outcome,
    /// How many more grids may be read in the hope of a better one.
    patience: usize,
}

type Outcome = Result<(Mesh, Decision), PhotoError>;

/// Outcomes, from the worst to the best.
#[derive(PartialEq, PartialOrd)]
enum Merit {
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
    Proper,
}

impl Merit {
    /// A misprint, or a puzzle that is only partly copied, may be read this well and no better.
    const ENOUGH: Self = Self::Read { sure_cells: 79 };

    fn of(outcome: &Outcome) -> Self {
        match *outcome {
            Ok((_, Decision { is_proper: true, .. })) => Self::Proper,
            Ok((_, ref decision)) => Self::Read { sure_cells: 81 - decision.doubtful.len() },
            Err(PhotoError::OtherSize { size: 10.. }) => Self::Larger,
            Err(PhotoError::OtherSize { size }) => Self::Smaller { size },
            Err(PhotoError::NoDigits) => Self::NoDigits,
            Err(_) => Self::NoGrid,
        }
    }
}

enum Task {
    Search(vec::IntoIter<Pass>),
    Within(Quad),
}

impl Reader {
    pub(crate) fn new(
        picture: Picture,
        corners: Option<[[f32; 2]; 4]>,
    ) -> Result<Self, PhotoError> {
        let task = match corners {
            Some(corners) => Task::Within(outline(&picture, corners).ok_or(PhotoError::Corners)?),
            None => Task::Search(Pass::all(&picture).into_iter()),
        };
        Ok(Self { picture, task, outcome: Err(PhotoError::NoGrid), patience: MOST_READINGS })
    }

    /// Says whether more is left.
    pub(crate) fn step(&mut self) -> bool {
        let picture = &self.picture;
        match &mut self.task {
            Task::Within(outline) => {
                self.outcome = read(picture, find::within(picture, outline));
                false
            }
            Task::Search(passes) => {
                let Some(pass) = passes.next() else { return false };
                for rivals in pass.grids(picture) {
                    for mesh in rivals {
                        let outcome = read(picture, mesh);
                        if Merit::of(&outcome) > Merit::of(&self.outcome) {
                            self.outcome = outcome;
                        }
                        self.patience -= 1;
                        if self.patience == 0 || Merit::of(&self.outcome) >= Merit::Larger {
                            return false;
                        }
                    }
                    if Merit::of(&self.outcome) >= Merit::ENOUGH {
                        return false;
                    }
                }
                true
            }
        }
    }

    /// After the last step.
    pub(crate) fn reading(&self) -> Result<Reading, PhotoError> {
        let (mesh, Decision { clues, entries, doubtful, .. }) =
            self.outcome.as_ref().map_err(Clone::clone)?;
        let corners = mesh
            .outline()
            .0
            .map(|corner| [corner.x, corner.y].map(|length| length * self.picture.shrink as f32));
        Ok(Reading { clues: *clues, entries: *entries, doubtful: doubtful.clone(), corners })
    }

    /// The grid that was read, upright and square, as RGBA.
    #[cfg(feature = "wasm-photo")]
    pub(crate) fn straightened(&self) -> Option<Vec<u8>> {
        const CELL: usize = STRAIGHTENED_SIDE / 9;
        let cells: Vec<Quad> = self.outcome.as_ref().ok()?.0.cells().collect();
        let share = |at: usize| ((at % CELL) as f32 + 0.5) / CELL as f32;
        let mut rgba = Vec::with_capacity(4 * STRAIGHTENED_SIDE.pow(2));
        for y in 0..STRAIGHTENED_SIDE {
            for x in 0..STRAIGHTENED_SIDE {
                let point = cells[y / CELL * 9 + x / CELL].blend(share(x), share(y));
                let [red, green, blue] = self.picture.blended_colour(point);
                rgba.extend([red, green, blue, u8::MAX]);
            }
        }
        Some(rgba)
    }
}

/// A corner may be a little outside the picture, as when the frame cut it off.
fn outline(picture: &Picture, corners: [[f32; 2]; 4]) -> Option<Quad> {
    let corners = corners.map(|[x, y]| Point::new(x, y) * (1.0 / picture.shrink as f32));
    let is_near = |&corner: &Point| picture.contains(corner.towards(picture.size() * 0.5, 0.5));
    Quad::convex(corners).filter(|_| corners.iter().all(is_near))
}

fn read(picture: &Picture, mesh: Mesh) -> Outcome {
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
