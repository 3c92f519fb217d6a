//! An image at a size that is quick to work on: in colour, and in grey at every halving.

use std::iter;

use super::plane::Plane;
use super::point::Point;

/// A larger image is shrunk to about this side, squared. A grid needs far less.
pub(crate) const WORKING_SIDE: usize = 1600;

/// No grid can be read in fewer pixels a side.
pub(super) const SMALLEST_SIDE: usize = 64;

pub(crate) struct Picture {
    /// How many of the image's pixels one of these spans.
    pub(super) shrink: usize,
    colours: Vec<[u8; 3]>,
    /// From the finest to the coarsest.
    pub(super) planes: Vec<Plane>,
}

impl Picture {
    pub(super) fn size(&self) -> Point {
        Point::new(self.planes[0].width as f32, self.planes[0].height as f32)
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        (0.0..=self.size().x).contains(&point.x) && (0.0..=self.size().y).contains(&point.y)
    }

    /// The coarsest plane in which `length` still spans `pixels`, so that sampling skips nothing.
    pub(super) fn plane_for(&self, length: f32, pixels: f32) -> &Plane {
        let fitting = self.planes.iter().rfind(|plane| length / plane.scale >= pixels);
        fitting.unwrap_or(&self.planes[0])
    }

    /// The colour of the nearest pixel.
    pub(super) fn colour(&self, point: Point) -> [u8; 3] {
        let Plane { width, height, .. } = self.planes[0];
        let (x, y) = ((point.x as usize).min(width - 1), (point.y as usize).min(height - 1));
        self.colours[y * width + x]
    }

    /// The mean colour of the four nearest pixels, each by how near it is.
    #[cfg(feature = "wasm-photo")]
    pub(super) fn blended_colour(&self, point: Point) -> [u8; 3] {
        let corner = point - Point::new(0.5, 0.5);
        let (right, down) = (corner.x - corner.x.floor(), corner.y - corner.y.floor());
        let mut blend = [0.5; 3];
        for (x, across) in [(0.0, 1.0 - right), (1.0, right)] {
            for (y, share) in [(0.0, across * (1.0 - down)), (1.0, across * down)] {
                let colour = self.colour(corner + Point::new(x, y));
                blend.iter_mut().zip(colour).for_each(|(sum, light)| *sum += light as f32 * share);
            }
        }
        blend.map(|light| light as u8)
    }
}

/// Takes an image a row at a time, so that a large one is never held whole.
pub(crate) struct Loader {
    shrink: usize,
    /// The red, green and blue of each block of pixels in the band of rows under way.
    sums: Vec<[u32; 3]>,
    rows: usize,
    colours: Vec<[u8; 3]>,
}

impl Loader {
    /// For an image of at least [`SMALLEST_SIDE`] each way.
    pub(super) fn new(width: usize, height: usize) -> Self {
        let shrink = ((width as f32 * height as f32).sqrt() as usize).div_ceil(WORKING_SIDE);
        let colours = Vec::with_capacity((width / shrink) * (height / shrink));
        Self { shrink, sums: vec![[0; 3]; width / shrink], rows: 0, colours }
    }

    pub(crate) fn push_row(&mut self, rgba: &[u8]) {
        let pixels = rgba.as_chunks().0;
        if self.shrink == 1 {
            self.colours.extend(pixels.iter().map(|&pixel| on_white(pixel)));
            return;
        }
        for (sum, block) in self.sums.iter_mut().zip(pixels.chunks_exact(self.shrink)) {
            for &pixel in block {
                let [red, green, blue] = on_white(pixel);
                *sum = [sum[0] + red as u32, sum[1] + green as u32, sum[2] + blue as u32];
            }
        }
        self.rows += 1;
        if self.rows.is_multiple_of(self.shrink) {
            let area = self.shrink.pow(2) as u32;
            self.colours.extend(self.sums.iter().map(|sum| sum.map(|total| (total / area) as u8)));
            self.sums.fill([0; 3]);
        }
    }

    pub(crate) fn finish(self) -> Picture {
        let greys: Vec<u8> = self.colours.iter().map(|&colour| grey(colour)).collect();
        let width = self.sums.len();
        let finest = Plane { width, height: greys.len() / width, greys, scale: 1.0 };
        let planes = iter::successors(Some(finest), |plane| {
            (plane.width.min(plane.height) >= 2 * SMALLEST_SIDE).then(|| plane.halved())
        });
        Picture { shrink: self.shrink, planes: planes.collect(), colours: self.colours }
    }
}

#[inline(always)]
fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    if alpha == u8::MAX {
        return [red, green, blue];
    }
    [red, green, blue].map(|light| 255 - ((255 - light as u16) * alpha as u16 / 255) as u8)
}

/// The luma of BT.601, which is the part of a JPEG that keeps its detail.
#[inline(always)]
fn grey([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * red as u32 + 150 * green as u32 + 29 * blue as u32) >> 8) as u8
}
