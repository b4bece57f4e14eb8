use std::sync::Arc;

use gomoku_engine::Engine;
use tokio::task::JoinSet;

use super::{EngineThread, JobQueue};

#[derive(Clone, Copy, Debug)]
pub struct Workers {
    pub count: usize,
    /// The size of each worker's transposition table, in bytes.
    pub memory: usize,
}

impl Workers {
    pub const ONE: Workers = Workers { count: 1, memory: Engine::DEFAULT_MEMORY };
}

/// The workers that run a queue's jobs in this process. Dropping it stops them.
pub struct Pool {
    _workers: JoinSet<()>,
}

impl Pool {
    pub fn start(workers: Workers, queue: &Arc<JobQueue>) -> Pool {
        let worker = |_| run_worker(queue.clone(), EngineThread::start(workers.memory));
        Pool { _workers: (0..workers.count.max(1)).map(worker).collect() }
    }
}

async fn run_worker(queue: Arc<JobQueue>, mut engine: EngineThread) {
    loop {
        let (job, cancel) = queue.take().await;
        let Some(result) = engine.run(job, cancel.clone()).await else { return };
        queue.finish(result, &cancel);
    }
}
