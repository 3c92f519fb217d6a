//! Photographs a sheet: tilted, curved, unevenly lit, shaken, blurred and grainy.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};

use super::colour::Colour;
use super::sheet::Sheet;
use crate::chance::Chance;

pub struct Camera {
    pub size: [u32; 2],
    /// The pixel that shows `target`, which is a point on the sheet.
    pub centre: [f32; 2],
    pub target: [f32; 2],
    /// Pixels a cell, there.
    pub cell: f32,
    /// Clockwise, in radians.
    pub turn: f32,
    /// The deviation of the blur, in cells.
    pub blur: f32,
    pub page: Page,
}

/// How the page lies.
pub struct Page {
    /// How fast it recedes, across and down.
    tilt: [f32; 2],
    squeeze: f32,
    shear: f32,
    /// For each axis, the weights of five curves.
    curves: [[f32; 5]; 2],
}

impl Page {
    /// For a grid of this `side`.
    pub fn new(side: f32, chance: &mut Chance) -> Self {
        let curl = chance.mostly(0.0, 0.35);
        Self {
            tilt: [0, 1].map(|_| chance.around(0.3 / side)),
            squeeze: 1.0 + chance.around(0.18),
            shear: chance.around(0.08),
            curves: [0, 1].map(|_| [0; 5].map(|_| chance.around(curl))),
        }
    }

    /// From a place in the view to one on the page, both in cells from the middle.
    fn point_at(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let depth = (1.0 + self.tilt[0] * x + self.tilt[1] * y).max(0.2);
        let [x, y] = [(x + self.shear * y) / depth, y * self.squeeze / depth];
        let [u, v] = [x, y].map(|length| (length / 4.5).clamp(-1.3, 1.3));
        let curves = [u * u, v * v, u * u * u, v * v * v, (u + 0.4 * v - 0.2).abs()];
        let [right, down] =
            self.curves.map(|weights| (0..5).map(|at| weights[at] * curves[at]).sum::<f32>());
        [x + right, y + down]
    }
}

impl Camera {
    /// The pixel that shows a point of the sheet, found by closing in on it.
    pub fn pixel_at(&self, point: [f32; 2]) -> [f32; 2] {
        let mut view = [0.0; 2];
        for _ in 0..30 {
            let seen = self.page.point_at(view);
            view = [0, 1]
                .map(|axis| view[axis] + 0.6 * (point[axis] - self.target[axis] - seen[axis]));
        }
        let (sin, cos) = self.turn.sin_cos();
        let [x, y] = view.map(|length| length * self.cell);
        [self.centre[0] + x * cos - y * sin, self.centre[1] + x * sin + y * cos]
    }

    pub fn shoot(&self, sheet: &Sheet, chance: &mut Chance) -> RgbImage {
        let sharp = self.expose(sheet, chance);
        let mut photo = imageops::blur(&sharp, (self.blur * self.cell).max(0.4));
        let grain = chance.mostly(1.0, 12.0);
        for pixel in photo.pixels_mut() {
            let noise = chance.around(grain);
            pixel.0 = pixel.0.map(|light| (light as f32 + noise) as u8);
        }
        // Phones sharpen, which leaves a halo round each stroke.
        if chance.happens(0.35) {
            imageops::unsharpen(&photo, chance.between(0.8, 2.0), 0)
        } else {
            photo
        }
    }

    fn expose(&self, sheet: &Sheet, chance: &mut Chance) -> RgbImage {
        let light = Light::new(chance);
        let table = Colour::grey(chance.between(0.1, 0.7))
            .tinted(chance, 0.15)
            .0
            .map(|light| light * 255.0);
        let shake = [0, 1].map(|_| chance.around(1.4 * self.blur));
        let (sin, cos) = self.turn.sin_cos();
        RgbImage::from_fn(self.size[0], self.size[1], |x, y| {
            let [x, y] = [x as f32 + 0.5 - self.centre[0], y as f32 + 0.5 - self.centre[1]];
            let view = [x * cos + y * sin, y * cos - x * sin].map(|length| length / self.cell);
            let point = self.page.point_at(view);
            let [early, late] = [-1.0, 1.0].map(|time| {
                let shaken =
                    [0, 1].map(|axis| self.target[axis] + point[axis] + time * shake[axis]);
                sheet.light_at(shaken).unwrap_or(table)
            });
            Rgb(light.on(view, [0, 1, 2].map(|channel| (early[channel] + late[channel]) / 2.0)))
        })
    }
}

struct Light {
    cast: Colour,
    /// Glare, which lifts the blacks.
    haze: f32,
    slope: [f32; 2],
    /// The direction across a shadow's edge, and its distance from the middle.
    edge: [f32; 3],
    softness: f32,
    shadow: f32,
}

impl Light {
    fn new(chance: &mut Chance) -> Self {
        let (sin, cos) = chance.angle().sin_cos();
        Self {
            cast: Colour::grey(chance.mostly(1.0, 0.5)).tinted(chance, 0.08),
            haze: chance.mostly(0.0, 0.5),
            slope: [0, 1].map(|_| chance.around(0.05)),
            edge: [cos, sin, chance.around(5.0)],
            softness: chance.between(0.2, 2.0),
            shadow: if chance.happens(0.4) { chance.between(0.1, 0.55) } else { 0.0 },
        }
    }

    fn on(&self, [x, y]: [f32; 2], colour: [f32; 3]) -> [u8; 3] {
        let depth =
            ((x * self.edge[0] + y * self.edge[1] - self.edge[2]) / self.softness).clamp(0.0, 1.0);
        let lit = (0.95 + self.slope[0] * x + self.slope[1] * y).clamp(0.5, 1.1)
            * (1.0 - self.shadow * depth);
        [0, 1, 2].map(|at| {
            ((colour[at] + self.haze * (230.0 - colour[at])) * lit * self.cast.0[at]) as u8
        })
    }
}

pub fn jpeg(image: &RgbImage, quality: f32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality as u8);
    encoder.encode_image(image).expect("writing to memory succeeds");
    bytes
}
