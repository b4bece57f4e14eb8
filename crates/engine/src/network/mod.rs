//! The neural network that scores positions (the value) and moves (the policy).
//!
//! Each line through a point picks a row of numbers by its [`pattern`]. A point's four rows are
//! added and clipped, and the results are pooled over the board. A hidden layer turns the pool
//! into the policy head and, with a second layer, into the score. A move's policy is the dot product of that head and
//! the numbers at its point: the logarithm of how likely the move is to be best.

mod accumulator;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
mod evaluator;
pub mod layout;
#[cfg(target_arch = "aarch64")]
mod neon;
pub mod pattern;
mod simd;
mod weights;

pub use backend::prefetch;
pub use evaluator::Evaluator;
pub use weights::Networks;

/// The score at which the odds of winning are e to one.
pub const SCORE_SCALE: i32 = 200;
/// The difference in policy that makes a move e times as likely to be best.
pub const POLICY_SCALE: i32 = 64;

#[cfg(test)]
mod tests;
