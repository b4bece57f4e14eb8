//! Adam, with a pull towards zero that keeps rare weights small.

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

    /// Uses the slopes up.
    pub fn step(&mut self, weights: &mut [Row], slopes: &mut [Row], rate: f32) {
        self.steps += 1;
        let warmed = (1.0 - 0.999f32.powi(self.steps)).sqrt();

        for (row, (weights, slopes)) in weights.iter_mut().zip(slopes).enumerate() {
            let (rate, decay) = if row < HIDDEN_BIAS {
                (rate * PATTERN_RATE, PATTERN_DECAY)
            } else {
                (rate, DECAY)
            };
            let (mean, square) = (&mut self.mean[row].0, &mut self.square[row].0);
            for at in 0..WIDTH {
                let slope = std::mem::take(&mut slopes.0[at]);
                mean[at] = flushed(mean[at] + 0.1 * (slope - mean[at]));
                square[at] = flushed(square[at] + 0.001 * (slope * slope - square[at]));
                let change = warmed * mean[at] / (square[at].sqrt() + 1e-3) + decay * weights.0[at];
                weights.0[at] = flushed(weights.0[at] - rate * change).clamp(-LIMIT, LIMIT);
            }
        }
    }
}

/// Numbers that fade towards zero would become subnormal, and very slow.
fn flushed(number: f32) -> f32 {
    if number.abs() < 1e-15 { 0.0 } else { number }
}
