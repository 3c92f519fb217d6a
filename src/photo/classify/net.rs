//! Runs the net on four patches at once, one in each lane.
//!
//! Every value is then a vector and every weight a number, so a convolution needs no shuffling.
//! Eight outputs are summed side by side, which keeps the multiplier busy and loads each input once.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, SimdBase, SimdFrom, dispatch, f32x4};

use super::shape::{LAYERS, SCORES, Shape};
use crate::kernel::{kernel, unroll};
use crate::photo::patch::{Patch, SIDE};

const LANES: usize = 4;
const TILE: usize = 8;

type Lanes = [f32; LANES];

struct Layer {
    shape: Shape,
    /// For each tile of outputs: their biases, and then their weights for each tap.
    weights: Vec<[f32; TILE]>,
}

/// For each output of each layer, the file has a scale and a bias as little-endian floats, and then
/// a signed byte for each tap, which the scale multiplies.
static NET: LazyLock<[Layer; LAYERS.len()]> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("weights.bin")[..];
    LAYERS.map(|shape| {
        let mut weights = vec![[0.0; TILE]; shape.outputs / TILE * (shape.taps() + 1)];
        for output in 0..shape.outputs {
            let (head, taps) =
                bytes.split_off(..8 + shape.taps()).expect("the weights fit").split_at(8);
            let [scale, bias] = [0, 1].map(|at| f32::from_le_bytes(head.as_chunks().0[at]));
            let values = [bias].into_iter().chain(taps.iter().map(|&tap| tap as i8 as f32 * scale));
            let tile = &mut weights[output / TILE * (shape.taps() + 1)..];
            tile.iter_mut().zip(values).for_each(|(weights, value)| weights[output % TILE] = value);
        }
        Layer { shape, weights }
    })
});

pub(super) fn scores(patches: &[&Patch]) -> Vec<[f32; SCORES]> {
    let mut scores = Vec::new();
    for group in patches.chunks(LANES) {
        let mut values = vec![[0.0; LANES]; SIDE * SIDE];
        for (lane, patch) in group.iter().enumerate() {
            values
                .iter_mut()
                .zip(patch.ink.as_flattened())
                .for_each(|(value, &ink)| value[lane] = ink);
        }
        for (at, layer) in NET.iter().enumerate() {
            let floor = if at + 1 < NET.len() { 0.0 } else { f32::MIN };
            values = dispatch!(Level::new(), simd => convolve(simd, layer, &values, floor));
        }
        scores.extend((0..group.len()).map(|lane| std::array::from_fn(|at| values[at][lane])));
    }
    scores
}

/// No output is less than `floor`.
fn convolve<S: Simd>(
    simd: S,
    Layer { shape, weights }: &Layer,
    input: &[Lanes],
    floor: f32,
) -> Vec<Lanes> {
    kernel!(simd, {
        let mut output = Vec::with_capacity(shape.output_side().pow(2) * shape.outputs);
        let mut window = Vec::with_capacity(shape.taps());
        for position in 0..shape.output_side().pow(2) {
            window.clear();
            for start in shape.window_rows(position) {
                window.extend_from_slice(&input[start..start + shape.window * shape.inputs]);
            }
            for tile in weights.chunks_exact(shape.taps() + 1) {
                let mut sums = unroll!(at in 0..8 => f32x4::splat(simd, tile[0][at]));
                for (&value, weights) in window.iter().zip(&tile[1..]) {
                    let value = f32x4::simd_from(simd, value);
                    sums = unroll!(at in 0..8 => sums[at] + value * weights[at]);
                }
                output.extend(unroll!(at in 0..8 => Lanes::from(sums[at].max(floor))));
            }
        }
        output
    })
}
