//! How russh is set up.

use std::time::Duration;

use russh::{SshId, keys::PrivateKey, server::Config};

use super::handler::methods;

/// What a client may send ahead on one channel. russh grants more only as the channel is read.
const WINDOW_BYTES: u32 = 32 << 10;
/// A full queue stops the whole connection. Every window adjustment takes a place in it, and they
/// pile up while a stream works through requests that it has read ahead.
const CHANNEL_QUEUE: usize = 1024;
const KEEPALIVES_MISSED: usize = 3;

pub fn config(key: PrivateKey, keepalive: Duration) -> Config {
    let mut config = Config::default();
    config.server_id =
        SshId::Standard(concat!("SSH-2.0-gomoku_", env!("CARGO_PKG_VERSION")).into());
    config.methods = methods();
    config.keys = vec![key];
    // There is no secret to guess, so a delay would only slow honest logins.
    config.auth_rejection_time = Duration::ZERO;
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.keepalive_interval = Some(keepalive);
    config.keepalive_max = KEEPALIVES_MISSED;
    // Answered keepalives count as activity. This ends a peer that blocks our writes.
    config.inactivity_timeout = Some(keepalive * (KEEPALIVES_MISSED as u32 + 3));
    config.window_size = WINDOW_BYTES;
    config.channel_buffer_size = CHANNEL_QUEUE;
    config
}
