//! Reads a 9×9 Sudoku from a photo or a screenshot.
//!
//! The grid may be tilted, curved, unevenly lit, and turned any way. Bring pixels from any decoder:
//!
//! ```
//! use ninequeens::photo::{self, Image, PhotoError};
//!
//! let blank_page = vec![255; 4 * 640 * 480];
//! let image = Image::new(640, 480, &blank_page)?;
//! assert_eq!(photo::read(&image), Err(PhotoError::NoGrid));
//! # Ok::<(), PhotoError>(())
//! ```

mod attempt;
mod classify;
mod decide;
mod error;
mod find;
pub(crate) mod image;
mod mesh;
mod paper;
mod patch;
pub(crate) mod picture;
mod plane;
mod point;
mod quad;
pub(crate) mod reader;
mod search;
mod statistics;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use self::error::PhotoError;
pub use self::image::Image;
use self::reader::Reader;
use crate::sudoku::{Cell, Grid};

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Reading {
    /// The printed digits.
    pub clues: Grid,
    /// The digits that a player wrote or typed. Pencil marks are left out.
    pub entries: Grid,
    /// The cells that someone should check, in reading order. They may have been read as empty.
    pub doubtful: Vec<Cell>,
    /// The grid's corners as `[x, y]` in the image, clockwise from the grid's own top left.
    pub corners: [[f32; 2]; 4],
}

/// Finds the grid and reads it. Of several, it takes a large one near the middle.
pub fn read(image: &Image) -> Result<Reading, PhotoError> {
    finish(Reader::new(image.picture()?, None)?)
}

/// Reads the grid whose `corners` are roughly these. They may start anywhere, and go either way round.
pub fn read_within(image: &Image, corners: [[f32; 2]; 4]) -> Result<Reading, PhotoError> {
    finish(Reader::new(image.picture()?, Some(corners))?)
}

fn finish(mut reader: Reader) -> Result<Reading, PhotoError> {
    while reader.step() {}
    reader.reading()
}
