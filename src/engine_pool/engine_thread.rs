//! One long-lived thread with one engine for all games.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc,
};

use gomoku_engine::{Engine, Limits};
use tokio::sync::oneshot;

use super::{Job, JobResult};
use crate::platform;

/// Setting it ends a search early.
pub type CancelFlag = Arc<AtomicBool>;

/// The thread runs at a low priority, so it shares no lock with the rest. Dropping this ends it.
pub struct EngineThread {
    jobs: mpsc::Sender<(Job, CancelFlag, oneshot::Sender<JobResult>)>,
    current_cancel: CancelFlag,
}

impl EngineThread {
    pub fn start(memory: usize) -> EngineThread {
        let (jobs, queue) = mpsc::channel::<(Job, CancelFlag, oneshot::Sender<JobResult>)>();
        tokio::task::spawn_blocking(move || {
            platform::lower_thread_priority();
            let mut engine = Engine::with_memory(memory);
            for (job, cancel, result_sender) in queue {
                let mut limits = Limits::default();
                limits.cancel = Some(cancel);
                result_sender.send(job.run(&mut engine, limits)).ok();
            }
        });
        EngineThread { jobs, current_cancel: CancelFlag::default() }
    }

    /// `None` if the thread has gone.
    pub async fn run(&mut self, job: Job, cancel: CancelFlag) -> Option<JobResult> {
        let (result_sender, result) = oneshot::channel();
        self.current_cancel = cancel.clone();
        self.jobs.send((job, cancel, result_sender)).ok()?;
        result.await.ok()
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.current_cancel.store(true, Ordering::Relaxed);
    }
}
