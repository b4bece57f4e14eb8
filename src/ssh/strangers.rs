use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tokio_util::sync::CancellationToken;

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
    by_arrival: BTreeMap<u64, (IpAddr, CancellationToken)>,
    by_address: HashMap<IpAddr, BTreeSet<u64>>,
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

    pub fn add(&self, address: IpAddr) -> Stranger<'_> {
        let mut waiting = self.waiting();
        let crowded_address =
            waiting.by_address.get(&address).filter(|theirs| theirs.len() >= self.max_per_address);
        let oldest_of_all =
            waiting.by_arrival.keys().next().filter(|_| waiting.by_arrival.len() >= self.max);
        if let Some(&oldest) = crowded_address.and_then(BTreeSet::first).or(oldest_of_all) {
            waiting.remove(oldest);
        }
        waiting.arrivals += 1;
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
