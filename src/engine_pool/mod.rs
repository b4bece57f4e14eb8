//! Runs the engine on a fixed number of threads, for moves and for analysis.

mod analysis;
mod engine_thread;
mod explain;
mod fair_queue;
mod job;
mod job_queue;
mod judge;
mod pool;
mod review;
mod scheduler;

pub use analysis::{AnalysisJob, Steps};
pub use engine_thread::{CancelFlag, EngineThread};
pub use job::{Job, JobResult, MoveJob};
pub use job_queue::{EngineCommand, JobQueue};
pub use pool::{Pool, Workers};
pub use review::Reviewer;
