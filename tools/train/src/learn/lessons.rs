//! Cells to learn from. Each grid has one style and one camera, but a new writer for every cell.

use std::array;
use std::path::Path;

use image::RgbImage;
use ninequeens::photo::Image;
use ninequeens::photo::training::{self, BLANK, OTHER, SIDE, TURNED_SHARE};
use tiny_skia::Transform;

use crate::Result;
use crate::chance::Chance;
use crate::draw::camera::{Camera, Page, jpeg};
use crate::draw::colour::Colour;
use crate::draw::fonts::{Families, LETTERS, moved};
use crate::draw::hand::Hand;
use crate::draw::sheet::{CLASSIC, Sheet, centre};
use crate::draw::style::Style;

/// Ink is kept in bytes, in steps of this size.
const STEP: f32 = 1.0 / 80.0;

pub struct Lesson {
    ink: Box<[[i8; SIDE]; SIDE]>,
    pub class: usize,
    /// `None` unless there is a digit.
    pub handwritten: Option<bool>,
}

impl Lesson {
    pub fn ink(&self) -> impl Iterator<Item = f32> {
        self.ink.as_flattened().iter().map(|&steps| steps as f32 * STEP)
    }

    fn turn(&mut self, quarters: usize) {
        for _ in 0..quarters {
            *self.ink =
                array::from_fn(|row| array::from_fn(|column| self.ink[SIDE - 1 - column][row]));
        }
        if self.handwritten.is_some() {
            self.class = OTHER + quarters;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Blank,
    Printed(u8),
    Handwritten(u8),
    Other,
}

impl Content {
    fn new(chance: &mut Chance) -> Self {
        match chance.below(100) {
            0..20 => Self::Blank,
            20..52 => Self::Printed(chance.digit()),
            52..93 => Self::Handwritten(chance.digit()),
            _ => Self::Other,
        }
    }
}

pub struct Teacher {
    print: Families,
    script: Families,
}

impl Teacher {
    pub fn new(fonts: &Path) -> Result<Self> {
        Ok(Self { print: Families::load(fonts, "print")?, script: Families::load(fonts, "hand")? })
    }

    /// The 81 cells of one grid.
    pub fn lessons(&self, chance: &mut Chance) -> Vec<Lesson> {
        let is_app = chance.happens(0.2);
        let style = if is_app {
            Style::of_an_app(chance.happens(0.45), chance)
        } else {
            Style::of_paper(chance)
        };
        let contents: [Content; 81] = array::from_fn(|_| Content::new(chance));
        let cell = chance.between(20.0, 48.0);
        let mut sheet =
            Sheet::new([10.4; 2], [0.7; 2], if is_app { cell } else { 1.3 * cell }, style.paper);
        sheet.shade(&style, |cell| matches!(contents[cell], Content::Printed(_)), chance);
        if !is_app && chance.happens(0.3) {
            let overleaf = style.paper.towards(style.ink, chance.between(0.03, 0.16));
            sheet.prose([0.0; 2], [9.0; 2], self.print.pick(chance), overleaf, chance);
        }
        if !is_app && chance.happens(0.4) {
            sheet.wear(&style, chance);
        }
        sheet.rule([0.0; 2], CLASSIC, &style);
        for (cell, &content) in contents.iter().enumerate() {
            self.fill(&mut sheet, centre(cell, 9), content, &style, is_app, chance);
        }

        let camera = Camera {
            size: [(11.5 * cell) as u32; 2],
            centre: [5.75 * cell; 2],
            target: [4.5; 2],
            cell,
            turn: chance.around(0.08),
            blur: chance.mostly(0.008, 0.06),
            page: Page::new(9.0, chance),
        };
        let image = if is_app { sheet.screenshot() } else { camera.shoot(&sheet, chance) };
        let (image, slip) =
            (compressed(&image, chance.between(35.0, 98.0)), chance.mostly(0.03, 0.12));
        let image = Image::new(image.width() as usize, image.height() as usize, &image)
            .expect("a small image");
        let patches = training::patches(&image, |column, row| {
            let node = [column, row].map(|at| at as f32 + chance.around(slip));
            if is_app { sheet.pixel_at(node) } else { camera.pixel_at(node) }
        });
        patches
            .iter()
            .zip(contents)
            .map(|(patch, content)| lesson(patch, content, chance))
            .collect()
    }

    fn fill(
        &self,
        sheet: &mut Sheet,
        [x, y]: [f32; 2],
        content: Content,
        style: &Style,
        is_app: bool,
        chance: &mut Chance,
    ) {
        let (font, hand) = (self.print.pick(chance), Hand::new(chance));
        let pen = if is_app { style.accent(chance) } else { Colour::of_a_pen(chance) };
        let ink = if is_app && chance.happens(0.4) { pen } else { style.ink };
        match content {
            Content::Blank if chance.happens(0.45) => {
                let is_typed = is_app || chance.happens(0.3);
                sheet.pencil_marks([x, y], pen, chance, |digit, chance| {
                    if is_typed {
                        font.write(&digit.to_string())
                    } else {
                        hand.write(digit, chance)
                    }
                });
            }
            Content::Blank if chance.happens(0.15) => {
                sheet.disc(
                    [x + chance.around(0.5), y + chance.around(0.5)],
                    chance.between(0.02, 0.07),
                    pen,
                );
            }
            Content::Blank => {}
            Content::Printed(digit) => {
                let is_in_bubble = is_app && chance.happens(0.15);
                if is_in_bubble {
                    sheet.disc([x, y], 0.45, style.paper.towards(pen, chance.between(0.15, 0.45)));
                }
                let slant = if chance.happens(0.03) { -0.2 } else { 0.0 };
                let stretch =
                    Transform::from_row(1.0 + chance.around(0.18), 0.0, slant, 1.0, 0.0, 0.0);
                let outline = moved(font.write(&digit.to_string()), stretch);
                let centre = [x + chance.around(0.07), y + chance.around(0.12)];
                sheet.write(&outline, centre, chance.between(0.32, 0.8), ink);
            }
            Content::Handwritten(digit) => {
                let outline = if chance.happens(0.22) {
                    let (stretch, slant) = (1.0 + chance.around(0.25), chance.around(0.25) - 0.1);
                    let turn = Transform::from_row(stretch, 0.0, slant, 1.0, 0.0, 0.0)
                        .post_rotate(chance.around(15.0));
                    moved(self.script.pick(chance).write(&digit.to_string()), turn)
                } else {
                    hand.write(digit, chance)
                };
                let height = if chance.happens(0.5) {
                    chance.between(0.26, 0.6)
                } else {
                    chance.between(0.4, 0.9)
                };
                if chance.happens(0.06) {
                    let corner = [x + chance.pick(&[-0.33, 0.33]), y - 0.32];
                    sheet.write(&hand.write(chance.digit(), chance), corner, 0.2, pen);
                }
                sheet.write(
                    &outline,
                    [x + chance.around(0.18), y + chance.around(0.16)],
                    height,
                    pen,
                );
            }
            Content::Other if chance.happens(0.15) => {
                sheet.write(&hand.scribble(chance), [x, y], 0.7, pen)
            }
            Content::Other if chance.happens(0.3) => {
                let word = (0..3).map(|_| *chance.pick(LETTERS.as_bytes()) as char);
                let outline = font.write(&word.collect::<String>());
                let height = 1.0 / outline.bounds().width();
                sheet.write(&outline, [x, y + chance.around(0.1)], height.min(0.8), ink);
            }
            Content::Other => {
                let text = match chance.below(3) {
                    0 => (10 + chance.below(90)).to_string(),
                    letters => {
                        (0..letters).map(|_| *chance.pick(LETTERS.as_bytes()) as char).collect()
                    }
                };
                let outline = font.write(&text);
                let height = chance.between(0.4, 0.7).min(0.85 / outline.bounds().width());
                sheet.write(&outline, [x, y], height, ink);
            }
        }
    }
}

fn compressed(image: &RgbImage, quality: f32) -> image::RgbaImage {
    image::load_from_memory(&jpeg(image, quality)).expect("our own JPEG").into_rgba8()
}

fn lesson(patch: &[[f32; SIDE]; SIDE], content: Content, chance: &mut Chance) -> Lesson {
    let (class, handwritten) = match content {
        Content::Blank => (BLANK, None),
        Content::Printed(digit) => (digit as usize, Some(false)),
        Content::Handwritten(digit) => (digit as usize, Some(true)),
        Content::Other => (OTHER, None),
    };
    let ink = Box::new(patch.map(|row| row.map(|ink| (ink / STEP).round() as i8)));
    let mut lesson = Lesson { ink, class, handwritten };
    if chance.happens(3.0 * TURNED_SHARE) {
        lesson.turn(1 + chance.below(3));
    }
    lesson
}
