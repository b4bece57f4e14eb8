//! One long-lived thread with one engine for all games.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc,
};

use gomoku_engine::{Engine, Limits};
use tokio::sync::oneshot;

use super::{Progress, Work};

/// Set, to have a search end early.
pub type Cancel = Arc<AtomicBool>;

/// The thread runs at the lowest priority, so it shares no lock with the rest. Dropping this ends it.
pub struct Thinker {
    inbox: mpsc::Sender<(Work, Cancel, oneshot::Sender<Progress>)>,
    latest: Cancel,
}

impl Thinker {
    pub fn start(memory: usize) -> Thinker {
        let (inbox, queue) = mpsc::channel::<(Work, Cancel, oneshot::Sender<Progress>)>();
        tokio::task::spawn_blocking(move || {
            lower_priority();
            let mut engine = Engine::with_memory(memory);
            for (work, cancel, answer) in queue {
                let mut limits = Limits::default();
                limits.cancel = Some(cancel);
                answer.send(work.advance(&mut engine, limits)).ok();
            }
        });
        Thinker { inbox, latest: Cancel::default() }
    }

    /// `None` if the thread has gone.
    pub async fn advance(&mut self, work: Work, cancel: Cancel) -> Option<Progress> {
        let (answer, answered) = oneshot::channel();
        self.latest = cancel.clone();
        self.inbox.send((work, cancel, answer)).ok()?;
        answered.await.ok()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.latest.store(true, Ordering::Relaxed);
    }
}

/// Only Linux keeps a priority for each thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    {
        use thread_priority::{
            NormalThreadSchedulePolicy::Idle, ThreadPriority, ThreadSchedulePolicy,
            set_thread_priority_and_policy, thread_native_id,
        };
        const NICENESS: i32 = 19;
        // Niceness alone is not enough: the scheduler takes the core for busy, and queues the others on one.
        if let Err(error) = set_thread_priority_and_policy(
            thread_native_id(),
            ThreadPriority::Min,
            ThreadSchedulePolicy::Normal(Idle),
        ) {
            tracing::warn!(?error, "the engine may slow other games on a busy server");
        }
        if let Err(error) =
            rustix::process::setpriority_process(Some(rustix::thread::gettid()), NICENESS)
        {
            tracing::warn!(%error, "the engine runs at normal priority");
        }
    }
}
