//! Reads a picture in steps, so that the work can be stopped between them.

use super::attempt::{self, Outcome};
use super::decide::Decision;
use super::picture::Picture;
use super::point::Point;
use super::quad::Quad;
use super::search::Search;
use super::{PhotoError, Reading, find};

/// The side of a straightened grid, in pixels.
#[cfg(feature = "wasm-photo")]
pub(crate) const STRAIGHTENED_SIDE: usize = 9 * 56;

pub(crate) struct Reader {
    picture: Picture,
    task: Task,
    outcome: Option<Outcome>,
}

enum Task {
    Search(Box<Search>),
    Within(Quad),
}

impl Reader {
    pub(crate) fn new(
        picture: Picture,
        corners: Option<[[f32; 2]; 4]>,
    ) -> Result<Self, PhotoError> {
        let task = match corners {
            Some(corners) => Task::Within(outline(&picture, corners).ok_or(PhotoError::Corners)?),
            None => Task::Search(Box::new(Search::new(&picture))),
        };
        Ok(Self { picture, task, outcome: None })
    }

    /// Says whether more is left.
    pub(crate) fn step(&mut self) -> bool {
        let picture = &self.picture;
        self.outcome = match &mut self.task {
            Task::Search(search) => search.step(picture),
            Task::Within(outline) => Some(attempt::read(picture, find::within(picture, outline))),
        };
        self.outcome.is_none()
    }

    pub(crate) fn reading(&self) -> Result<Reading, PhotoError> {
        let outcome = self.outcome.clone().expect("the last step was taken");
        let (mesh, Decision { clues, entries, doubtful, .. }) = outcome?;
        let corners = mesh
            .outline()
            .0
            .map(|corner| [corner.x, corner.y].map(|length| length * self.picture.shrink as f32));
        Ok(Reading { clues, entries, doubtful, corners })
    }

    /// The grid that was read, upright and square, as RGBA.
    #[cfg(feature = "wasm-photo")]
    pub(crate) fn straightened(&self) -> Option<Vec<u8>> {
        const CELL: usize = STRAIGHTENED_SIDE / 9;
        let cells: Vec<Quad> = self.outcome.as_ref()?.as_ref().ok()?.0.cells().collect();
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
