//! What each cell may hold, and who may have written it, before the rules are asked.

use std::array;

use super::figure::Figure;
use super::ink::Ink;
use super::manner::Writing;
use super::{author, likeliest, repair};
use crate::photo::classify::Glance;
use crate::photo::patch::{self, Patch};
use crate::photo::picture::Picture;
use crate::photo::statistics::median;
use crate::sudoku::{Cell, Digit, Grid};

#[derive(Clone, Copy, Debug)]
pub(super) struct Belief {
    /// The probabilities of a blank, and of each digit.
    pub(super) values: [f32; 10],
    /// The probability that a digit here is the player's.
    pub(super) by_player: f32,
    /// The probability that it is something else altogether.
    pub(super) strangeness: f32,
}

impl Belief {
    pub(super) fn value(&self) -> usize {
        likeliest(&self.values)
    }

    /// The probabilities of no clue, and of each digit as a clue.
    pub(super) fn clues(&self) -> [f32; 10] {
        let mut clues = self.values.map(|probability| probability * (1.0 - self.by_player));
        clues[0] += self.by_player;
        clues
    }
}

/// One for each cell.
pub(super) fn beliefs(picture: &Picture, patches: &[Patch], glances: &[Glance]) -> Vec<Belief> {
    let belief = |glance: &Glance| Belief {
        values: glance.values(),
        by_player: probability(glance.handwritten),
        strangeness: glance.strangeness(),
    };
    let mut beliefs: Vec<Belief> = glances.iter().map(belief).collect();
    let is_screen = patch::is_screen(patches);
    if is_screen {
        drop_typed_marks(&mut beliefs, patches);
    }
    let (blank, written): (Vec<usize>, _) = (0..81).partition(|&cell| beliefs[cell].value() == 0);
    let writing = |&cell: &usize| Writing {
        ink: Ink::of(&patches[cell], picture),
        figure: Figure::of(&patches[cell]),
        handwritten: glances[cell].handwritten,
    };
    let writings: Vec<Writing> = written.iter().map(writing).collect();
    let sorted = |odds: &[f32]| {
        let mut beliefs = beliefs.clone();
        for (&cell, &odds) in written.iter().zip(odds) {
            beliefs[cell].by_player = probability(odds);
        }
        beliefs
    };
    let odds = author::player_odds(&writings);
    let shades = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| patches[cell].shade));
    let subtler = [
        author::swapped(&writings, &odds),
        author::by_shade(&shades(&written), &shades(&blank), &odds).filter(|_| is_screen),
        author::with_a_neat_player(&writings, &odds),
    ];
    // Glare and highlights can split print in two as well, but what is left is then no puzzle.
    let is_puzzle =
        |beliefs: &Vec<Belief>| repair::only_solution(&likeliest_clues(beliefs)).is_some();
    let mut rivals = subtler.iter().flatten().map(|odds| sorted(odds));
    rivals.find(is_puzzle).unwrap_or_else(|| sorted(&odds))
}

/// A lone pencil mark in the middle of a cell may pass for a small digit, but an app's digits are
/// all of one size.
fn drop_typed_marks(beliefs: &mut [Belief], patches: &[Patch]) {
    let written = (0..81).filter(|&cell| beliefs[cell].value() != 0);
    // A scanner's paper can be as flat as a screen.
    if written.clone().filter(|&cell| beliefs[cell].by_player > 0.999).count() >= 4 {
        return;
    }
    let heights = Vec::from_iter(written.map(|cell| (cell, Figure::of(&patches[cell]).height)));
    let usual = median(heights.iter().map(|&(_, height)| height));
    for (cell, height) in heights {
        if height < 0.68 * usual {
            beliefs[cell].values = array::from_fn(|value| f32::from(value == 0));
        }
    }
}

pub(super) fn likeliest_clues(beliefs: &[Belief]) -> Grid {
    let clue = |cell: Cell| Digit::new(likeliest(&beliefs[cell.index()].clues()) as u8);
    Cell::all().fold(Grid::EMPTY, |grid, cell| grid.with(cell, clue(cell)))
}

fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
