use std::{
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
};

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Connections that have not logged in yet, in all.
const MAX_STRANGERS: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_connections: usize,
    /// Zero for no limit.
    pub max_per_address: usize,
}

/// Counts sockets until they log in, and screens and streams after that.
pub struct Admission {
    max_per_address: usize,
    strangers: Arc<Semaphore>,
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
        Admission {
            max_per_address: if limits.max_per_address == 0 {
                usize::MAX
            } else {
                limits.max_per_address
            },
            strangers: Arc::new(Semaphore::new(MAX_STRANGERS)),
            places: Arc::new(Semaphore::new(limits.max_connections.min(Semaphore::MAX_PERMITS))),
            by_address: Arc::default(),
        }
    }

    pub fn greet(&self) -> Option<OwnedSemaphorePermit> {
        self.strangers.clone().try_acquire_owned().ok()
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
