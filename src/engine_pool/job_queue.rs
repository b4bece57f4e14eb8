//! The engine's waiting and running jobs.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError, atomic::Ordering},
};

use tokio::sync::Notify;

use super::{AnalysisJob, CancelFlag, Job, JobResult, MoveJob, job::JobKey, scheduler::Scheduler};
use crate::{
    bus::{Connector, Input},
    metrics::METRICS,
    protocol::{ConnectionId, RoomId},
};

#[derive(Debug)]
pub enum EngineCommand {
    /// Replaces the room's earlier job.
    Move(Box<MoveJob>),
    CancelMove(RoomId),
    /// Replaces the connection's earlier job.
    Analyze(Box<AnalysisJob>),
    CancelAnalysis(ConnectionId),
}

pub struct JobQueue {
    state: Mutex<State>,
    job_arrived: Notify,
    lobby: Connector,
}

#[derive(Default)]
struct State {
    waiting: Scheduler,
    running: HashMap<JobKey, CancelFlag>,
}

impl State {
    fn cancel(&mut self, key: JobKey) {
        self.waiting.remove(key);
        if let Some(cancel) = self.running.remove(&key) {
            cancel.store(true, Ordering::Relaxed);
        }
    }

    fn take(&mut self) -> Option<(Job, CancelFlag)> {
        let job = self.waiting.pop()?;
        let cancel = CancelFlag::default();
        self.running.insert(job.key(), cancel.clone());
        Some((job, cancel))
    }
}

impl JobQueue {
    pub fn new(lobby: Connector) -> JobQueue {
        JobQueue { state: Mutex::default(), job_arrived: Notify::new(), lobby }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Called after every change. A worker that takes a job wakes the next, if there are more.
    fn changed(&self, state: &State) {
        let waiting = state.waiting.len();
        METRICS.engine_backlog.set(waiting as i64);
        if waiting > 0 {
            self.job_arrived.notify_one();
        }
    }

    pub fn submit(&self, command: EngineCommand) {
        let mut state = self.state();
        match command {
            EngineCommand::CancelMove(room) => state.cancel(JobKey::Room(room)),
            EngineCommand::CancelAnalysis(connection) => {
                state.cancel(JobKey::Connection(connection))
            }
            EngineCommand::Analyze(job) => {
                state.cancel(JobKey::Connection(job.connection));
                state.waiting.push(Job::Analysis(job));
            }
            EngineCommand::Move(job) => {
                state.cancel(JobKey::Room(job.room));
                state.waiting.push(Job::Move(job, 0));
            }
        }
        self.changed(&state);
    }

    /// Waits for the next job.
    pub async fn take(&self) -> (Job, CancelFlag) {
        loop {
            {
                let mut state = self.state();
                if let Some(taken) = state.take() {
                    self.changed(&state);
                    return taken;
                }
            }
            self.job_arrived.notified().await;
        }
    }

    pub fn report_no_workers(&self) {
        self.lobby.send(Input::NoEngine);
    }

    pub fn finish(&self, result: JobResult, cancel: &CancelFlag) {
        // Under the lock, so that a cancelled job cannot remove the entry of its successor.
        let mut state = self.state();
        if cancel.load(Ordering::Relaxed) {
            return;
        }
        match result {
            JobResult::Move(job, engine_move) => {
                state.running.remove(&JobKey::Room(job.room));
                self.lobby.send(Input::EngineMove(job.room, job.rev, engine_move));
            }
            JobResult::Analysis(job, result) => {
                let (connection, request) = (job.connection, job.request);
                state.running.remove(&JobKey::Connection(connection));
                if !result.is_last() {
                    state.waiting.push(Job::Analysis(job));
                }
                self.lobby.send(Input::Analyzed(connection, request, result));
            }
        }
        self.changed(&state);
    }
}
