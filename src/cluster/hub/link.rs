//! One gateway, for one epoch.

use std::{sync::Arc, time::Duration};

use async_nats::Subject;
use tokio::time::Instant;

use super::audiences::Audiences;
use crate::{
    bus::Delivery,
    cluster::{
        frame::{self, Down, Epoch},
        line::{Encoded, Line},
    },
    protocol::{ConnectionId, KeyId, LobbyView},
};

/// To the lobby a connection is its link's number, and then its gateway's own number for it.
const OWN_BITS: u32 = 36;

pub fn join(link: u64, own: ConnectionId) -> ConnectionId {
    ConnectionId(link << OWN_BITS | split(own).1.0)
}

pub fn split(connection: ConnectionId) -> (u64, ConnectionId) {
    (connection.0 >> OWN_BITS, ConnectionId(connection.0 % (1 << OWN_BITS)))
}

pub struct Link {
    pub gateway: u64,
    pub subject: Subject,
    pub host_key: Option<KeyId>,
    pub epoch: Epoch,
    /// The gateway has taken up the epoch.
    pub greeted: bool,
    pub began: Instant,
    /// When the latest segment that it has confirmed was sent, from then.
    pub echo: Duration,
    /// The heartbeats for which it has held up the clocks, less those for which it has not.
    pub missed: u32,
    pub line: Line,
    pub audiences: Audiences,
    listing: Arc<LobbyView>,
}

impl Link {
    pub fn new(gateway: u64, host_key: Option<KeyId>) -> Link {
        Link {
            gateway,
            subject: frame::gateway_subject(gateway),
            host_key,
            epoch: Epoch(rand::random()),
            greeted: false,
            began: Instant::now(),
            echo: Duration::ZERO,
            missed: 0,
            line: Line::default(),
            audiences: Audiences::default(),
            listing: Arc::default(),
        }
    }

    pub fn silence(&self) -> Duration {
        self.began.elapsed().saturating_sub(self.echo)
    }

    pub fn send(&mut self, message: &Down) {
        self.line.push(&Encoded::new(message));
    }

    /// Its connections are numbered as the gateway knows them.
    pub fn deliver(&mut self, mut delivery: Delivery) {
        if let Some(listing) =
            delivery.listing_mut().map(std::mem::take).filter(|it| !Arc::ptr_eq(it, &self.listing))
        {
            self.listing = listing.clone();
            self.send(&Down::Listing(listing));
        }
        match delivery {
            Delivery::Subscribe(connection, topic) => {
                self.audiences.subscribe(connection, Some(topic))
            }
            Delivery::Close(connection) => self.audiences.remove(connection),
            _ => {}
        }
        self.send(&Down::Deliver(delivery));
    }
}
