//! Self-clocked fair queueing: every key gets the same share of time, so a quick job does not
//! wait behind many slow ones.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
};

/// When a job would finish if all shared the time equally, and then its order of arrival.
type Rank = (u64, u64);

/// Holds each key once, with the cost of its next job.
pub struct FairQueue<K> {
    order: BTreeMap<Rank, (K, u64)>,
    ranks: HashMap<K, Rank>,
    served: u64,
    arrivals: u64,
}

impl<K> Default for FairQueue<K> {
    fn default() -> Self {
        FairQueue { order: BTreeMap::new(), ranks: HashMap::new(), served: 0, arrivals: 0 }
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
        self.ranks.insert(key, (start + cost, arrival));
        self.order.insert((start + cost, arrival), (key, cost));
    }

    pub fn remove(&mut self, key: K) {
        self.take(key);
    }

    /// Returns when it began to wait, and its order of arrival.
    fn take(&mut self, key: K) -> Option<(u64, u64)> {
        let (due, arrival) = self.ranks.remove(&key)?;
        let (_, cost) = self.order.remove(&(due, arrival))?;
        Some((due - cost, arrival))
    }

    pub fn next_cost(&self) -> Option<u64> {
        self.order.values().next().map(|&(_, cost)| cost)
    }

    pub fn pop(&mut self) -> Option<K> {
        let ((due, _), (key, cost)) = self.order.pop_first()?;
        // Advance by its share only, or many equal jobs would keep a new one behind them all.
        let share = cost.div_ceil(self.order.len() as u64 + 1);
        self.served = due.clamp(self.served, self.served + share);
        self.ranks.remove(&key);
        Some(key)
    }
}
