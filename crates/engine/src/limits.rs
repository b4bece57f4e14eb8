use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// Reasons to stop thinking early. By default there are none, and the level bounds the work.
///
/// ```
/// let mut limits = gomoku_engine::Limits::default();
/// limits.time = Some(std::time::Duration::from_millis(50));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The longest to think about one move.
    pub time: Option<Duration>,
    /// Set this from another thread to get the best move so far.
    pub cancel: Option<Arc<AtomicBool>>,
}

/// The search ran out of nodes or time, or was cancelled.
pub(crate) struct Stopped;

/// What is left to spend on one move.
pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    started: Instant,
    nodes: u64,
}

impl<'a> Budget<'a> {
    const NODES_BETWEEN_POLLS: u64 = 64;

    pub fn new(limits: &'a Limits, started: Instant, nodes: u64) -> Self {
        Budget { limits, started, nodes: nodes.next_multiple_of(Self::NODES_BETWEEN_POLLS) }
    }

    pub fn spend_node(&mut self) -> Result<(), Stopped> {
        let poll = self.nodes.is_multiple_of(Self::NODES_BETWEEN_POLLS);
        if poll && (self.nodes == 0 || self.interrupted()) {
            return Err(Stopped);
        }
        self.nodes -= 1;
        Ok(())
    }

    fn interrupted(&self) -> bool {
        self.limits.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed))
            || self.limits.time.is_some_and(|time| self.started.elapsed() >= time)
    }
}
