//! A flat page or screen. Lengths are in cells, from the top left corner of its grid.

use image::{Rgb, RgbImage};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Transform};

use super::colour::Colour;
use super::fonts::{Font, LETTERS, moved};
use super::style::{Line, Shading, Style};
use crate::chance::Chance;

/// The cells a side of a grid, and of its boxes across and down.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: usize,
    pub boxes: [usize; 2],
}

pub const CLASSIC: Layout = Layout { size: 9, boxes: [3, 3] };

pub struct Sheet {
    pixmap: Pixmap,
    /// In pixels.
    cell: f32,
    /// Left of the grid, and above it.
    margin: [f32; 2],
}

impl Sheet {
    pub fn new(extent: [f32; 2], margin: [f32; 2], cell: f32, paper: Colour) -> Self {
        let [width, height] = extent.map(|length| (length * cell) as u32);
        let mut pixmap = Pixmap::new(width, height).expect("the sheet has an area");
        pixmap.fill(opaque(paper));
        Self { pixmap, cell, margin }
    }

    pub fn pixel_at(&self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (point[axis] + self.margin[axis]) * self.cell)
    }

    /// The colour at a point, from 0 to 255, or `None` off the sheet.
    pub fn light_at(&self, point: [f32; 2]) -> Option<[f32; 3]> {
        let [x, y] = self.pixel_at(point).map(|length| length - 0.5);
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let (column, row) = (x as usize, y as usize);
        if x < 0.0 || y < 0.0 || column + 1 >= width || row + 1 >= height {
            return None;
        }
        let (right, down, bytes) = (x - column as f32, y - row as f32, self.pixmap.data());
        let blend = |at: usize| bytes[at] as f32 * (1.0 - right) + bytes[at + 4] as f32 * right;
        Some([0, 1, 2].map(|channel| {
            let at = 4 * (row * width + column) + channel;
            blend(at) * (1.0 - down) + blend(at + 4 * width) * down
        }))
    }

    pub fn screenshot(&self) -> RgbImage {
        RgbImage::from_fn(self.pixmap.width(), self.pixmap.height(), |x, y| {
            let pixel = self.pixmap.pixels()[(y * self.pixmap.width() + x) as usize];
            Rgb([pixel.red(), pixel.green(), pixel.blue()])
        })
    }

    /// Fills an outline that is one unit high, at this `height`.
    pub fn write(&mut self, outline: &Path, [x, y]: [f32; 2], height: f32, colour: Colour) {
        let ([x, y], scale) = (self.pixel_at([x, y]), height * self.cell);
        let mut paint = Paint::default();
        paint.set_color(opaque(colour));
        let place = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        self.pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
    }

    pub fn rectangle(&mut self, corner: [f32; 2], [width, height]: [f32; 2], colour: Colour) {
        let rectangle = Rect::from_xywh(0.0, 0.0, width, height).expect("it has an area");
        self.write(&PathBuilder::from_rect(rectangle), corner, 1.0, colour);
    }

    pub fn disc(&mut self, centre: [f32; 2], radius: f32, colour: Colour) {
        let disc = PathBuilder::from_circle(0.0, 0.0, 1.0).expect("it has an area");
        self.write(&disc, centre, radius, colour);
    }

    /// Colours the cells of a classic grid. `is_clue` is asked in reading order.
    pub fn shade(&mut self, style: &Style, is_clue: impl Fn(usize) -> bool, chance: &mut Chance) {
        for cell in 0..81 {
            let (x, y) = (cell % 9, cell / 9);
            let shade = match style.shading {
                Shading::None => None,
                Shading::AlternateBoxes => ((x / 3 + y / 3) % 2 == 1).then_some(style.shade),
                Shading::Clues => is_clue(cell).then_some(style.shade),
                Shading::Selection { column, row } if (x, y) == (column, row) => {
                    Some(style.shade.towards(Colour([0.3, 0.55, 0.95]), 0.4))
                }
                Shading::Selection { column, row } => {
                    let is_seen =
                        x == column || y == row || (x / 3, y / 3) == (column / 3, row / 3);
                    is_seen.then_some(style.shade)
                }
                Shading::Scattered => {
                    chance.happens(0.25).then(|| style.paper.towards(Colour::vivid(chance), 0.35))
                }
            };
            if let Some(shade) = shade {
                self.rectangle([x as f32, y as f32], [1.0; 2], shade);
            }
        }
    }

    pub fn rule(&mut self, [x, y]: [f32; 2], Layout { size, boxes }: Layout, style: &Style) {
        let mut lines = |Line { width, colour }, [across, down]: [usize; 2]| {
            let (x, y, length) = (x - width / 2.0, y - width / 2.0, size as f32 + width);
            for column in (0..=size).step_by(across) {
                self.rectangle([x + column as f32, y], [width, length], colour);
            }
            for row in (0..=size).step_by(down) {
                self.rectangle([x, y + row as f32], [length, width], colour);
            }
        };
        lines(style.cell_line, [1, 1]);
        lines(style.box_line, boxes);
        lines(style.border, [size, size]);
    }

    /// Small digits, each in its own ninth of the cell, or in one row.
    pub fn pencil_marks(
        &mut self,
        [x, y]: [f32; 2],
        colour: Colour,
        chance: &mut Chance,
        mut outline: impl FnMut(u8, &mut Chance) -> Path,
    ) {
        let (share, height) = (chance.mostly(0.1, 0.9), chance.between(0.13, 0.24));
        let sure = chance.digit();
        let digits: Vec<u8> =
            (1..=9).filter(|&digit| digit == sure || chance.happens(share)).collect();
        let row = (digits.len() <= 4 && chance.happens(0.4)).then(|| *chance.pick(&[-0.3, 0.0]));
        for (at, &digit) in digits.iter().enumerate() {
            let [right, down] = match row {
                Some(down) => [(at as f32 - (digits.len() - 1) as f32 / 2.0) * 0.85 * height, down],
                None => [(digit - 1) % 3, (digit - 1) / 3].map(|third| (third as f32 - 1.0) * 0.29),
            };
            self.write(&outline(digit, chance), [x + right, y + down], height, colour);
        }
    }

    /// Creases and smudges across a classic grid, each soft at its edges.
    pub fn wear(&mut self, style: &Style, chance: &mut Chance) {
        for _ in 0..14 {
            let [length, width] = if chance.happens(0.6) {
                [chance.between(1.0, 6.0), chance.between(0.02, 0.12)]
            } else {
                [0, 1].map(|_| chance.between(0.05, 0.25))
            };
            let centre = [0, 1].map(|_| chance.between(0.0, 9.0));
            let turn =
                if chance.happens(0.5) { chance.around(10.0) } else { chance.angle().to_degrees() };
            let shape = Transform::from_scale(length, width).post_rotate(turn);
            let blot =
                moved(PathBuilder::from_circle(0.0, 0.0, 1.0).expect("it has an area"), shape);
            let depth = chance.between(0.1, 0.5);
            for size in [1.0, 0.8, 0.6, 0.4] {
                self.write(
                    &blot,
                    centre,
                    size,
                    style.paper.towards(style.ink, depth * (1.3 - size)),
                );
            }
        }
    }

    /// Lines of nonsense that fill a rectangle.
    pub fn prose(
        &mut self,
        [x, y]: [f32; 2],
        [width, height]: [f32; 2],
        font: &Font,
        colour: Colour,
        chance: &mut Chance,
    ) {
        let size = chance.mostly(0.22, 0.6);
        for line in 0..(height / (1.7 * size)) as usize {
            let mut left = 0.0;
            loop {
                let letters =
                    (0..2 + chance.below(6)).map(|_| *chance.pick(LETTERS.as_bytes()) as char);
                let word = font.write(&letters.collect::<String>());
                let length = word.bounds().width() * size;
                if left + length > width {
                    break;
                }
                let centre = [x + left + length / 2.0, y + (line as f32 + 0.5) * 1.7 * size];
                self.write(&word, centre, size, colour);
                left += length + 0.5 * size;
            }
        }
    }
}

/// The middle of a cell, counted in reading order, in a grid of this size.
pub fn centre(cell: usize, size: usize) -> [f32; 2] {
    [cell % size, cell / size].map(|at| at as f32 + 0.5)
}

fn opaque(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba(red, green, blue, 1.0).expect("each channel is from 0 to 1")
}
