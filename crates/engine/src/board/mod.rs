//! The position as the search sees it: lines, their shapes, and the threats that they add up to.

mod cell;
mod fouls;
mod grid;
mod lines;
mod shape;
mod tables;
mod tactics;
mod threat;

pub use cell::{Cell, CellSet};
pub use grid::Grid;
pub use lines::{Line, Lines};
pub use shape::{Shape, Shapes};
pub use tables::{PerVariant, shape_table};
pub use tactics::Verdict;
pub use threat::{Threat, ThreatCounts};

#[cfg(test)]
pub mod tests;
