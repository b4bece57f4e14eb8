//! One piece of work for an engine, and what comes of it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use gomoku_engine::{Engine, Level, Limits};
use serde::{Deserialize, Serialize};

use super::{Job, Task};
use crate::protocol::{Address, AnalysisResult, ConnectionId, EngineMove, Refusal, RoomId};

/// What the top level may take for a move, shared with those waiting down to the least. It
/// usually takes under half.
const MOST_TIME: Duration = Duration::from_millis(1500);
const LEAST_TIME: Duration = Duration::from_millis(500);
const SHARES_OF_TIME_LEFT: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Room(RoomId),
    Asker(ConnectionId),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Work {
    /// With the number that wait behind it.
    Job(Box<Job>, usize),
    Task(Box<Task>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Progress {
    /// `None` if the engine failed.
    Job(Box<Job>, Option<EngineMove>),
    Task(Box<Task>, Box<AnalysisResult>),
}

impl Work {
    pub fn owner(&self) -> Owner {
        match self {
            Work::Job(job, _) => Owner::Room(job.room),
            Work::Task(task) => Owner::Asker(task.asker),
        }
    }

    pub fn address(&self) -> Option<Address> {
        match self {
            Work::Job(job, _) => job.address,
            Work::Task(task) => task.address,
        }
    }

    /// Does all of a job, or one step of a task. A fault in the engine costs one answer, and not the worker.
    pub fn advance(self, engine: &mut Engine, mut limits: Limits) -> Progress {
        match self {
            Work::Job(job, waiting) => {
                limits.time = time_for(&job, waiting);
                let engine_move = guarded(engine, |engine| think(engine, &job, &limits));
                Progress::Job(job, engine_move.flatten())
            }
            Work::Task(mut task) => {
                let finding = guarded(engine, |engine| task.step(engine, limits));
                Progress::Task(
                    task,
                    Box::new(finding.unwrap_or(AnalysisResult::Refused(Refusal::EngineBusy))),
                )
            }
        }
    }
}

fn guarded<T>(engine: &mut Engine, work: impl FnOnce(&mut Engine) -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(|| work(engine))).inspect_err(|_| engine.forget()).ok()
}

/// The levels below the top stop by themselves, so that a busy server does not weaken them.
fn time_for(job: &Job, waiting: usize) -> Option<Duration> {
    let in_turn = (MOST_TIME / (1 + waiting as u32)).max(LEAST_TIME);
    let by_clock = job.time_left.map_or(Duration::MAX, |left| left / SHARES_OF_TIME_LEFT);
    (job.level == Level::MAX).then_some(in_turn.min(by_clock))
}

fn think(engine: &mut Engine, job: &Job, limits: &Limits) -> Option<EngineMove> {
    let (started, seat, mut game) = (Instant::now(), job.game.turn()?, job.game.clone());
    let action = engine.choose(&game, job.level, job.seed, limits)?;
    game.act(action).ok()?;
    Some(EngineMove {
        action,
        takes_a_draw: engine.accepts_draw(&game, seat),
        took: started.elapsed(),
    })
}
