//! A picture in grey, at one resolution.

use super::point::Point;

pub(super) struct Plane {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) greys: Vec<u8>,
    /// How many of the picture's pixels one of these spans. Points are always in the picture's.
    pub(super) scale: f32,
}

impl Plane {
    pub(super) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.greys.chunks_exact(self.width)
    }

    pub(super) fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut greys = vec![0; width * height];
        for (row, pair) in greys.chunks_exact_mut(width).zip(self.greys.chunks(2 * self.width)) {
            let (upper, lower) = pair.split_at(self.width);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            for (grey, (&[a, b], &[c, d])) in row.iter_mut().zip(blocks) {
                *grey = ((a as u16 + b as u16 + c as u16 + d as u16 + 2) / 4) as u8;
            }
        }
        Self { width, height, greys, scale: self.scale * 2.0 }
    }

    /// Fills `samples` with the greys at `start` and each `step` from it, blended from the four
    /// nearest pixels. Past the edge, the edge repeats.
    pub(super) fn sample(&self, start: Point, step: Point, samples: &mut [u8]) {
        // Sixteen bits of fraction make the pixel and the blend a shift and a mask.
        let fixed = |value: f32| (value / self.scale * 65536.0) as i64;
        let (mut x, mut y) = (fixed(start.x) - 0x8000, fixed(start.y) - 0x8000);
        let (step_x, step_y) = (fixed(step.x), fixed(step.y));
        let last = |length: usize| ((length as i64 - 1) << 16) - 1;
        let (last_x, last_y) = (last(self.width), last(self.height));
        for sample in samples {
            let (inside_x, inside_y) = (x.max(0).min(last_x), y.max(0).min(last_y));
            let at = (inside_y >> 16) as usize * self.width + (inside_x >> 16) as usize;
            let (right, down) = (inside_x as i32 >> 8 & 0xFF, inside_y as i32 >> 8 & 0xFF);
            let blend = |at: usize| {
                self.greys[at] as i32 * (256 - right) + self.greys[at + 1] as i32 * right
            };
            let grey = blend(at) * (256 - down) + blend(at + self.width) * down;
            *sample = ((grey + 0x8000) >> 16) as u8;
            (x, y) = (x + step_x, y + step_y);
        }
    }
}
