//! How a newspaper or an app sets its grids. Lengths are in cells.

use super::colour::Colour;
use crate::chance::Chance;

#[derive(Clone, Copy)]
pub struct Line {
    pub width: f32,
    pub colour: Colour,
}

/// Which cells have a colour of their own.
#[derive(Clone, Copy)]
pub enum Shading {
    None,
    AlternateBoxes,
    Clues,
    /// A selected cell, and those that it sees.
    Selection {
        column: usize,
        row: usize,
    },
    Scattered,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub paper: Colour,
    pub ink: Colour,
    pub cell_line: Line,
    pub box_line: Line,
    pub border: Line,
    pub shading: Shading,
    pub shade: Colour,
    pub digit_height: f32,
}

impl Style {
    pub fn of_paper(chance: &mut Chance) -> Self {
        let paper = Colour::grey(chance.between(0.8, 1.0)).tinted(chance, 0.06);
        let black = Colour::grey(chance.between(0.03, 0.25));
        let ink =
            if chance.happens(0.1) { Colour::vivid(chance).towards(black, 0.5) } else { black };
        let box_line = Line { width: chance.between(0.03, 0.11), colour: ink };
        let shadings = [Shading::AlternateBoxes, Shading::Clues];
        Self {
            paper,
            ink,
            cell_line: Line {
                width: chance.between(0.015, 0.035),
                colour: ink.towards(paper, chance.mostly(0.0, 0.55)),
            },
            box_line,
            border: Line { width: box_line.width * chance.mostly(1.0, 1.6), colour: ink },
            shading: if chance.happens(0.3) { *chance.pick(&shadings) } else { Shading::None },
            shade: paper
                .towards(Colour::vivid(chance).towards(black, 0.4), chance.between(0.1, 0.35)),
            digit_height: chance.between(0.42, 0.72),
        }
    }

    pub fn of_an_app(is_dark: bool, chance: &mut Chance) -> Self {
        let (dark, light) = (chance.between(0.0, 0.2), chance.mostly(1.0, 0.85));
        let greys = if is_dark { [dark, light] } else { [light, dark] };
        let [paper, ink] = greys.map(|grey| Colour::grey(grey).tinted(chance, 0.04));
        let box_line = Line {
            width: chance.between(0.03, 0.08),
            colour: ink.towards(paper, chance.mostly(0.0, 0.6)),
        };
        let cell_line = Line {
            width: chance.between(0.015, 0.035),
            colour: box_line.colour.towards(paper, chance.between(0.2, 0.7)),
        };
        let selection = Shading::Selection { column: chance.below(9), row: chance.below(9) };
        let shadings = [
            Shading::None,
            Shading::AlternateBoxes,
            Shading::Clues,
            Shading::Scattered,
            selection,
            selection,
        ];
        Self {
            paper,
            ink,
            cell_line,
            box_line,
            border: box_line,
            shading: *chance.pick(&shadings),
            shade: paper.towards(Colour::vivid(chance), chance.between(0.1, 0.35)),
            digit_height: chance.between(0.42, 0.66),
        }
    }

    /// The colour of digits that a player typed into an app.
    pub fn accent(&self, chance: &mut Chance) -> Colour {
        let blue = Colour([0.15, 0.4, 0.85]).tinted(chance, 0.1);
        let hue = if chance.happens(0.7) { blue } else { Colour::vivid(chance) };
        hue.towards(self.ink, chance.between(0.1, 0.35))
    }
}
