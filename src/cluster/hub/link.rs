//! The lobby's state for one gateway, for one epoch.

use std::{sync::Arc, time::Duration};

use async_nats::Subject;
use tokio::time::Instant;

use super::subscriptions::Subscriptions;
use crate::{
    bus::Delivery,
    cluster::{
        messages::{Downstream, Epoch, gateway_subject},
        reliable::{Encoded, ReliableChannel},
    },
    protocol::{ConnectionId, KeyId, LobbyView},
};

/// The lobby's id for a connection is the link's number, followed by the gateway's own id for it.
const LOCAL_ID_BITS: u32 = 36;

pub fn global_id(link: u64, local: ConnectionId) -> ConnectionId {
    ConnectionId(link << LOCAL_ID_BITS | split_id(local).1.0)
}

pub fn split_id(connection: ConnectionId) -> (u64, ConnectionId) {
    (connection.0 >> LOCAL_ID_BITS, ConnectionId(connection.0 % (1 << LOCAL_ID_BITS)))
}

pub struct Link {
    pub gateway: u64,
    pub subject: Subject,
    pub host_key: Option<KeyId>,
    pub epoch: Epoch,
    /// The gateway has sent a segment in this epoch.
    pub established: bool,
    pub started: Instant,
    /// When the latest segment that it has echoed was sent, counted from `started`.
    pub echo: Duration,
    /// As the lobby has been told.
    pub reachable: bool,
    /// Rises at each heartbeat for which it is silent, and falls at each other.
    pub missed: u32,
    pub channel: ReliableChannel,
    pub subscriptions: Subscriptions,
    listing: Arc<LobbyView>,
}

impl Link {
    pub fn new(gateway: u64, host_key: Option<KeyId>) -> Link {
        Link {
            gateway,
            subject: gateway_subject(gateway),
            host_key,
            epoch: Epoch(rand::random()),
            established: false,
            started: Instant::now(),
            echo: Duration::ZERO,
            reachable: true,
            missed: 0,
            channel: ReliableChannel::default(),
            subscriptions: Subscriptions::default(),
            listing: Arc::default(),
        }
    }

    pub fn unacknowledged_for(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.echo)
    }

    pub fn send(&mut self, message: &Downstream) {
        self.channel.push(&Encoded::new(message));
    }

    /// The delivery has the gateway's own connection ids.
    pub fn deliver(&mut self, mut delivery: Delivery) {
        if let Some(listing) =
            delivery.listing_mut().map(std::mem::take).filter(|it| !Arc::ptr_eq(it, &self.listing))
        {
            self.listing = listing.clone();
            self.send(&Downstream::Listing(listing));
        }
        match delivery {
            Delivery::Subscribe(connection, topic) => {
                self.subscriptions.subscribe(connection, Some(topic))
            }
            Delivery::Close(connection) => self.subscriptions.remove(connection),
            _ => {}
        }
        self.send(&Downstream::Deliver(delivery));
    }
}
