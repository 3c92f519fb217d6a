//! Pictures that should be refused.

use super::scene::Scene;
use super::{Fonts, Picture, Truth};
use crate::chance::Chance;
use crate::draw::fonts::LETTERS;
use crate::draw::sheet::{Layout, centre};

fn plain(size: usize) -> Layout {
    Layout { size, boxes: [size; 2] }
}

fn refused(scene: &Scene, chance: &mut Chance) -> Picture {
    Picture { bytes: scene.photo(chance), truth: Truth::NoGrid }
}

pub fn crossword(fonts: &Fonts, chance: &mut Chance) -> Picture {
    let size = *chance.pick(&[9, 9, 11, 13, 15]);
    let (mut scene, font) = (Scene::new(fonts, size, chance), fonts.print.pick(chance));
    let (ink, solved, mut number) = (scene.style.ink, chance.between(-0.5, 1.0), 0);
    scene.sheet.rule([0.0; 2], plain(size), &scene.style);
    for [x, y] in (0..size * size).map(|cell| centre(cell, size)) {
        if chance.happens(0.18) {
            scene.sheet.rectangle([x - 0.5, y - 0.5], [1.0; 2], ink);
            continue;
        }
        if chance.happens(0.3) {
            number += 1;
            scene.sheet.write(&font.write(&number.to_string()), [x - 0.27, y - 0.32], 0.2, ink);
        }
        if chance.happens(solved) {
            let letter = (*chance.pick(LETTERS.as_bytes()) as char).to_string();
            scene.sheet.write(&font.write(&letter), [x, y + 0.05], 0.5, ink);
        }
    }
    refused(&scene, chance)
}

pub fn chessboard(fonts: &Fonts, chance: &mut Chance) -> Picture {
    let mut scene = Scene::new(fonts, 8, chance);
    let dark = scene.style.paper.towards(scene.style.ink, chance.between(0.3, 1.0));
    for cell in 0..64 {
        let [x, y] = centre(cell, 8);
        if (cell / 8 + cell) % 2 == 1 {
            scene.sheet.rectangle([x - 0.5, y - 0.5], [1.0; 2], dark);
        }
        if chance.happens(0.3) {
            scene.sheet.disc([x, y], 0.3, *chance.pick(&[scene.style.ink, scene.style.paper]));
        }
    }
    scene.sheet.rule([0.0; 2], plain(8), &scene.style);
    refused(&scene, chance)
}

/// Of square cells full of numbers, which is the hardest kind to tell from a Sudoku.
pub fn table(fonts: &Fonts, chance: &mut Chance) -> Picture {
    let (size, most) = (*chance.pick(&[7, 9, 9, 10, 12]), *chance.pick(&[9, 30, 99]));
    let (mut scene, font) = (Scene::new(fonts, size, chance), fonts.print.pick(chance));
    scene.sheet.rule([0.0; 2], plain(size), &scene.style);
    for cell in 0..size * size {
        let number = font.write(&(1 + chance.below(most)).to_string());
        scene.sheet.write(&number, centre(cell, size), 0.42, scene.style.ink);
    }
    refused(&scene, chance)
}

/// Blank in the middle, or all text.
pub fn page(fonts: &Fonts, chance: &mut Chance) -> Picture {
    let mut scene = Scene::new(fonts, 9, chance);
    if chance.happens(0.5) {
        scene.sheet.prose([0.0; 2], [9.0; 2], fonts.print.pick(chance), scene.style.ink, chance);
    }
    refused(&scene, chance)
}

pub fn sudoku(fonts: &Fonts, layout: Layout, chance: &mut Chance) -> Picture {
    let Layout { size, boxes: [across, down] } = layout;
    let (mut scene, font) = (Scene::new(fonts, size, chance), fonts.print.pick(chance));
    scene.sheet.rule([0.0; 2], layout, &scene.style);
    for cell in 0..size * size {
        if chance.happens(0.45) {
            // Each row is the one above, shifted by a box.
            let (column, row) = (cell % size, cell / size);
            let number = (column + across * (row % down) + row / down) % size + 1;
            scene.sheet.write(
                &font.write(&number.to_string()),
                centre(cell, size),
                0.48,
                scene.style.ink,
            );
        }
    }
    Picture { bytes: scene.photo(chance), truth: Truth::OtherSize(size) }
}
