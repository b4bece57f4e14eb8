use std::{
    collections::{HashMap, VecDeque},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use gomoku_engine::{Engine, Limits};

use super::{Job, Order};
use crate::protocol::{Inlet, Input, RoomId};

const MAX_THINKING_TIME: Duration = Duration::from_secs(3);
const SHARES_OF_TIME_LEFT: u32 = 20;

/// A few long-lived workers that take jobs in order. Dropping it stops them.
pub struct Pool {
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    work_arrived: Condvar,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Box<Job>>,
    running: HashMap<RoomId, Arc<AtomicBool>>,
    stopped: bool,
}

impl Queue {
    fn cancel(&mut self, room: RoomId) {
        self.waiting.retain(|job| job.room != room);
        if let Some(cancel) = self.running.remove(&room) {
            cancel.store(true, Ordering::Relaxed);
        }
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Blocks for the next job; `None` once stopped.
    fn take(&self) -> Option<(Box<Job>, Arc<AtomicBool>)> {
        let idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.stopped;
        let mut queue = self
            .work_arrived
            .wait_while(self.queue(), idle)
            .unwrap_or_else(PoisonError::into_inner);
        let job = queue.waiting.pop_front()?;
        let cancel = Arc::new(AtomicBool::new(false));
        queue.running.insert(job.room, cancel.clone());
        Some((job, cancel))
    }
}

impl Pool {
    pub fn start(workers: usize, inlet: Inlet) -> Pool {
        let shared = Arc::new(Shared::default());
        for _ in 0..workers.max(1) {
            let (shared, inlet) = (shared.clone(), inlet.clone());
            tokio::task::spawn_blocking(move || work(&shared, &inlet));
        }
        Pool { shared }
    }

    pub fn order(&self, order: Order) {
        let mut queue = self.shared.queue();
        match order {
            Order::Cancel(room) => queue.cancel(room),
            Order::Think(job) => {
                queue.cancel(job.room);
                queue.waiting.push_back(job);
                self.shared.work_arrived.notify_one();
            }
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let mut queue = self.shared.queue();
        queue.stopped = true;
        queue.waiting.clear();
        queue.running.values().for_each(|cancel| cancel.store(true, Ordering::Relaxed));
        self.shared.work_arrived.notify_all();
    }
}

fn work(shared: &Shared, inlet: &Inlet) {
    lower_priority();
    let mut engine = Engine::new();
    while let Some((job, cancel)) = shared.take() {
        let mut limits = Limits::default();
        let share =
            job.deadline.map(|deadline| deadline.since(inlet.clock().now()) / SHARES_OF_TIME_LEFT);
        limits.time = Some(share.map_or(MAX_THINKING_TIME, |share| share.min(MAX_THINKING_TIME)));
        limits.cancel = Some(cancel.clone());
        let choose = AssertUnwindSafe(|| engine.choose(&job.game, job.level, job.seed, &limits));
        let action = catch_unwind(choose).inspect_err(|_| engine = Engine::new()).ok().flatten();
        // Under the lock, so that a cancelled job cannot remove the entry of its successor.
        let mut queue = shared.queue();
        if !cancel.load(Ordering::Relaxed) {
            queue.running.remove(&job.room);
            inlet.send(Input::Thought(job.room, job.rev, action));
        }
    }
}

/// Only Linux keeps a priority for each thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    {
        const NICENESS: i32 = 19;
        if let Err(error) =
            rustix::process::setpriority_process(Some(rustix::thread::gettid()), NICENESS)
        {
            tracing::warn!(%error, "the engine runs at normal priority");
        }
    }
}
