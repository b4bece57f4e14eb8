//! What crosses NATS: a version, and then a value in postcard.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use async_nats::Subject;
use bytes::Bytes;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::reliable::Segment;
use crate::{
    bus::Delivery,
    engine_pool::JobResult,
    protocol::{Command, ConnectionId, KeyId, LobbyView, Moment, RequestId, Visitor},
    rate_limit::{Rate, SharedRateLimiter},
};

/// Rises with every change to a type that crosses. Processes that differ in it do not talk.
const VERSION: u16 = 2;
/// NATS's default limit.
pub const MAX_BYTES: usize = 1 << 20;
const ERROR_LOG_RATE: Rate = Rate { burst: 1, interval: Duration::from_secs(10) };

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

pub fn append(message: &impl Serialize, bytes: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(message, bytes).expect("every message has a form in postcard")
}

pub fn encode(message: &impl Serialize) -> Bytes {
    append(message, VERSION.to_be_bytes().into()).into()
}

/// Logs why, if it cannot be read.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    static ERROR_LOG: LazyLock<SharedRateLimiter> =
        LazyLock::new(|| SharedRateLimiter::new(ERROR_LOG_RATE));
    let (version, rest) = bytes.split_first_chunk()?;
    let theirs = u16::from_be_bytes(*version);
    let message = (theirs == VERSION).then(|| postcard::from_bytes(rest).ok()).flatten();
    if message.is_none() && ERROR_LOG.allows() {
        tracing::error!(
            theirs,
            ours = VERSION,
            "cannot read a message; all parts must run the same version"
        );
    }
    message
}
