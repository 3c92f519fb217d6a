//! What a tally has counted so far.

use super::candidates::Candidates;
use super::frontier::{self, Decoder};
use super::images::{IMAGES, Images, MIRRORED, WIDEST, original};
use super::index::{prefix_number, prefix_rows};
use super::quadrants::Quadrants;
use super::{Board, Question};
use crate::bits::{lowest, ones};
use crate::kernel::unroll;

/// The counts so far, in eighths of a layout.
pub(super) struct Bins {
    n: usize,
    question: Question,
    members: Members,
    eighths: Vec<u64>,
}

/// Which members of a layout's family are counted.
enum Members {
    /// Each of its images. Those that follow from the sums are left to [`Bins::counts`].
    All,
    Least,
    /// Those that have no queen where the board has no candidate.
    Allowed(Box<Barred>),
}

/// For each square, by row and column: the images that a queen there rules out, as bits.
type Barred = [[u8; WIDEST]; WIDEST];

impl Members {
    fn of(board: &Board) -> Self {
        if board.is_empty() {
            return if board.is_distinct() { Self::Least } else { Self::All };
        }
        let (n, board) = (board.n(), Candidates::new(board));
        let mut barred = Box::new([[0; WIDEST]; WIDEST]);
        for row in 0..n {
            for column in ones(lowest(n) & !board.columns(row)) {
                for image in 0..IMAGES {
                    let square = original(n, image, row, column);
                    barred[square.row][square.column] |= 1 << image;
                }
            }
        }
        Self::Allowed(barred)
    }
}

impl Bins {
    const WHOLE: u64 = IMAGES as u64;

    pub(super) fn new(board: &Board, question: Question) -> Self {
        let (n, members) = (board.n(), Members::of(board));
        let length = match question {
            Question::Total => 1,
            Question::Squares => n * n,
            Question::Prefixes => n.pow(prefix_rows(n) as u32),
        };
        Self { n, question, members, eighths: vec![0; length] }
    }

    /// Whether the quadrants must hand over each layout, and not only count them.
    pub(super) fn needs_layouts(&self) -> bool {
        !matches!((self.question, &self.members), (Question::Total, Members::All))
    }

    pub(super) fn counts(&self) -> Vec<f64> {
        let Self { n, question, ref members, ref eighths } = *self;
        let with_images = |bin: usize| match (question, members) {
            (Question::Prefixes, Members::All) => eighths[bin] + eighths[eighths.len() - 1 - bin],
            (Question::Squares, Members::All) => {
                let squares = (0..IMAGES).map(|image| original(n, image, bin / n, bin % n));
                squares.map(|square| eighths[square.row * n + square.column]).sum()
            }
            _ => eighths[bin],
        };
        (0..eighths.len()).map(|bin| with_images(bin) as f64 / IMAGES as f64).collect()
    }

    pub(super) fn add_part(&mut self, part: &Candidates) {
        let bin = match self.question {
            Question::Total => 0,
            Question::Prefixes => prefix_number(self.n, |row| part.queen(row)),
            Question::Squares => {
                let (mut decoder, mut completions) = (Decoder::new(part), Vec::new());
                frontier::complete(part, Some(&mut completions));
                for completion in completions {
                    let layout = decoder.layout(completion);
                    self.add_squares(Self::WHOLE, |row| layout[row].into());
                }
                return;
            }
        };
        self.eighths[bin] += Self::WHOLE * frontier::complete(part, None);
    }

    /// Adds what the latest step of `quadrants` found.
    pub(super) fn add_pairs(&mut self, quadrants: &Quadrants) {
        match (self.question, &self.members) {
            (Question::Total, Members::All) => self.eighths[0] += Self::WHOLE * quadrants.weight(),
            // Eight layouts with no symmetry make one family.
            (Question::Total, Members::Least) if !quadrants.may_be_symmetric() => {
                self.eighths[0] += quadrants.weight();
            }
            (_, Members::All) => {
                quadrants.visit(&mut |layout, weight| self.add_images(layout, weight))
            }
            (_, Members::Least) => {
                quadrants.visit(&mut |layout, weight| self.add_least(layout, weight))
            }
            (_, Members::Allowed(barred)) => {
                let barred = **barred;
                quadrants.visit(&mut |layout, weight| self.add_allowed(&barred, layout, weight));
            }
        }
    }

    /// A layout stands for `weight` of its family, so each of its eight images gets as many
    /// eighths.
    fn add_images(&mut self, layout: &[u8], weight: u64) {
        if self.question == Question::Squares {
            return self.add_squares(weight, |row| layout[row].into());
        }
        let images = Images::of(layout);
        let mut prefixes = [0; MIRRORED];
        for row in 0..prefix_rows(self.n) {
            prefixes =
                unroll!(image in 0..4 => prefixes[image] * self.n + images.column(image, row));
        }
        unroll!(image in 0..4 => self.eighths[prefixes[image]] += weight);
    }

    /// The more symmetries a layout has, the smaller its family, and the more of it `weight` is.
    fn add_least(&mut self, layout: &[u8], weight: u64) {
        let images = Images::of(layout);
        let least = images.least();
        let eighths = weight * u64::from(least.count_ones());
        self.add_image(&images, least.trailing_zeros() as usize, eighths);
    }

    fn add_allowed(&mut self, barred: &Barred, layout: &[u8], weight: u64) {
        let queens = barred.iter().zip(layout);
        let allowed =
            !queens.fold(0, |images, (row, &column)| images | row[usize::from(column) % WIDEST]);
        if self.question == Question::Total {
            self.eighths[0] += weight * u64::from(allowed.count_ones());
        } else {
            let images = Images::of(layout);
            ones(allowed).for_each(|image| self.add_image(&images, image, weight));
        }
    }

    fn add_image(&mut self, images: &Images, image: usize, eighths: u64) {
        let column = |row| images.column(image, row);
        match self.question {
            Question::Total => self.eighths[0] += eighths,
            Question::Prefixes => self.eighths[prefix_number(self.n, column)] += eighths,
            Question::Squares => self.add_squares(eighths, column),
        }
    }

    fn add_squares(&mut self, eighths: u64, column: impl Fn(usize) -> usize) {
        for row in 0..self.n {
            self.eighths[row * self.n + column(row)] += eighths;
        }
    }
}
