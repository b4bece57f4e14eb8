//! Training the engine on its own games.

mod batch;
mod files;
pub mod gate;
mod manifest;
pub mod openings;
pub mod paired_games;
mod progress;
mod record;
mod resumable_file;
pub mod rounds;
pub mod self_play;
pub mod train;
pub mod tune;

pub use batch::{Batch, Generator, SearchOptions};
