use std::{
    collections::{HashMap, VecDeque},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use gomoku_engine::{Engine, Level, Limits};

use super::{Job, Order, Task, queue::FairQueue};
use crate::protocol::{ConnectionId, Finding, Inlet, Input, Refusal, RoomId, Thought};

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
    /// Served in turn, and only while no game waits.
    tasks: VecDeque<Box<Task>>,
    running: HashMap<Owner, Arc<AtomicBool>>,
    stopped: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    Room(RoomId),
    Asker(ConnectionId),
}

enum Work {
    /// With the number that wait behind it.
    Job(Box<Job>, usize),
    Task(Box<Task>),
}

impl Work {
    fn owner(&self) -> Owner {
        match self {
            Work::Job(job, _) => Owner::Room(job.room),
            Work::Task(task) => Owner::Asker(task.asker),
        }
    }

    /// Does all of a job, or one step of a task.
    fn advance(&mut self, engine: &mut Engine, mut limits: Limits) -> Input {
        match self {
            Work::Job(job, waiting) => {
                limits.time = time_for(job, *waiting);
                let thought = guarded(engine, |engine| think(engine, job, &limits));
                Input::Thought(job.room, job.rev, thought.flatten())
            }
            Work::Task(task) => {
                let finding = guarded(engine, |engine| task.step(engine, limits));
                let finding = finding.unwrap_or(Finding::Refused(Refusal::EngineBusy));
                Input::Studied(task.asker, task.number, Box::new(finding))
            }
        }
    }
}

/// A fault in the engine costs one answer, and not the worker.
fn guarded<T>(engine: &mut Engine, work: impl FnOnce(&mut Engine) -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(|| work(engine))).inspect_err(|_| *engine = Engine::new()).ok()
}

impl Queue {
    fn cancel(&mut self, owner: Owner) {
        match owner {
            Owner::Room(room) => self.waiting.remove(room),
            Owner::Asker(asker) => self.tasks.retain(|task| task.asker != asker),
        }
        if let Some(cancel) = self.running.remove(&owner) {
            cancel.store(true, Ordering::Relaxed);
        }
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Blocks for the next piece of work; `None` once stopped.
    fn take(&self) -> Option<(Work, Arc<AtomicBool>)> {
        let idle =
            |queue: &mut Queue| queue.waiting.len() + queue.tasks.len() == 0 && !queue.stopped;
        let mut queue = self
            .work_arrived
            .wait_while(self.queue(), idle)
            .unwrap_or_else(PoisonError::into_inner);
        let work = match queue.waiting.pop() {
            Some(job) => Work::Job(job, queue.waiting.len()),
            None => Work::Task(queue.tasks.pop_front()?),
        };
        let cancel = Arc::new(AtomicBool::new(false));
        queue.running.insert(work.owner(), cancel.clone());
        Some((work, cancel))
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
            Order::Cancel(room) => queue.cancel(Owner::Room(room)),
            Order::Abandon(asker) => queue.cancel(Owner::Asker(asker)),
            Order::Study(task) => {
                queue.cancel(Owner::Asker(task.asker));
                queue.tasks.push_back(task);
                self.shared.work_arrived.notify_one();
            }
            Order::Think(job) => {
                queue.cancel(Owner::Room(job.room));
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
        queue.tasks.clear();
        queue.running.values().for_each(|cancel| cancel.store(true, Ordering::Relaxed));
        self.shared.work_arrived.notify_all();
    }
}

fn work(shared: &Shared, inlet: &Inlet) {
    lower_priority();
    let mut engine = Engine::new();
    while let Some((mut work, cancel)) = shared.take() {
        let mut limits = Limits::default();
        limits.cancel = Some(cancel.clone());
        let answer = work.advance(&mut engine, limits);
        // Under the lock, so that cancelled work cannot remove the entry of its successor.
        let mut queue = shared.queue();
        if cancel.load(Ordering::Relaxed) {
            continue;
        }
        queue.running.remove(&work.owner());
        if let (Work::Task(task), Input::Studied(.., finding)) = (work, &answer)
            && !finding.is_last()
        {
            queue.tasks.push_back(task);
        }
        inlet.send(answer);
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
