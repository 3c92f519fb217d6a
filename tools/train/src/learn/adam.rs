//! The optimiser of Kingma and Ba, with the separate weight decay of Loshchilov and Hutter.

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
const DECAY: f32 = 0.03;

pub struct Adam {
    /// For each weight, the running mean of its gradient and of the square of that.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self { moments: vec![(0.0, 0.0); weights], steps: 0 }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        self.steps += 1;
        let [mean_share, square_share] =
            [MEAN_MEMORY, SQUARE_MEMORY].map(|memory| 1.0 - memory.powi(self.steps));
        for ((weight, &slope), (mean, square)) in
            weights.iter_mut().zip(gradient).zip(&mut self.moments)
        {
            // The nudge keeps an idle weight's moments from becoming subnormal, and slow.
            let slope = slope + 1e-12;
            *mean += (slope - *mean) * (1.0 - MEAN_MEMORY);
            *square += (slope * slope - *square) * (1.0 - SQUARE_MEMORY);
            let step = (*mean / mean_share) / ((*square / square_share).sqrt() + 1e-6);
            *weight -= rate * (step + DECAY * *weight);
        }
    }
}
