//! Looks through a picture, a pass at a time, for the grid that reads best.

use std::vec;

use super::PhotoError;
use super::attempt::{self, Merit, Outcome};
use super::find::{self, Pass};
use super::mesh::Mesh;
use super::picture::Picture;

/// A page of tables has grids without end.
const MOST_READINGS: usize = 8;
const MOST_GUESSES: usize = 2;

pub(super) struct Search {
    passes: vec::IntoIter<Pass>,
    best: Outcome,
    readings: usize,
    /// Grids of three by three. They are the last resort, since their cells must be guessed.
    boxes: Vec<Mesh>,
}

impl Search {
    pub(super) fn new(picture: &Picture) -> Self {
        let passes = Pass::all(picture).into_iter();
        Self { passes, best: Err(PhotoError::NoGrid), readings: 0, boxes: Vec::new() }
    }

    /// The outcome, once there is no more to try.
    pub(super) fn step(&mut self, picture: &Picture) -> Option<Outcome> {
        let Some(pass) = self.passes.next().filter(|_| self.readings < MOST_READINGS) else {
            return Some(self.guess(picture).unwrap_or_else(|| self.best.clone()));
        };
        for rivals in pass.grids(picture) {
            for mesh in rivals {
                self.consider(picture, mesh);
            }
            if Merit::of(&self.best) >= Merit::ENOUGH {
                return Some(self.best.clone());
            }
        }
        None
    }

    fn consider(&mut self, picture: &Picture, mesh: Mesh) {
        if mesh.size == 3 {
            self.boxes.push(mesh);
        } else if self.readings < MOST_READINGS && Merit::of(&self.best) < Merit::PROPER {
            self.readings += 1;
            let outcome = attempt::read(picture, mesh);
            let flawed = outcome.as_ref().ok().filter(|_| Merit::of(&outcome) < Merit::FLAWLESS);
            let second = flawed.and_then(|(mesh, _)| find::from_the_middle(picture, mesh));
            self.keep_if_better(outcome);
            if let Some(mesh) = second {
                self.keep_if_better(attempt::read(picture, mesh));
            }
        }
    }

    fn keep_if_better(&mut self, outcome: Outcome) {
        if Merit::of(&outcome) > Merit::of(&self.best) {
            self.best = outcome;
        }
    }

    fn guess(&self, picture: &Picture) -> Option<Outcome> {
        let meshes = self.boxes.iter().filter_map(|boxes| find::in_boxes(picture, boxes));
        let mut outcomes = meshes.take(MOST_GUESSES).map(|mesh| attempt::read(picture, mesh));
        outcomes.find(|outcome| Merit::of(outcome) >= Merit::PROPER)
    }
}
