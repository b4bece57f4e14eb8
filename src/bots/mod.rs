//! The bounded pool in which the computer thinks.

mod pool;

use gomoku_engine::Level;
use gomoku_rules::Game;

pub use pool::Pool;

use crate::protocol::{Moment, Revision, RoomId};

/// One position to answer. A room has at most one, so the rooms' limit bounds the queue.
#[derive(Clone, Debug)]
pub struct Job {
    pub room: RoomId,
    pub rev: Revision,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    /// When the computer would lose on time.
    pub deadline: Option<Moment>,
}

#[derive(Debug)]
pub enum Order {
    /// Replaces the room's earlier job.
    Think(Box<Job>),
    Cancel(RoomId),
}
