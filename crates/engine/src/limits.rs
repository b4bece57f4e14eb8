use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
    time::{Duration, Instant},
};

use crate::Progress;

/// Reasons to stop thinking early. By default there are none, and the level bounds the work.
///
/// ```
/// use gomoku_engine::{Engine, Limits};
/// use gomoku_rules::{Position, Variant};
///
/// let mut limits = Limits::default();
/// limits.nodes = Some(500);
/// let analysis = Engine::new().analyze(&Position::new(Variant::default()), &limits);
/// assert!(analysis.best.is_some() && analysis.nodes <= 500);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The longest to think about one move.
    pub time: Option<Duration>,
    /// The most positions to look at for one move.
    pub nodes: Option<u64>,
    /// The deepest search, in plies. Forcing lines are followed further, and the other limits and
    /// their defaults still hold.
    pub depth: Option<u32>,
    /// Set this from another thread to get the best move so far.
    pub cancel: Option<Arc<AtomicBool>>,
    /// Where to send news while it thinks.
    pub progress: Option<Sender<Progress>>,
    /// The threads for an analysis, or for a move at the top level; one by default. They share
    /// [`Limits::nodes`], and no more are used than there are cores or nodes to keep busy. With more
    /// than one, results vary from run to run.
    pub threads: Option<NonZero<usize>>,
}

impl Limits {
    /// More [`Limits::threads`] count as this many.
    pub const MOST_THREADS: usize = 64;

    pub(crate) fn is_unlimited(&self) -> bool {
        self.time.is_none() && self.nodes.is_none()
    }

    pub(crate) fn at_most(&self, nodes: u64) -> Limits {
        Limits { nodes: Some(self.nodes.map_or(nodes, |own| own.min(nodes))), ..self.clone() }
    }
}

/// The search ran out of nodes or time, or was cancelled.
#[derive(Debug)]
pub(crate) struct Stopped;

/// Where thinking must end.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    nodes: u64,
    time: Duration,
}

/// What has been spent on one move, and what may be.
pub(crate) struct Budget {
    started: Instant,
    nodes: u64,
    allowed: Allowance,
    depth: u32,
    next_poll: u64,
    cancel: Option<Arc<AtomicBool>>,
    pub progress: Option<Sender<Progress>>,
}

impl Budget {
    /// About a tenth of a millisecond.
    const NODES_BETWEEN_POLLS: u64 = 256;

    pub fn new(limits: &Limits) -> Budget {
        Budget {
            started: Instant::now(),
            nodes: 0,
            allowed: Allowance {
                nodes: limits.nodes.unwrap_or(u64::MAX),
                time: limits.time.unwrap_or(Duration::MAX),
            },
            depth: limits.depth.unwrap_or(u32::MAX),
            next_poll: 0,
            cancel: limits.cancel.clone(),
            progress: limits.progress.clone(),
        }
    }

    /// Leaves this thread its share of the nodes.
    pub fn share_nodes(&mut self, threads: usize) {
        self.allowed.nodes /= threads as u64;
    }

    /// The same allowance, for a helper thread that this flag stops.
    pub fn cancelled_by(&self, flag: Arc<AtomicBool>) -> Budget {
        Budget { cancel: Some(flag), progress: None, ..*self }
    }

    pub fn max_depth(&self) -> u32 {
        self.depth
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        let cancelled = self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed));
        if cancelled || self.nodes >= self.allowed.nodes || self.share_of_time_used() >= 1.0 {
            return Err(Stopped);
        }
        self.next_poll = self.allowed.nodes.min(self.nodes + Budget::NODES_BETWEEN_POLLS);
        Ok(())
    }

    pub fn share_of_time_used(&self) -> f32 {
        let (used, allowed) = (self.started.elapsed(), self.allowed.time);
        if used >= allowed { 1.0 } else { used.div_duration_f32(allowed) }
    }

    /// Allows only one part in `parts` of what is left, and no more than `nodes`. Returns what to
    /// [`restore`](Budget::restore).
    pub fn narrow(&mut self, parts: u32, nodes: u64) -> Allowance {
        let (whole, elapsed) = (self.allowed, self.started.elapsed());
        let share = whole.nodes.saturating_sub(self.nodes) / u64::from(parts);
        self.restore(Allowance {
            nodes: self.nodes + share.min(nodes),
            time: elapsed.saturating_add(whole.time.saturating_sub(elapsed) / parts),
        });
        whole
    }

    pub fn restore(&mut self, allowed: Allowance) {
        (self.allowed, self.next_poll) = (allowed, self.nodes);
    }
}
