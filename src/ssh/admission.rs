//! Limits on sessions and connections, in all and for each address.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::pending_connections::{PendingConnection, PendingConnections};
use crate::{api::ReplyBudget, metrics::METRICS, protocol::Address};

/// An address may have this many pending connections, however low its limit on sessions.
const MIN_PENDING_PER_ADDRESS: usize = 32;
/// The reserve is a few slots beyond the limits, and this fraction of them. It is for players who
/// return to a game.
const RESERVE_DIVISOR: usize = 20;
const MIN_RESERVE: usize = 16;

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

/// A connection holds one slot for each session that it runs. With none it is pending.
pub struct Admission {
    pub pending: PendingConnections,
    slots: SlotPool,
    reserve: SlotPool,
}

struct SlotPool {
    free: Arc<Semaphore>,
    max_per_address: usize,
    by_address: Arc<DashMap<Address, AddressUsage>>,
}

/// What one address is using.
struct AddressUsage {
    slots: usize,
    budget: ReplyBudget,
}

/// The right to run one session: a screen, a stream or a command.
pub struct Slot {
    /// It is from the reserve.
    pub overflow: bool,
    pub budget: ReplyBudget,
    _permit: OwnedSemaphorePermit,
    address: Address,
    by_address: Arc<DashMap<Address, AddressUsage>>,
}

impl Limits {
    fn reserve(slots: usize) -> usize {
        MIN_RESERVE + slots / RESERVE_DIVISOR
    }

    pub fn max_sockets(&self) -> usize {
        self.max_connections
            .saturating_add(Limits::reserve(self.max_connections))
            .saturating_add(self.max_pending)
    }
}

impl SlotPool {
    fn new(count: usize, max_per_address: usize) -> SlotPool {
        SlotPool {
            free: Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS))),
            max_per_address,
            by_address: Arc::default(),
        }
    }

    fn take(&self, address: Address, overflow: bool) -> Option<Slot> {
        let permit = self.free.clone().try_acquire_owned().ok()?;
        let budget = || ReplyBudget::new(self.max_per_address < usize::MAX);
        let mut usage = self
            .by_address
            .entry(address)
            .or_insert_with(|| AddressUsage { slots: 0, budget: budget() });
        (usage.slots < self.max_per_address).then(|| {
            usage.slots += 1;
            METRICS.sessions.inc();
            let (budget, by_address) = (usage.budget.clone(), self.by_address.clone());
            Slot { overflow, budget, _permit: permit, address, by_address }
        })
    }
}

impl Admission {
    pub fn new(limits: Limits) -> Admission {
        let per_address =
            if limits.max_per_address == 0 { usize::MAX } else { limits.max_per_address };
        // russh lets every connection, logged in or not, hold a packet of 256 KiB.
        let pending_per_address = (per_address / 4 * 3).max(MIN_PENDING_PER_ADDRESS);
        Admission {
            pending: PendingConnections::new(limits.max_pending, pending_per_address),
            slots: SlotPool::new(limits.max_connections, per_address),
            reserve: SlotPool::new(
                Limits::reserve(limits.max_connections),
                Limits::reserve(per_address),
            ),
        }
    }

    pub fn add_pending(&self, address: Address) -> PendingConnection<'_> {
        self.pending.add(address)
    }

    pub fn admit(&self, address: Address) -> Option<Slot> {
        self.slots.take(address, false).or_else(|| self.reserve.take(address, true))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        METRICS.sessions.dec();
        self.by_address.remove_if_mut(&self.address, |_, usage| {
            usage.slots -= 1;
            usage.slots == 0
        });
    }
}
