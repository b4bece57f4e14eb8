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

/// The thread runs at a low priority, so it shares no lock with the rest. Dropping this ends it.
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
        // A third of an ordinary thread's share: screens come first, and games still go on when
        // other programs want every core.
        const NICENESS: i32 = 5;
        let thread = Some(rustix::thread::gettid());
        // It fails only if the process is already lower than this.
        rustix::process::setpriority_process(thread, NICENESS).ok();
    }
}
