//! Whole pictures to test and measure the reader on, in fonts that the net never sees.

mod lookalikes;
mod puzzles;
mod scene;

use std::fs;
use std::path::Path;

use ninequeens::sudoku::Grid;
use rayon::prelude::*;

use crate::Result;
use crate::chance::Chance;
use crate::draw::fonts::Families;
use crate::draw::sheet::Layout;

pub struct Fonts {
    print: Families,
    script: Families,
}

pub struct Picture {
    bytes: Vec<u8>,
    truth: Truth,
}

pub enum Truth {
    Puzzle { clues: Grid, entries: Grid },
    OtherSize(usize),
    NoGrid,
}

type Draw = fn(&Fonts, &mut Chance) -> Picture;

const KINDS: [(&str, Draw); 13] = [
    ("printed.jpg", puzzles::printed),
    ("half-filled.jpg", puzzles::half_filled),
    ("misprinted.jpg", puzzles::misprinted),
    ("screenshot-light.png", |fonts, chance| puzzles::screenshot(fonts, false, chance)),
    ("screenshot-dark.png", |fonts, chance| puzzles::screenshot(fonts, true, chance)),
    ("crossword.jpg", lookalikes::crossword),
    ("chessboard.jpg", lookalikes::chessboard),
    ("table.jpg", lookalikes::table),
    ("page.jpg", lookalikes::page),
    ("size-4.jpg", |fonts, chance| {
        lookalikes::sudoku(fonts, Layout { size: 4, boxes: [2, 2] }, chance)
    }),
    ("size-6.jpg", |fonts, chance| {
        lookalikes::sudoku(fonts, Layout { size: 6, boxes: [3, 2] }, chance)
    }),
    ("size-12.jpg", |fonts, chance| {
        lookalikes::sudoku(fonts, Layout { size: 12, boxes: [4, 3] }, chance)
    }),
    ("size-16.jpg", |fonts, chance| {
        lookalikes::sudoku(fonts, Layout { size: 16, boxes: [4, 4] }, chance)
    }),
];

/// Writes `count` of each kind, numbered if there are several, and `labels.tsv`.
pub fn write(packages: &Path, folder: &Path, seed: u64, count: u64) -> Result<()> {
    let fonts = Fonts {
        print: Families::load(packages, "unseen-print")?,
        script: Families::load(packages, "unseen-hand")?,
    };
    fs::create_dir_all(folder)?;
    let rows = (0..count * KINDS.len() as u64).into_par_iter().map(|at| {
        let (number, (name, draw)) = (at / KINDS.len() as u64, KINDS[at as usize % KINDS.len()]);
        let file = if count == 1 { name.to_owned() } else { format!("{number}-{name}") };
        let Picture { bytes, truth } = draw(&fonts, &mut Chance::new(seed, at));
        fs::write(folder.join(&file), bytes)?;
        Ok(match truth {
            Truth::Puzzle { clues, entries } => format!("{file}\t{clues}\t{entries}\n"),
            Truth::OtherSize(size) => format!("{file}\t{size}x{size}\t-\n"),
            Truth::NoGrid => format!("{file}\tno-grid\t-\n"),
        })
    });
    let rows: String = rows.collect::<std::io::Result<_>>()?;
    Ok(fs::write(folder.join("labels.tsv"), format!("file\tclues\tentries\n{rows}"))?)
}
