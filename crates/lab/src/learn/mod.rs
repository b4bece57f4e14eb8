//! Teaching the engine from its own games.

mod batch;
pub mod contest;
mod files;
pub mod gate;
mod journal;
pub mod openings;
mod progress;
mod recipe;
mod record;
pub mod rounds;
pub mod self_play;
pub mod train;
pub mod tune;

pub use batch::{Batch, Bench, Effort};
