//! Puzzles from the engine's own games, and the check of a file of them.

mod check;
mod make;

pub use check::{Check, run as check};
pub use make::{Make, run as make};
