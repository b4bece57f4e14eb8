//! The subjects and messages that cross NATS.

use std::{sync::Arc, time::Duration};

use async_nats::Subject;
use serde::{Deserialize, Serialize};

use super::reliable::Segment;
use crate::{
    bus::Delivery,
    engine_pool::JobResult,
    protocol::{Command, ConnectionId, KeyId, LobbyView, Moment, RequestId, Visitor},
};

pub const HEARTBEAT: Duration = Duration::from_millis(100);

pub const LOBBY: Subject = Subject::from_static("gomoku.lobby");
/// Where each lobby announces itself.
pub const CLAIMS: Subject = Subject::from_static("gomoku.claims");
/// Where a lobby that is starting asks the gateways whose database they serve.
pub const DATABASE: Subject = Subject::from_static("gomoku.database");
pub const JOBS: Subject = Subject::from_static("gomoku.engine.jobs");
/// Where a worker says that it has joined the queue for jobs.
pub const IDLE: Subject = Subject::from_static("gomoku.engine.idle");

pub fn gateway_subject(gateway: u64) -> Subject {
    format!("gomoku.gateway.{gateway:x}").into()
}

/// A random number for one connection between a gateway and the lobby. It changes when either
/// restarts, or when the lobby drops the gateway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Epoch(pub u64);

#[derive(Serialize, Deserialize)]
pub enum ToLobby {
    /// Asks for an epoch.
    Hello {
        gateway: u64,
        host_key: Option<KeyId>,
    },
    /// `echo` is the latest `stamp` received, so that the lobby notices a fault in either direction.
    Segment {
        gateway: u64,
        epoch: Epoch,
        echo: Duration,
        segment: Segment,
    },
    Goodbye {
        gateway: u64,
    },
}

/// It is sent after the id of the lobby's database.
#[derive(Serialize, Deserialize)]
pub enum ToGateway {
    /// `stamp` is the age of the epoch.
    Segment { epoch: Epoch, stamp: Duration, clock: (Moment, Duration), segment: Segment },
    /// The lobby knows nothing of this epoch, or of its connections.
    Unknown(Epoch),
}

/// What a gateway's reliable channel carries to the lobby.
#[derive(Serialize, Deserialize)]
pub enum Upstream {
    Connect(ConnectionId, Visitor),
    Request(ConnectionId, RequestId, Command),
    Disconnect(ConnectionId),
}

/// What it carries back.
#[derive(Serialize, Deserialize)]
pub enum Downstream {
    /// The lists are large, so each is sent once. Later deliveries carry an empty one in its place.
    Listing(Arc<LobbyView>),
    Deliver(Delivery),
}

/// What an engine worker says of the job that it has taken.
#[derive(Serialize, Deserialize)]
pub enum WorkerReport {
    /// Any message to this subject cancels the job.
    Working(String),
    Done(JobResult),
}
