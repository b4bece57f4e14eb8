//! Jobs for the engine, and their results.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use super::AnalysisJob;
use crate::protocol::{
    Address, AnalysisResult, ConnectionId, EngineMove, Refusal, Revision, RoomId,
};

const FIRST_SLOW_LEVEL: Level = Level::new(8).unwrap();
/// A slow level's time for a move. It is divided among the waiting jobs, down to the minimum. A
/// search usually takes under half of it.
const MAX_MOVE_TIME: Duration = Duration::from_millis(1500);
const MIN_MOVE_TIME: Duration = Duration::from_millis(500);
const CLOCK_DIVISOR: u32 = 10;

/// A move for the computer. A room has at most one, so the limit on rooms bounds the queue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveJob {
    pub room: RoomId,
    /// The player's address, whose share of the workers the job uses.
    pub address: Option<Address>,
    pub rev: Revision,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    /// On the computer's clock, which does not run while the job waits.
    pub time_left: Option<Duration>,
    /// Set for exhibition games, where no person is waiting for the move.
    pub can_wait: bool,
}

/// There is at most one job for each key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum JobKey {
    Room(RoomId),
    Connection(ConnectionId),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    /// With the number of jobs waiting behind it.
    Move(Box<MoveJob>, usize),
    Analysis(Box<AnalysisJob>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum JobResult {
    /// `None` if the engine failed.
    Move(Box<MoveJob>, Option<EngineMove>),
    Analysis(Box<AnalysisJob>, Box<AnalysisResult>),
}

impl Job {
    pub fn key(&self) -> JobKey {
        match self {
            Job::Move(job, _) => JobKey::Room(job.room),
            Job::Analysis(job) => JobKey::Connection(job.connection),
        }
    }

    pub fn address(&self) -> Option<Address> {
        match self {
            Job::Move(job, _) => job.address,
            Job::Analysis(job) => job.address,
        }
    }

    /// Chooses a move, or runs one step of an analysis. A panic in the engine fails only this job.
    pub fn run(self, engine: &mut Engine, mut limits: Limits) -> JobResult {
        match self {
            Job::Move(job, waiting) => {
                limits.time = time_limit(&job, waiting);
                let engine_move = catch_panic(engine, |engine| choose_move(engine, &job, &limits));
                JobResult::Move(job, engine_move.flatten())
            }
            Job::Analysis(mut job) => {
                let result = catch_panic(engine, |engine| job.step(engine, limits));
                JobResult::Analysis(
                    job,
                    Box::new(result.unwrap_or(AnalysisResult::Refused(Refusal::EngineBusy))),
                )
            }
        }
    }
}

fn catch_panic<T>(engine: &mut Engine, f: impl FnOnce(&mut Engine) -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(|| f(engine))).inspect_err(|_| engine.forget()).ok()
}

/// The quick levels have none, so that a busy server does not weaken them.
fn time_limit(job: &MoveJob, waiting: usize) -> Option<Duration> {
    let by_load = (MAX_MOVE_TIME / (1 + waiting as u32)).max(MIN_MOVE_TIME);
    let by_clock = job.time_left.map_or(Duration::MAX, |left| left / CLOCK_DIVISOR);
    (job.level >= FIRST_SLOW_LEVEL).then_some(by_load.min(by_clock))
}

fn choose_move(engine: &mut Engine, job: &MoveJob, limits: &Limits) -> Option<EngineMove> {
    let (started, seat, mut game) = (Instant::now(), job.game.turn()?, job.game.clone());
    let action = engine.choose(&game, job.level, job.seed, limits)?;
    game.act(action).ok()?;
    Some(EngineMove {
        action,
        takes_a_draw: engine.accepts_draw(&game, seat),
        took: started.elapsed(),
    })
}
