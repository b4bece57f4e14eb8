use std::{
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
};

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::strangers::{Stranger, Strangers};

/// However low the limits on places, this many connections may wait for one.
const MIN_STRANGERS: usize = 1024;
const MIN_STRANGERS_PER_ADDRESS: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_connections: usize,
    /// Zero for no limit.
    pub max_per_address: usize,
}

/// A connection either holds places, one for each screen or stream, or is a stranger.
pub struct Admission {
    max_per_address: usize,
    strangers: Strangers,
    places: Arc<Semaphore>,
    by_address: Arc<DashMap<IpAddr, usize>>,
}

/// One admitted screen or stream.
pub struct Place {
    _permit: OwnedSemaphorePermit,
    address: IpAddr,
    by_address: Arc<DashMap<IpAddr, usize>>,
}

/// A customer has a whole IPv6 /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Admission {
    pub fn new(limits: Limits) -> Admission {
        let max_per_address =
            if limits.max_per_address == 0 { usize::MAX } else { limits.max_per_address };
        Admission {
            max_per_address,
            strangers: Strangers::new(
                limits.max_connections.max(MIN_STRANGERS),
                max_per_address.max(MIN_STRANGERS_PER_ADDRESS),
            ),
            places: Arc::new(Semaphore::new(limits.max_connections.min(Semaphore::MAX_PERMITS))),
            by_address: Arc::default(),
        }
    }

    pub fn greet(&self, address: IpAddr) -> Stranger<'_> {
        self.strangers.add(network(address))
    }

    pub fn admit(&self, address: IpAddr) -> Option<Place> {
        let (permit, address) = (self.places.clone().try_acquire_owned().ok()?, network(address));
        let mut count = self.by_address.entry(address).or_default();
        (*count < self.max_per_address).then(|| {
            *count += 1;
            Place { _permit: permit, address, by_address: self.by_address.clone() }
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.by_address.remove_if_mut(&self.address, |_, count| {
            *count -= 1;
            *count == 0
        });
    }
}
