//! A page of a newspaper with room for a grid, and a photo of it.

use std::f32::consts::FRAC_PI_2;

use super::Fonts;
use crate::chance::Chance;
use crate::draw::camera::{Camera, Page, jpeg};
use crate::draw::sheet::{CLASSIC, Sheet, centre};
use crate::draw::style::Style;

const MARGIN: f32 = 5.0;

pub struct Scene {
    pub sheet: Sheet,
    pub style: Style,
    camera: Camera,
}

impl Scene {
    /// The grid is to be `size` cells a side. There is text around it, and often part of another.
    pub fn new(fonts: &Fonts, size: usize, chance: &mut Chance) -> Self {
        let (side, style) = (size as f32, Style::of_paper(chance));
        let frame = *chance.pick(&[[640, 480], [720, 960], [1280, 960]]);
        let largest = 0.7 * frame[0].min(frame[1]) as f32 / side;
        let cell = chance.between(largest.min(26.0).max(0.4 * largest), largest);
        let slack = 0.4 * (largest - cell) * side;
        let camera = Camera {
            size: frame,
            centre: frame.map(|length| length as f32 / 2.0 + chance.around(slack)),
            target: [side / 2.0; 2],
            cell,
            turn: chance.below(4) as f32 * FRAC_PI_2 + chance.around(0.3),
            blur: chance.mostly(0.008, 0.045),
            page: Page::new(side, chance),
        };

        let mut sheet = Sheet::new([side + 2.0 * MARGIN; 2], [MARGIN; 2], 1.3 * cell, style.paper);
        let (font, gap) = (fonts.print.pick(chance), chance.between(0.25, 1.2));
        let room = MARGIN - gap;
        sheet.prose([-MARGIN, -MARGIN], [side + 2.0 * MARGIN, room], font, style.ink, chance);
        sheet.prose([-MARGIN, 0.0], [room, side], font, style.ink, chance);
        if chance.happens(0.5) {
            sheet.rule([0.0, side + gap], CLASSIC, &style);
            for [x, y] in (0..36).map(|cell| centre(cell, 9)) {
                if chance.happens(0.35) {
                    let digit = font.write(&chance.digit().to_string());
                    sheet.write(&digit, [x, y + side + gap], style.digit_height, style.ink);
                }
            }
        }
        Self { sheet, style, camera }
    }

    pub fn photo(&self, chance: &mut Chance) -> Vec<u8> {
        jpeg(&self.camera.shoot(&self.sheet, chance), chance.between(60.0, 90.0))
    }
}
