//! The settings and state that all of a listener's connections share.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use ipnet::IpNet;
use russh::keys::PrivateKey;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    admission::{Admission, Limits},
    transport,
};
use crate::{
    bus::Connector,
    key_lists::KeyFiles,
    protocol::KeyId,
    rate_limit::{Rate, SharedRateLimiter},
};

/// For warnings that any client can cause.
const WARNING_RATE: Rate = Rate { burst: 5, interval: Duration::from_secs(10) };

pub struct ListenerConfig {
    pub key: PrivateKey,
    pub limits: Limits,
    /// What follows `ssh` to get here.
    pub destination: String,
    pub trusted_proxies: Vec<IpNet>,
    /// Set if only listed keys get in.
    pub key_files: Option<KeyFiles>,
}

pub struct ListenerState {
    pub config: Arc<russh::server::Config>,
    pub admission: Admission,
    pub connector: Connector,
    pub login_deadline: Duration,
    pub keepalive: Duration,
    pub trusted_proxies: Vec<IpNet>,
    key_files: Option<Mutex<KeyFiles>>,
    pub warnings: SharedRateLimiter,
    /// What follows `ssh` to get here.
    pub destination: Arc<str>,
    /// The tasks that have a terminal to restore.
    pub sessions: TaskTracker,
    pub connections: TaskTracker,
    /// Drops every connection.
    pub disconnect_all: CancellationToken,
}

impl ListenerState {
    pub fn new(
        ListenerConfig { key, limits, destination, trusted_proxies, key_files }: ListenerConfig,
        connector: Connector,
    ) -> Arc<ListenerState> {
        Arc::new(ListenerState {
            config: Arc::new(transport::config(key)),
            admission: Admission::new(limits),
            connector,
            destination: destination.into(),
            login_deadline: limits.login_deadline,
            keepalive: limits.keepalive,
            trusted_proxies,
            key_files: key_files.map(Mutex::new),
            warnings: SharedRateLimiter::new(WARNING_RATE),
            sessions: TaskTracker::new(),
            connections: TaskTracker::new(),
            disconnect_all: CancellationToken::new(),
        })
    }

    /// The lobby decides. Refusing a key here only makes a client with several try its next.
    pub fn accepts_key(&self, key: Option<KeyId>) -> bool {
        self.key_files.as_ref().is_none_or(|key_files| {
            let mut key_files = key_files.lock().unwrap_or_else(PoisonError::into_inner);
            key_files.refresh();
            let listed = key_files.lists.has(key);
            if !listed && self.warnings.allows() {
                tracing::info!(
                    key = key.map(tracing::field::display),
                    "a key that is not listed was offered"
                );
            }
            listed
        })
    }

    pub fn refuses_keys(&self) -> bool {
        self.key_files.is_some()
    }
}
