//! Runs the net on four patches at once, one in each lane.
//!
//! Every value is then a vector and every weight a number, so a convolution needs no shuffling.
//! Values are rounded to 16 bits and paired, and one instruction multiplies and adds eight of them.
//! Eight outputs are summed side by side, which keeps the multiplier busy and loads each input once.

use std::array;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, i16x8, i32x4};

use super::shape::{LAYERS, SCORES, Shape};
use crate::kernel::{kernel, unroll};
use crate::photo::patch::{Patch, SIDE};

const LANES: usize = 4;
const TILE: usize = 8;

/// What a layer's largest input is rounded to. The sum of a window then still fits 32 bits.
const FULL_SCALE: f32 = 16_000.0;

type Lanes = [f32; LANES];

struct Layer {
    shape: Shape,
    tiles: Vec<Tile>,
}

/// The outputs that are summed side by side.
struct Tile {
    scales: [f32; TILE],
    biases: [f32; TILE],
    /// For each pair of taps, the two weights of each output, in the halves of a word.
    weights: Vec<[i32; TILE]>,
}

/// For each output of each layer, the file has a scale and a bias as little-endian floats, and then
/// a signed byte for each tap, which the scale multiplies.
static NET: LazyLock<[Layer; LAYERS.len()]> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("weights.bin")[..];
    LAYERS.map(|shape| {
        let tile = |_| {
            let outputs: [&[u8]; TILE] =
                array::from_fn(|_| bytes.split_off(..8 + shape.taps()).expect("the weights fit"));
            let float =
                |at: usize| outputs.map(|bytes| f32::from_le_bytes(bytes.as_chunks().0[at]));
            let pair = |at: usize| {
                outputs.map(|bytes| {
                    (bytes[at] as i8 as i32 & 0xFFFF) | (bytes[at + 1] as i8 as i32) << 16
                })
            };
            let weights = (8..8 + shape.taps()).step_by(2).map(pair).collect();
            Tile { scales: float(0), biases: float(1), weights }
        };
        Layer { shape, tiles: (0..shape.outputs / TILE).map(tile).collect() }
    })
});

pub(super) fn scores(patches: &[&Patch]) -> Vec<[f32; SCORES]> {
    let mut scores = Vec::new();
    for group in patches.chunks(LANES) {
        let mut values = vec![[0.0; LANES]; SIDE * SIDE];
        for (lane, patch) in group.iter().enumerate() {
            for (value, &ink) in values.iter_mut().zip(patch.ink.as_flattened()) {
                value[lane] = ink;
            }
        }
        for (at, layer) in NET.iter().enumerate() {
            let floor = if at + 1 < NET.len() { 0.0 } else { f32::MIN };
            values = dispatch!(Level::new(), simd => convolve(simd, layer, &values, floor));
        }
        scores.extend((0..group.len()).map(|lane| array::from_fn(|at| values[at][lane])));
    }
    scores
}

/// No output is less than `floor`.
fn convolve<S: Simd>(simd: S, layer: &Layer, input: &[Lanes], floor: f32) -> Vec<Lanes> {
    let (Layer { shape, tiles }, (pairs, step)) = (layer, paired(simd, input));
    kernel!(simd, {
        let mut output = Vec::with_capacity(shape.output_side().pow(2) * shape.outputs);
        let mut window = Vec::with_capacity(shape.taps() / 2);
        for position in 0..shape.output_side().pow(2) {
            window.clear();
            for start in shape.window_rows(position) {
                window.extend_from_slice(&pairs[start / 2..][..shape.window * shape.inputs / 2]);
            }
            for Tile { scales, biases, weights } in tiles {
                let mut sums = [i32x4::splat(simd, 0); TILE];
                for (pair, weights) in window.iter().zip(weights) {
                    sums = unroll!(at in 0..8 => {
                        let weights: i16x8<S> = i32x4::splat(simd, weights[at]).bitcast();
                        sums[at] + pair.pairwise_dot_product(weights)
                    });
                }
                output.extend_from_slice(&unroll!(at in 0..8 => {
                    let sum: f32x4<S> = sums[at].to_float();
                    Lanes::from((sum * step * scales[at] + biases[at]).max(floor))
                }));
            }
        }
        output
    })
}

/// The values in whole steps, two to a lane, and each lane's step.
fn paired<S: Simd>(simd: S, values: &[Lanes]) -> (Vec<i16x8<S>>, f32x4<S>) {
    kernel!(simd, {
        let mut largest = f32x4::splat(simd, 1.0);
        for &value in values {
            largest = largest.max(f32x4::simd_from(simd, value).abs());
        }
        let gain = f32x4::splat(simd, FULL_SCALE) / largest;
        let mut pairs = Vec::with_capacity(values.len() / 2);
        for pair in values.as_chunks::<2>().0 {
            let [low, high]: [i32x4<S>; 2] =
                unroll!(at in [0, 1] => (f32x4::simd_from(simd, pair[at]) * gain).to_int());
            pairs.push(((low & 0xFFFF) | (high << 16)).bitcast());
        }
        (pairs, largest / FULL_SCALE)
    })
}
