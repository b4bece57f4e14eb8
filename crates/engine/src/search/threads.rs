//! Parallel search (lazy SMP): all threads search the same tree, and share the table.

use std::{
    num::NonZero,
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::{RootOptions, Search, Shared};
use crate::limits::{Budget, Limits};

/// A thread with fewer would mostly repeat what the others do.
const MIN_NODES_PER_THREAD: u64 = 50_000;

/// More threads than cores, or than the node limit can keep busy, would only slow the main one.
fn useful_threads(limits: &Limits) -> usize {
    let by_nodes =
        limits.nodes.and_then(|nodes| usize::try_from(nodes / MIN_NODES_PER_THREAD).ok());
    match limits.threads.map_or(1, NonZero::get).min(by_nodes.unwrap_or(usize::MAX)) {
        0 | 1 => 1,
        wanted => {
            let cores = thread::available_parallelism().map_or(usize::MAX, NonZero::get);
            wanted.min(cores).min(Limits::MOST_THREADS)
        }
    }
}

/// Stops the helpers when the main thread is done, even if it panics.
struct StopGuard(Arc<AtomicBool>);

impl Drop for StopGuard {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Shared<'_> {
    /// Does the work on this thread, with as many helpers as the limits allow. The answer and its
    /// proof come from this thread alone. Also returns the nodes that the helpers searched.
    pub fn search_in_parallel<T>(
        self,
        limits: &Limits,
        mut budget: Budget,
        work: impl FnOnce(&mut Search) -> T,
    ) -> (T, u64) {
        let threads = useful_threads(limits);
        budget.share_nodes(threads);
        thread::scope(|scope| {
            let stop_guard = StopGuard(Arc::default());
            let start = |number| {
                let budget = budget.cancelled_by(stop_guard.0.clone());
                let help = move || {
                    let mut search = Search::new(self, budget);
                    search.deepen(RootOptions {
                        skips_depths: number % 2 == 1,
                        ..RootOptions::default()
                    });
                    search.budget.nodes()
                };
                // Where the system has no thread to spare, the others go on without it.
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (1..threads).filter_map(start).collect();
            let answer = work(&mut Search::new(self, budget));
            drop(stop_guard);
            let nodes = helpers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
            (answer, nodes.sum())
        })
    }
}
