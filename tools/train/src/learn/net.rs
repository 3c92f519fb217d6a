//! The net while it learns.

use ninequeens::photo::training::{CLASSES, HANDWRITTEN, LAYERS, SIDE};

use super::layer::{Layer, Values, weight_count};
use super::lessons::Lesson;
use crate::chance::Chance;

pub struct Net {
    /// Layer after layer.
    pub weights: Vec<f32>,
}

pub struct Outcome {
    /// The loss's slope at each weight.
    pub gradient: Vec<f32>,
    /// How many lessons the net got wrong.
    pub wrong: usize,
}

impl Outcome {
    pub fn join(mut self, other: Self) -> Self {
        self.gradient.iter_mut().zip(other.gradient).for_each(|(sum, slope)| *sum += slope);
        Self { wrong: self.wrong + other.wrong, ..self }
    }
}

impl Net {
    /// Random weights, with He's variance of 2 / taps.
    pub fn new(chance: &mut Chance) -> Self {
        let mut weights = Vec::new();
        for shape in LAYERS {
            let most = (12.0 / shape.taps() as f32).sqrt();
            weights.extend((0..shape.outputs * shape.taps()).map(|_| chance.around(most)));
            weights.extend((0..shape.outputs).map(|_| 0.0));
        }
        Self { weights }
    }

    fn layers(&self) -> [Layer<'_>; LAYERS.len()] {
        let mut rest = &self.weights[..];
        LAYERS.map(|shape| Layer {
            shape,
            weights: rest.split_off(..weight_count(shape)).expect("enough weights"),
        })
    }

    pub fn study(&self, lessons: &[Lesson]) -> Outcome {
        let ink = lessons.iter().flat_map(Lesson::ink).collect();
        let mut input =
            Values::from_shape_vec((lessons.len() * SIDE * SIDE, 1), ink).expect("whole patches");
        let mut passes = Vec::new();
        for layer in self.layers() {
            if !passes.is_empty() {
                input.mapv_inplace(|value| value.max(0.0));
            }
            let windows = layer.windows(&input);
            let output = layer.forward(&windows);
            passes.push((layer, input, windows));
            input = output;
        }

        let (mut slopes, mut wrong) = (input, 0);
        for (mut scores, lesson) in slopes.rows_mut().into_iter().zip(lessons) {
            wrong += usize::from(!mark(scores.as_slice_mut().expect("a row"), lesson));
        }

        let mut gradient = vec![0.0; self.weights.len()];
        let mut rest = &mut gradient[..];
        while let Some((layer, input, windows)) = passes.pop() {
            let own =
                rest.split_off_mut(rest.len() - layer.weights.len()..).expect("enough weights");
            layer.blame_weights(&windows, &slopes, own);
            if !passes.is_empty() {
                slopes = layer.blame_inputs(&slopes);
                slopes.zip_mut_with(&input, |slope, &value| {
                    *slope = if value > 0.0 { *slope } else { 0.0 }
                });
            }
        }
        Outcome { gradient, wrong }
    }

    /// For each output of each layer: a scale and a bias as little-endian floats, and then a signed
    /// byte for each tap, which the scale multiplies.
    pub fn export(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for layer in self.layers() {
            for (kernel, bias) in layer.kernels().rows().into_iter().zip(layer.biases()) {
                let scale =
                    kernel.fold(f32::EPSILON, |most, weight| most.max(weight.abs())) / 127.0;
                bytes.extend(scale.to_le_bytes());
                bytes.extend(bias.to_le_bytes());
                bytes.extend(kernel.iter().map(|weight| (weight / scale).round() as i8 as u8));
            }
        }
        bytes
    }
}

/// Turns scores into the slopes of their cross-entropy, and says whether the best was right.
fn mark(scores: &mut [f32], lesson: &Lesson) -> bool {
    let belief = 1.0 / (1.0 + (-scores[HANDWRITTEN].clamp(-20.0, 20.0)).exp());
    scores[CLASSES..].fill(0.0);
    if let Some(handwritten) = lesson.handwritten {
        scores[HANDWRITTEN] = 0.5 * (belief - f32::from(handwritten));
    }
    let classes = &mut scores[..CLASSES];
    let best = classes.iter().copied().fold(f32::MIN, f32::max);
    let is_right = classes[lesson.class] == best;
    // The floor keeps slopes from becoming subnormal, and slow.
    classes.iter_mut().for_each(|score| *score = (*score - best).max(-20.0).exp());
    let total: f32 = classes.iter().sum();
    classes.iter_mut().for_each(|score| *score /= total);
    classes[lesson.class] -= 1.0;
    is_right
}
