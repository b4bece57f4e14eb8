//! The server's insides, for the project's own tools. This is not a stable interface.

pub mod fuzz;
pub mod pairings;
pub mod players;
pub mod reviews;

pub use crate::{
    bridge::{Cell, Reply},
    lines::{Line, Lines},
    protocol::Theme,
    puzzles::PuzzleEntry,
};
