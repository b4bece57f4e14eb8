//! The bounded pool in which the computer thinks.

mod backlog;
mod fair_queue;
mod pool;
mod queue;
mod remarks;
mod review;
mod task;
mod thinker;
mod work;

use std::time::Duration;

use gomoku_engine::Level;
use gomoku_rules::Game;

pub use backlog::Backlog;
pub use pool::{Pool, Workers};
pub use review::Reviewer;
use serde::{Deserialize, Serialize};
pub use task::{Steps, Task};
pub use thinker::{Cancel, Thinker};
pub use work::{Progress, Work};

use crate::protocol::{Address, ConnectionId, Revision, RoomId};

/// One position to answer. A room has at most one, so the rooms' limit bounds the queue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub room: RoomId,
    /// Its player's, whose share of the workers it uses.
    pub address: Option<Address>,
    pub rev: Revision,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    /// On the computer's clock, which does not run while the job waits.
    pub time_left: Option<Duration>,
    /// Nobody is playing: it is only for show.
    pub can_wait: bool,
}

#[derive(Debug)]
pub enum Order {
    /// Replaces the room's earlier job.
    Think(Box<Job>),
    Cancel(RoomId),
    /// Replaces its asker's earlier task.
    Analyze(Box<Task>),
    Abandon(ConnectionId),
}
