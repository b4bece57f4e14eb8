//! The bounded pool in which the computer thinks.

mod pool;
mod queue;

use std::time::Duration;

use gomoku_engine::Level;
use gomoku_rules::Game;

pub use pool::Pool;

use crate::protocol::{Revision, RoomId};

/// One position to answer. A room has at most one, so the rooms' limit bounds the queue.
#[derive(Clone, Debug)]
pub struct Job {
    pub room: RoomId,
    pub rev: Revision,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    /// On the computer's clock, which does not run while the job waits.
    pub time_left: Option<Duration>,
}

#[derive(Debug)]
pub enum Order {
    /// Replaces the room's earlier job.
    Think(Box<Job>),
    Cancel(RoomId),
}
