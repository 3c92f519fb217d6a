//! Trains the net, by backpropagation with Adam.

mod adam;
mod layer;
mod lessons;
mod net;

use std::f32::consts::PI;
use std::path::Path;

use rayon::prelude::*;

use self::adam::Adam;
use self::lessons::{Lesson, Teacher};
use self::net::{Net, Outcome};
use crate::Result;
use crate::chance::Chance;

const EPOCHS: usize = 5;
const BATCH: usize = 128;
/// A batch is cut into parts of this size on any machine, so that sums are taken in one order.
const SHARD: usize = 32;
const PEAK_RATE: f32 = 0.003;

/// The contents of `weights.bin`, after learning from this many `grids`.
pub fn train(fonts: &Path, seed: u64, grids: u64) -> Result<Vec<u8>> {
    let teacher = Teacher::new(fonts)?;
    let draw = |grid| teacher.lessons(&mut Chance::new(seed, grid));
    let mut lessons: Vec<Lesson> = (1..=grids).into_par_iter().flat_map_iter(draw).collect();
    let chance = &mut Chance::new(seed, 0);
    let mut net = Net::new(chance);
    let mut adam = Adam::new(net.weights.len());
    let batches = lessons.len() / BATCH;
    for epoch in 0..EPOCHS {
        chance.shuffle(&mut lessons);
        let mut wrong = 0;
        for (at, batch) in lessons.chunks_exact(BATCH).enumerate() {
            let shards: Vec<Outcome> =
                batch.par_chunks(SHARD).map(|shard| net.study(shard)).collect();
            let outcome = shards.into_iter().reduce(Outcome::join).expect("a batch has shards");
            let progress = (epoch * batches + at) as f32 / (EPOCHS * batches) as f32;
            adam.step(&mut net.weights, &outcome.gradient, rate(progress));
            wrong += outcome.wrong;
        }
        let percent = 100.0 * wrong as f32 / lessons.len() as f32;
        eprintln!("Epoch {} of {EPOCHS}: {percent:.2}% of cells wrong", epoch + 1);
    }
    Ok(net.export())
}

/// A short climb, and then half a cosine down to nothing.
fn rate(progress: f32) -> f32 {
    PEAK_RATE * (progress / 0.02).min(1.0) * (1.0 + (PI * progress).cos()) / 2.0
}
