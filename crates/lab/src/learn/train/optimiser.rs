//! Adam, with weight decay that keeps rare weights small.

use gomoku_engine::training::layout::{HIDDEN_BIAS, ROWS, UNIT, WEIGHT_LIMIT, WIDTH};

use super::row::{Row, ZERO};

const LIMIT: f32 = WEIGHT_LIMIT as f32 / UNIT as f32;
/// Hundreds of the patterns' rows add up in one position, so they move at this share of the rate.
const PATTERN_RATE: f32 = 0.25;
const PATTERN_DECAY: f32 = 0.1;
const DECAY: f32 = 0.01;

pub struct Adam {
    mean: Vec<Row>,
    square: Vec<Row>,
    steps: i32,
}

impl Adam {
    pub fn new() -> Adam {
        Adam { mean: vec![ZERO; ROWS], square: vec![ZERO; ROWS], steps: 0 }
    }

    /// Resets the gradients to zero.
    pub fn step(&mut self, weights: &mut [Row], gradients: &mut [Row], rate: f32) {
        self.steps += 1;
        let bias_correction = (1.0 - 0.999f32.powi(self.steps)).sqrt();

        for (row, (weights, gradients)) in weights.iter_mut().zip(gradients).enumerate() {
            let (rate, decay) = if row < HIDDEN_BIAS {
                (rate * PATTERN_RATE, PATTERN_DECAY)
            } else {
                (rate, DECAY)
            };
            let (mean, square) = (&mut self.mean[row].0, &mut self.square[row].0);
            for at in 0..WIDTH {
                let gradient = std::mem::take(&mut gradients.0[at]);
                mean[at] = flushed(mean[at] + 0.1 * (gradient - mean[at]));
                square[at] = flushed(square[at] + 0.001 * (gradient * gradient - square[at]));
                let change =
                    bias_correction * mean[at] / (square[at].sqrt() + 1e-3) + decay * weights.0[at];
                weights.0[at] = flushed(weights.0[at] - rate * change).clamp(-LIMIT, LIMIT);
            }
        }
    }
}

/// Numbers that fade towards zero would become subnormal, and very slow.
fn flushed(number: f32) -> f32 {
    if number.abs() < 1e-15 { 0.0 } else { number }
}
