use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tokio_util::sync::CancellationToken;

use crate::{metrics::METRICS, protocol::Address};

/// Connections that run nothing. Where there are too many the oldest is dropped, not the newest,
/// so that sockets which sit silent cannot keep a player out.
pub struct Strangers {
    max: usize,
    max_per_address: usize,
    waiting: Mutex<Waiting>,
}

#[derive(Default)]
struct Waiting {
    arrivals: u64,
    by_arrival: BTreeMap<u64, (Address, CancellationToken)>,
    by_address: HashMap<Address, BTreeSet<u64>>,
}

pub struct Stranger<'a> {
    among: &'a Strangers,
    arrival: u64,
    pub displaced: CancellationToken,
}

impl Waiting {
    fn remove(&mut self, arrival: u64) {
        let Some((address, displaced)) = self.by_arrival.remove(&arrival) else { return };
        displaced.cancel();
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

impl Strangers {
    pub fn new(max: usize, max_per_address: usize) -> Strangers {
        Strangers { max, max_per_address, waiting: Mutex::default() }
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For when the process has no descriptor left.
    pub fn drop_oldest(&self, count: usize) {
        let mut waiting = self.waiting();
        let oldest: Vec<_> = waiting.by_arrival.keys().take(count).copied().collect();
        oldest.into_iter().for_each(|arrival| waiting.remove(arrival));
    }

    pub fn add(&self, address: Address) -> Stranger<'_> {
        let mut waiting = self.waiting();
        let crowded_address =
            waiting.by_address.get(&address).filter(|theirs| theirs.len() >= self.max_per_address);
        let oldest_of_all =
            waiting.by_arrival.keys().next().filter(|_| waiting.by_arrival.len() >= self.max);
        if let Some(&oldest) = crowded_address.and_then(BTreeSet::first).or(oldest_of_all) {
            waiting.remove(oldest);
        }
        waiting.arrivals += 1;
        METRICS.pending_connections.inc();
        let (arrival, displaced) = (waiting.arrivals, CancellationToken::new());
        waiting.by_arrival.insert(arrival, (address, displaced.clone()));
        waiting.by_address.entry(address).or_default().insert(arrival);
        Stranger { among: self, arrival, displaced }
    }
}

impl Drop for Stranger<'_> {
    fn drop(&mut self) {
        self.among.waiting().remove(self.arrival);
    }
}
