use std::{
    collections::HashMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use gomoku_engine::{Engine, Level, Limits};

use super::{Job, Order, queue::FairQueue};
use crate::protocol::{Inlet, Input, RoomId, Thought};

/// What the top level may take for a move, shared with those waiting down to the least. It
/// usually takes under half.
const MOST_TIME: Duration = Duration::from_millis(1500);
const LEAST_TIME: Duration = Duration::from_millis(500);
const SHARES_OF_TIME_LEFT: u32 = 10;

/// A few long-lived workers, each with one engine for all games. Dropping it stops them.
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
    waiting: FairQueue,
    running: HashMap<RoomId, Arc<AtomicBool>>,
    stopped: bool,
}

impl Queue {
    fn cancel(&mut self, room: RoomId) {
        self.waiting.remove(room);
        if let Some(cancel) = self.running.remove(&room) {
            cancel.store(true, Ordering::Relaxed);
        }
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Blocks for the next job, and says how many wait behind it; `None` once stopped.
    fn take(&self) -> Option<(Box<Job>, Arc<AtomicBool>, usize)> {
        let idle = |queue: &mut Queue| queue.waiting.len() == 0 && !queue.stopped;
        let mut queue = self
            .work_arrived
            .wait_while(self.queue(), idle)
            .unwrap_or_else(PoisonError::into_inner);
        let job = queue.waiting.pop()?;
        let cancel = Arc::new(AtomicBool::new(false));
        queue.running.insert(job.room, cancel.clone());
        Some((job, cancel, queue.waiting.len()))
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
                queue.waiting.push(job);
                self.shared.work_arrived.notify_one();
            }
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let mut queue = self.shared.queue();
        queue.stopped = true;
        queue.waiting = FairQueue::default();
        queue.running.values().for_each(|cancel| cancel.store(true, Ordering::Relaxed));
        self.shared.work_arrived.notify_all();
    }
}

fn work(shared: &Shared, inlet: &Inlet) {
    lower_priority();
    let mut engine = Engine::new();
    while let Some((job, cancel, waiting)) = shared.take() {
        let mut limits = Limits::default();
        limits.time = time_for(&job, waiting);
        limits.cancel = Some(cancel.clone());
        let think = AssertUnwindSafe(|| think(&mut engine, &job, &limits));
        let thought = catch_unwind(think).inspect_err(|_| engine = Engine::new()).ok().flatten();
        // Under the lock, so that a cancelled job cannot remove the entry of its successor.
        let mut queue = shared.queue();
        if !cancel.load(Ordering::Relaxed) {
            queue.running.remove(&job.room);
            inlet.send(Input::Thought(job.room, job.rev, thought));
        }
    }
}

/// The levels below the top stop by themselves, so that a busy server does not weaken them.
fn time_for(job: &Job, waiting: usize) -> Option<Duration> {
    let in_turn = (MOST_TIME / (1 + waiting as u32)).max(LEAST_TIME);
    let by_clock = job.time_left.map_or(Duration::MAX, |left| left / SHARES_OF_TIME_LEFT);
    (job.level == Level::MAX).then_some(in_turn.min(by_clock))
}

fn think(engine: &mut Engine, job: &Job, limits: &Limits) -> Option<Thought> {
    let (started, seat, mut game) = (Instant::now(), job.game.turn()?, job.game.clone());
    let action = engine.choose(&game, job.level, job.seed, limits)?;
    game.act(action).ok()?;
    Some(Thought {
        action,
        takes_a_draw: engine.accepts_draw(&game, seat),
        took: started.elapsed(),
    })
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
