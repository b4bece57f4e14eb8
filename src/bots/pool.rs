use std::sync::Arc;

use gomoku_engine::Engine;
use tokio::task::JoinSet;

use super::{Backlog, Order, Thinker};
use crate::protocol::Inlet;

#[derive(Clone, Copy, Debug)]
pub struct Workers {
    pub count: usize,
    /// The bytes of each one's table.
    pub memory: usize,
}

impl Workers {
    pub const ONE: Workers = Workers { count: 1, memory: Engine::DEFAULT_MEMORY };
}

/// A backlog, and those who work through it. Dropping it stops them.
pub struct Pool {
    backlog: Arc<Backlog>,
    _workers: JoinSet<()>,
}

impl Pool {
    pub fn start(workers: Workers, inlet: Inlet) -> Pool {
        let backlog = Arc::new(Backlog::new(inlet));
        let work = |_| work_through(backlog.clone(), Thinker::start(workers.memory));
        Pool { _workers: (0..workers.count.max(1)).map(work).collect(), backlog }
    }

    pub fn order(&self, order: Order) {
        self.backlog.order(order);
    }
}

async fn work_through(backlog: Arc<Backlog>, mut thinker: Thinker) {
    loop {
        let (work, cancel) = backlog.take().await;
        let Some(progress) = thinker.advance(work, cancel.clone()).await else { return };
        backlog.finish(progress, &cancel);
    }
}
