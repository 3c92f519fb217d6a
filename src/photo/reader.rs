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

pub(crate) struct Reader {
    picture: Picture,
    task: Task,
    /// Until a grid is read, the most telling reason why none was.
    outcome: Result<(Mesh, Decision), PhotoError>,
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
        Ok(Self { picture, task, outcome: Err(PhotoError::NoGrid) })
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
                for mesh in pass.meshes(picture) {
                    let outcome = read(picture, mesh);
                    if outcome.is_ok() || matches!(self.outcome, Err(PhotoError::NoGrid)) {
                        self.outcome = outcome;
                    }
                    if self.outcome.is_ok() {
                        return false;
                    }
                }
                true
            }
        }
    }

    /// After the last step.
    pub(crate) fn reading(&self) -> Result<Reading, PhotoError> {
        let (mesh, Decision { clues, entries, doubtful }) =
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

fn read(picture: &Picture, mesh: Mesh) -> Result<(Mesh, Decision), PhotoError> {
    let look = |mesh: &Mesh| -> (Vec<Patch>, Vec<Glance>) {
        let patches = patch::cut(picture, mesh);
        let glances = classify::glance(&patches);
        (patches, glances)
    };
    let (patches, glances) = look(&mesh);
    if mesh.size != 9 {
        let is_sudoku = decide::is_puzzle(&glances);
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
