//! Reads a picture in steps, so that the work can be stopped between them.

use std::vec;

use super::classify::{self, Glance};
use super::decide::{self, Decision};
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
                        if merit(&outcome) > merit(&self.outcome) {
                            self.outcome = outcome;
                        }
                        self.patience -= 1;
                        if self.patience == 0 || is_beyond_doubt(&self.outcome) {
                            return false;
                        }
                    }
                    if self.outcome.as_ref().is_ok_and(|(_, read)| read.doubtful.len() <= 2) {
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

/// A reading beats a refusal, and a refusal that tells more beats one that tells less.
fn merit(outcome: &Outcome) -> (u8, usize) {
    match outcome {
        Ok((_, decision)) => (4 + u8::from(decision.is_proper), 81 - decision.doubtful.len()),
        Err(PhotoError::OtherSize { size }) => (if *size > 9 { 4 } else { 2 }, 70 + size),
        Err(PhotoError::NoDigits) => (1, 0),
        Err(_) => (0, 0),
    }
}

/// A grid that is cut wrongly is hardly ever a proper puzzle.
fn is_beyond_doubt(outcome: &Outcome) -> bool {
    match outcome {
        Ok((_, decision)) => decision.is_proper,
        Err(error) => matches!(error, PhotoError::OtherSize { size: 10.. }),
    }
}

fn read(picture: &Picture, mesh: Mesh) -> Outcome {
    let look = |mesh: &Mesh| -> (Vec<Patch>, Vec<Glance>) {
        let patches = patch::cut(picture, mesh);
        let glances = classify::glance(&patches);
        (patches, glances)
    };
    let (patches, glances) = look(&mesh);
    if mesh.size != 9 {
        let is_sudoku = decide::is_puzzle(&glances, mesh.size);
        return Err(if is_sudoku {
            PhotoError::OtherSize { size: mesh.size }
        } else {
            PhotoError::NoGrid
        });
    }
    let quarters = classify::turn(&glances);
    let mesh = mesh.turned(quarters);
    let (patches, glances) = if quarters == 0 { (patches, glances) } else { look(&mesh) };
    Ok((mesh, decide::decide(picture, &patches, &glances)?))
}
