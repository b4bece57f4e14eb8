//! Several threads on one position. All search the same tree, and help each other through the table.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::{Root, Search, Shared};
use crate::{Analysis, Limits, limits::Budget};

/// A thread with fewer would mostly repeat what the others do.
const LEAST_NODES_A_THREAD: u64 = 50_000;

/// More threads than cores, or than the nodes can feed, would only take from the leader.
fn useful_threads(limits: &Limits) -> usize {
    let fed = limits.nodes.and_then(|nodes| usize::try_from(nodes / LEAST_NODES_A_THREAD).ok());
    match limits.threads.map_or(1, NonZero::get).min(fed.unwrap_or(usize::MAX)) {
        0 | 1 => 1,
        wanted => {
            let cores = thread::available_parallelism().map_or(usize::MAX, NonZero::get);
            wanted.min(cores).min(Limits::MOST_THREADS)
        }
    }
}

/// Stops the helpers when the leader is done, even if it panics.
struct Dismissal(Arc<AtomicBool>);

impl Drop for Dismissal {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Shared<'_> {
    /// Does the work on this thread, with as many helpers as the limits allow. The answer and its
    /// proof are the leader's alone.
    pub fn lead(
        self,
        limits: &Limits,
        mut budget: Budget,
        work: impl FnOnce(&mut Search) -> Analysis,
    ) -> Analysis {
        let threads = useful_threads(limits);
        budget.share_nodes(threads);
        thread::scope(|scope| {
            let dismissal = Dismissal(Arc::default());
            let start = |number| {
                let budget = budget.cancelled_by(dismissal.0.clone());
                let help = move || {
                    let mut search = Search::new(self, budget);
                    search.deepen(Root { skips_depths: number % 2 == 1, ..Root::default() });
                    search.budget.nodes()
                };
                // Where the system has no thread to spare, the others go on without it.
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (1..threads).filter_map(start).collect();
            let mut analysis = work(&mut Search::new(self, budget));
            drop(dismissal);
            for helper in helpers {
                analysis.nodes +=
                    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
            analysis
        })
    }
}
