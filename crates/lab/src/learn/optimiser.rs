//! Adam over small batches, with a rate that falls to nothing.

use indicatif::ProgressBar;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

const BATCH: usize = 256;

/// Something to be predicted from the weights.
pub trait Example {
    /// Adds the loss's gradient to `slopes`, and returns the loss.
    fn learn(&self, weights: &[f32], slopes: &mut [f32]) -> f32;
}

pub struct Schedule {
    pub epochs: usize,
    pub rate: f32,
    /// The pull towards zero, which keeps rare terms small.
    pub decay: f32,
}

pub fn mean_loss<E: Example>(examples: &[E], weights: &[f32]) -> f32 {
    let mut slopes = vec![0.0; weights.len()];
    let losses = examples.iter().map(|example| f64::from(example.learn(weights, &mut slopes)));
    (losses.sum::<f64>() / examples.len() as f64) as f32
}

pub fn minimise<E: Example>(examples: &[E], count: usize, schedule: &Schedule) -> Vec<f32> {
    let (mut weights, mut mean, mut square) =
        (vec![0.0; count], vec![0.0; count], vec![0.0; count]);
    let (mut order, mut rng): (Vec<_>, _) = (examples.iter().collect(), StdRng::seed_from_u64(0));
    let steps = schedule.epochs * examples.len().div_ceil(BATCH);
    let (progress, mut step) = (ProgressBar::new(steps as u64), 0);
    for _ in 0..schedule.epochs {
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH) {
            let mut slopes = vec![0.0; count];
            batch.iter().for_each(|example| _ = example.learn(&weights, &mut slopes));
            let rate = schedule.rate * (1.0 - step as f32 / steps as f32).powi(2);
            step += 1;
            let warmed = 1.0 - 0.999f32.powi(step);
            for (at, weight) in weights.iter_mut().enumerate() {
                let slope = slopes[at] / batch.len() as f32 + schedule.decay * *weight;
                mean[at] += 0.1 * (slope - mean[at]);
                square[at] += 0.001 * (slope * slope - square[at]);
                *weight -= rate * mean[at] / ((square[at] / warmed).sqrt() + 1e-8);
            }
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    weights
}
