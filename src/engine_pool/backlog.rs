//! All that the engine has been asked and has not yet answered.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError, atomic::Ordering},
};

use tokio::sync::Notify;

use super::{Cancel, Order, Progress, Work, queue::WorkQueue, work::Owner};
use crate::{
    bus::{Connector, Input},
    metrics::METRICS,
};

pub struct Backlog {
    queue: Mutex<Queue>,
    work_arrived: Notify,
    answers: Connector,
}

#[derive(Default)]
struct Queue {
    waiting: WorkQueue,
    running: HashMap<Owner, Cancel>,
}

impl Queue {
    fn cancel(&mut self, owner: Owner) {
        self.waiting.remove(owner);
        if let Some(cancel) = self.running.remove(&owner) {
            cancel.store(true, Ordering::Relaxed);
        }
    }

    fn take(&mut self) -> Option<(Work, Cancel)> {
        let work = self.waiting.pop()?;
        let cancel = Cancel::default();
        self.running.insert(work.owner(), cancel.clone());
        Some((work, cancel))
    }
}

impl Backlog {
    pub fn new(answers: Connector) -> Backlog {
        Backlog { queue: Mutex::default(), work_arrived: Notify::new(), answers }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Follows every change. Whoever takes work wakes the next, if there is more.
    fn changed(&self, queue: &Queue) {
        let waiting = queue.waiting.len();
        METRICS.engine_backlog.set(waiting as i64);
        if waiting > 0 {
            self.work_arrived.notify_one();
        }
    }

    pub fn order(&self, order: Order) {
        let mut queue = self.queue();
        match order {
            Order::Cancel(room) => queue.cancel(Owner::Room(room)),
            Order::Abandon(asker) => queue.cancel(Owner::Asker(asker)),
            Order::Analyze(task) => {
                queue.cancel(Owner::Asker(task.asker));
                queue.waiting.push(Work::Task(task));
            }
            Order::Think(job) => {
                queue.cancel(Owner::Room(job.room));
                queue.waiting.push(Work::Job(job, 0));
            }
        }
        self.changed(&queue);
    }

    /// Waits for the most pressing work.
    pub async fn take(&self) -> (Work, Cancel) {
        loop {
            {
                let mut queue = self.queue();
                if let Some(taken) = queue.take() {
                    self.changed(&queue);
                    return taken;
                }
            }
            self.work_arrived.notified().await;
        }
    }

    pub fn report_no_workers(&self) {
        self.answers.send(Input::NoEngine);
    }

    pub fn finish(&self, progress: Progress, cancel: &Cancel) {
        // Under the lock, so that cancelled work cannot remove the entry of its successor.
        let mut queue = self.queue();
        if cancel.load(Ordering::Relaxed) {
            return;
        }
        match progress {
            Progress::Job(job, engine_move) => {
                queue.running.remove(&Owner::Room(job.room));
                self.answers.send(Input::EngineMove(job.room, job.rev, engine_move));
            }
            Progress::Task(task, finding) => {
                let (asker, request) = (task.asker, task.request);
                queue.running.remove(&Owner::Asker(asker));
                if !finding.is_last() {
                    queue.waiting.push(Work::Task(task));
                }
                self.answers.send(Input::Analyzed(asker, request, finding));
            }
        }
        self.changed(&queue);
    }
}
