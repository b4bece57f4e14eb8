use std::sync::Arc;

use gomoku_engine::Engine;
use tokio::task::JoinSet;

use super::{Backlog, Thinker};

#[derive(Clone, Copy, Debug)]
pub struct Workers {
    pub count: usize,
    /// The bytes of each one's table.
    pub memory: usize,
}

impl Workers {
    pub const ONE: Workers = Workers { count: 1, memory: Engine::DEFAULT_MEMORY };
}

/// Those who work through a backlog. Dropping it stops them.
pub struct Pool {
    _workers: JoinSet<()>,
}

impl Pool {
    pub fn start(workers: Workers, backlog: &Arc<Backlog>) -> Pool {
        let work = |_| work_through(backlog.clone(), Thinker::start(workers.memory));
        Pool { _workers: (0..workers.count.max(1)).map(work).collect() }
    }
}

async fn work_through(backlog: Arc<Backlog>, mut thinker: Thinker) {
    loop {
        let (work, cancel) = backlog.take().await;
        let Some(progress) = thinker.advance(work, cancel.clone()).await else { return };
        backlog.finish(progress, &cancel);
    }
}
