//! The network that judges positions and moves.
//!
//! Each line through a point picks a row of numbers by its [`pattern`]. A point's four rows are
//! added and clipped, and the results are pooled over the board. One hidden layer turns the pool
//! into the score, and into a gaze. A move's appeal is the gaze times the numbers at its point.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod baked;
mod evaluator;
mod lanes;
pub mod layout;
pub mod pattern;
mod view;

pub use baked::Networks;
pub use evaluator::Evaluator;

/// The score at which the odds of winning are e to one.
pub const SCORE_SCALE: i32 = 200;
/// The appeal that makes a move e times as likely to be best.
pub const APPEAL_SCALE: i32 = 64;

#[cfg(test)]
mod tests;
