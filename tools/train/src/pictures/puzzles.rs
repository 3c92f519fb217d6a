//! Pictures that should be read.

use std::io::Cursor;

use image::ImageFormat;
use ninequeens::sudoku::{self, Cell, Digit, Grid};
use tiny_skia::Transform;

use super::scene::Scene;
use super::{Fonts, Picture, Truth};
use crate::chance::Chance;
use crate::draw::colour::Colour;
use crate::draw::fonts::{Font, moved};
use crate::draw::sheet::{CLASSIC, Sheet, centre};
use crate::draw::style::{Shading, Style};

pub fn printed(fonts: &Fonts, chance: &mut Chance) -> Picture {
    let (clues, entries) = game(0.0, chance);
    on_paper(fonts, clues, entries, chance)
}

pub fn half_filled(fonts: &Fonts, chance: &mut Chance) -> Picture {
    let (clues, entries) = game(chance.between(0.2, 0.7), chance);
    on_paper(fonts, clues, entries, chance)
}

/// One clue is changed, which nearly always leaves no solution.
pub fn misprinted(fonts: &Fonts, chance: &mut Chance) -> Picture {
    let (clues, entries) = game(0.0, chance);
    let clue = *chance.pick(&clues.filled().collect::<Vec<_>>());
    let other = Digit::new((clue.digit.get() + chance.below(8) as u8) % 9 + 1);
    on_paper(fonts, clues.with(clue.cell, other), entries, chance)
}

/// A game in an app, with pencil marks, a heading and a number pad.
pub fn screenshot(fonts: &Fonts, is_dark: bool, chance: &mut Chance) -> Picture {
    let (clues, entries) = game(chance.between(-0.2, 0.7), chance);
    let (style, font) = (Style::of_an_app(is_dark, chance), fonts.print.pick(chance));
    let (accent, margin) = (style.accent(chance), chance.between(0.1, 0.6));
    // An app that shades its clues needs no colour for the player's digits.
    let accent = if matches!(style.shading, Shading::Clues) { style.ink } else { accent };
    let mut sheet = Sheet::new(
        [9.0 + 2.0 * margin, 17.0],
        [margin, 3.0],
        chance.between(32.0, 110.0),
        style.paper,
    );
    sheet.prose([0.0, -2.0], [9.0, 1.5], font, style.ink, chance);
    print(&mut sheet, &style, font, &clues, chance);
    let marks = style.ink.towards(style.paper, chance.between(0.0, 0.45));
    for cell in Cell::all().filter(|&cell| clues.get(cell).is_none()) {
        let at = centre(cell.index(), 9);
        if let Some(digit) = entries.get(cell) {
            sheet.write(&font.write(&digit.to_string()), at, style.digit_height, accent);
        } else if chance.happens(0.4) {
            sheet.pencil_marks(at, marks, chance, |digit, _| font.write(&digit.to_string()));
        }
    }
    for key in 1..=9 {
        sheet.write(&font.write(&key.to_string()), [key as f32 - 0.5, 11.0], 0.7, accent);
    }
    let mut bytes = Cursor::new(Vec::new());
    sheet.screenshot().write_to(&mut bytes, ImageFormat::Png).expect("writing to memory succeeds");
    Picture { bytes: bytes.into_inner(), truth: Truth::Puzzle { clues, entries } }
}

/// A proper puzzle with this share of its empty cells played. One entry in thirty is a guess.
fn game(played: f32, chance: &mut Chance) -> (Grid, Grid) {
    let minimal = sudoku::generate_minimal(chance.below(1 << 30) as u64);
    let (mut clues, mut entries, spare) = (minimal.clues, Grid::EMPTY, chance.between(0.0, 0.2));
    for cell in Cell::all().filter(|&cell| minimal.clues.get(cell).is_none()) {
        let right = minimal.solution.get(cell);
        if chance.happens(spare) {
            clues.set(cell, right);
        } else if chance.happens(played) {
            entries.set(
                cell,
                if chance.happens(1.0 / 30.0) { Digit::new(chance.digit()) } else { right },
            );
        }
    }
    (clues, entries)
}

fn on_paper(fonts: &Fonts, clues: Grid, entries: Grid, chance: &mut Chance) -> Picture {
    let mut scene = Scene::new(fonts, 9, chance);
    print(&mut scene.sheet, &scene.style, fonts.print.pick(chance), &clues, chance);
    let (script, pen, height) =
        (fonts.script.pick(chance), Colour::of_a_pen(chance), chance.between(0.5, 0.75));
    for entry in entries.filled() {
        let outline = moved(
            script.write(&entry.digit.to_string()),
            Transform::from_rotate(chance.around(12.0)),
        );
        let at = centre(entry.cell.index(), 9).map(|length| length + chance.around(0.12));
        scene.sheet.write(&outline, at, height + chance.around(0.08), pen);
    }
    Picture { bytes: scene.photo(chance), truth: Truth::Puzzle { clues, entries } }
}

fn print(sheet: &mut Sheet, style: &Style, font: &Font, clues: &Grid, chance: &mut Chance) {
    sheet.shade(style, |cell| clues.filled().any(|clue| clue.cell.index() == cell), chance);
    sheet.rule([0.0; 2], CLASSIC, style);
    for clue in clues.filled() {
        let outline = font.write(&clue.digit.to_string());
        sheet.write(&outline, centre(clue.cell.index(), 9), style.digit_height, style.ink);
    }
}
