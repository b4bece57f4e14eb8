//! Self-clocked fair queueing: everyone gets the same share of time, so a quick piece of work does
//! not wait behind many slow ones.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
};

/// When a piece would be done if all shared the time equally, and then its order of arrival.
type Place = (u64, u64);

/// Each key stands in it once, with the cost of its next piece of work.
pub struct FairQueue<K> {
    order: BTreeMap<Place, (K, u64)>,
    places: HashMap<K, Place>,
    served: u64,
    arrivals: u64,
}

impl<K> Default for FairQueue<K> {
    fn default() -> Self {
        FairQueue { order: BTreeMap::new(), places: HashMap::new(), served: 0, arrivals: 0 }
    }
}

impl<K: Copy + Eq + Hash> FairQueue<K> {
    pub fn len(&self) -> usize {
        self.order.len()
    }

    /// A key that is waiting already keeps the credit for its wait.
    pub fn set(&mut self, key: K, cost: u64) {
        self.arrivals += 1;
        let (start, arrival) = self.take(key).unwrap_or((self.served, self.arrivals));
        self.places.insert(key, (start + cost, arrival));
        self.order.insert((start + cost, arrival), (key, cost));
    }

    pub fn remove(&mut self, key: K) {
        self.take(key);
    }

    /// Returns when it began to wait, and its order of arrival.
    fn take(&mut self, key: K) -> Option<(u64, u64)> {
        let (due, arrival) = self.places.remove(&key)?;
        let (_, cost) = self.order.remove(&(due, arrival))?;
        Some((due - cost, arrival))
    }

    pub fn next_cost(&self) -> Option<u64> {
        self.order.values().next().map(|&(_, cost)| cost)
    }

    pub fn pop(&mut self) -> Option<K> {
        let ((due, _), (key, cost)) = self.order.pop_first()?;
        // By its share only, or a crowd of equal pieces would keep a newcomer behind them all.
        let share = cost.div_ceil(self.order.len() as u64 + 1);
        self.served = due.clamp(self.served, self.served + share);
        self.places.remove(&key);
        Some(key)
    }
}
