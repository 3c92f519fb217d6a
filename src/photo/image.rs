//! The pixels that a caller brings.

use super::PhotoError;
use super::picture::{Loader, Picture, SMALLEST_SIDE};

pub(crate) const MOST_PIXELS: usize = 100_000_000;

/// Rows of pixels from the top, each as red, green, blue and alpha. What is transparent is white.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    size: Size,
    rgba: &'a [u8],
}

impl<'a> Image<'a> {
    /// Refuses more than 100 megapixels, and `rgba` of any other length than four bytes a pixel.
    pub fn new(width: usize, height: usize, rgba: &'a [u8]) -> Result<Self, PhotoError> {
        Ok(Self { size: Size::new(width, height, rgba.len())?, rgba })
    }

    pub(super) fn picture(&self) -> Result<Picture, PhotoError> {
        let mut loader = self.size.loader()?;
        for row in self.rgba.chunks_exact(4 * self.size.width) {
            loader.push_row(row);
        }
        Ok(loader.finish())
    }
}

/// A width and a height that are within the limit, and fit their bytes.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Size {
    pub(crate) fn new(width: usize, height: usize, length: usize) -> Result<Self, PhotoError> {
        let pixels = width.saturating_mul(height);
        if pixels > MOST_PIXELS {
            return Err(PhotoError::TooLarge { limit: MOST_PIXELS / 1_000_000 });
        }
        if length != 4 * pixels {
            return Err(PhotoError::DataLength { width, height, needed: 4 * pixels, length });
        }
        Ok(Self { width, height })
    }

    pub(crate) fn loader(self) -> Result<Loader, PhotoError> {
        let has_room = self.width.min(self.height) >= SMALLEST_SIDE;
        has_room.then(|| Loader::new(self.width, self.height)).ok_or(PhotoError::NoGrid)
    }
}
