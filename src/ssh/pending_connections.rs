use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tokio_util::sync::CancellationToken;

use crate::{metrics::METRICS, protocol::Address};

/// Connections with no session. When there are too many the oldest is dropped, not the newest,
/// so that idle sockets cannot keep a player out.
pub struct PendingConnections {
    max: usize,
    max_per_address: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    arrivals: u64,
    by_arrival: BTreeMap<u64, (Address, CancellationToken)>,
    by_address: HashMap<Address, BTreeSet<u64>>,
}

pub struct PendingConnection<'a> {
    all: &'a PendingConnections,
    arrival: u64,
    pub evicted: CancellationToken,
}

impl State {
    fn remove(&mut self, arrival: u64) {
        let Some((address, evicted)) = self.by_arrival.remove(&arrival) else { return };
        evicted.cancel();
        METRICS.pending_connections.dec();
        if self
            .by_address
            .get_mut(&address)
            .is_some_and(|theirs| theirs.remove(&arrival) && theirs.is_empty())
        {
            self.by_address.remove(&address);
        }
    }
}

impl PendingConnections {
    pub fn new(max: usize, max_per_address: usize) -> PendingConnections {
        PendingConnections { max, max_per_address, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For when the process has no descriptor left.
    pub fn drop_oldest(&self, count: usize) {
        let mut state = self.state();
        let oldest: Vec<_> = state.by_arrival.keys().take(count).copied().collect();
        oldest.into_iter().for_each(|arrival| state.remove(arrival));
    }

    pub fn add(&self, address: Address) -> PendingConnection<'_> {
        let mut state = self.state();
        let full_address =
            state.by_address.get(&address).filter(|theirs| theirs.len() >= self.max_per_address);
        let oldest_of_all =
            state.by_arrival.keys().next().filter(|_| state.by_arrival.len() >= self.max);
        if let Some(&oldest) = full_address.and_then(BTreeSet::first).or(oldest_of_all) {
            state.remove(oldest);
        }
        state.arrivals += 1;
        METRICS.pending_connections.inc();
        let (arrival, evicted) = (state.arrivals, CancellationToken::new());
        state.by_arrival.insert(arrival, (address, evicted.clone()));
        state.by_address.entry(address).or_default().insert(arrival);
        PendingConnection { all: self, arrival, evicted }
    }
}

impl Drop for PendingConnection<'_> {
    fn drop(&mut self) {
        self.all.state().remove(self.arrival);
    }
}
