use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::strangers::{Stranger, Strangers};
use crate::{api::ReplyBudget, metrics::METRICS, protocol::Address};

/// However low the limit on an address's places, this many of its connections may wait for one.
const MIN_STRANGERS_PER_ADDRESS: usize = 32;
/// Beyond the limits there are this share more places, and a few, for players returning to a game.
const PARTS_IN_RESERVE: usize = 20;
const LEAST_RESERVE: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_connections: usize,
    /// Zero for no limit.
    pub max_per_address: usize,
    pub max_pending: usize,
    /// To log in and start a session.
    pub login_deadline: Duration,
    pub keepalive: Duration,
}

/// A connection either holds places, one for each screen or stream, or is a stranger.
pub struct Admission {
    pub strangers: Strangers,
    places: Places,
    reserve: Places,
}

struct Places {
    free: Arc<Semaphore>,
    max_per_address: usize,
    by_address: Arc<DashMap<Address, Share>>,
}

/// What one address holds.
struct Share {
    places: usize,
    budget: ReplyBudget,
}

/// One admitted screen or stream.
pub struct Place {
    /// It is from the reserve.
    pub overflow: bool,
    pub budget: ReplyBudget,
    _permit: OwnedSemaphorePermit,
    address: Address,
    by_address: Arc<DashMap<Address, Share>>,
}

impl Limits {
    fn reserve(places: usize) -> usize {
        LEAST_RESERVE + places / PARTS_IN_RESERVE
    }

    pub fn most_sockets(&self) -> usize {
        self.max_connections
            .saturating_add(Limits::reserve(self.max_connections))
            .saturating_add(self.max_pending)
    }
}

impl Places {
    fn new(count: usize, max_per_address: usize) -> Places {
        Places {
            free: Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS))),
            max_per_address,
            by_address: Arc::default(),
        }
    }

    fn take(&self, address: Address, overflow: bool) -> Option<Place> {
        let permit = self.free.clone().try_acquire_owned().ok()?;
        let budget = || ReplyBudget::new(self.max_per_address < usize::MAX);
        let mut share =
            self.by_address.entry(address).or_insert_with(|| Share { places: 0, budget: budget() });
        (share.places < self.max_per_address).then(|| {
            share.places += 1;
            METRICS.sessions.inc();
            let (budget, by_address) = (share.budget.clone(), self.by_address.clone());
            Place { overflow, budget, _permit: permit, address, by_address }
        })
    }
}

impl Admission {
    pub fn new(limits: Limits) -> Admission {
        let each = if limits.max_per_address == 0 { usize::MAX } else { limits.max_per_address };
        // russh lets every connection, logged in or not, hold a packet of 256 KiB.
        let pending_each = (each / 4 * 3).max(MIN_STRANGERS_PER_ADDRESS);
        Admission {
            strangers: Strangers::new(limits.max_pending, pending_each),
            places: Places::new(limits.max_connections, each),
            reserve: Places::new(Limits::reserve(limits.max_connections), Limits::reserve(each)),
        }
    }

    pub fn greet(&self, address: Address) -> Stranger<'_> {
        self.strangers.add(address)
    }

    pub fn admit(&self, address: Address) -> Option<Place> {
        self.places.take(address, false).or_else(|| self.reserve.take(address, true))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        METRICS.sessions.dec();
        self.by_address.remove_if_mut(&self.address, |_, share| {
            share.places -= 1;
            share.places == 0
        });
    }
}
