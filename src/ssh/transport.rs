//! How russh is set up.

use std::time::Duration;

use russh::{MethodKind, MethodSet, SshId, cipher, kex, keys::PrivateKey, server::Config};

use super::host_key;

/// What a client may send ahead on one channel. russh grants more only as the channel is read.
const WINDOW_BYTES: u32 = 32 << 10;
/// A full queue stops the whole connection. Every window adjustment is an entry in it, and they
/// pile up while a stream works through requests that it has read ahead.
const CHANNEL_QUEUE: usize = 1024;
/// An agent offers its keys one at a time, and `--admit listed` refuses all but the listed one.
const MAX_KEYS_TRIED: usize = 100;
/// Beside russh's defaults, for clients that are held to FIPS algorithms. The larger fixed groups
/// are left out: group 18 would let any client use most of a second of CPU.
const MORE_KEY_EXCHANGES: [kex::Name; 4] =
    [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521, kex::DH_G16_SHA512];

pub fn methods() -> MethodSet {
    MethodSet::from(
        &[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..],
    )
}

pub fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id =
        SshId::Standard(concat!("SSH-2.0-gomoku_", env!("CARGO_PKG_VERSION")).into());
    config.methods = methods();
    config.keys = host_key::derive_ecdsa(&key).into_iter().chain([key]).collect();
    config.preferred.kex.to_mut().extend(MORE_KEY_EXCHANGES);
    config.preferred.cipher.to_mut().push(cipher::AES_128_GCM);
    config.max_auth_attempts = MAX_KEYS_TRIED;
    // There is no secret to guess, so a delay would only slow logins.
    config.auth_rejection_time = Duration::ZERO;
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    // russh would send keepalives during login, which OpenSSH takes for an error.
    (config.keepalive_interval, config.inactivity_timeout) = (None, None);
    config.window_size = WINDOW_BYTES;
    // More writes would be sent together, from a larger buffer that the connection then keeps.
    config.event_buffer_size = 1;
    config.channel_buffer_size = CHANNEL_QUEUE;
    config
}
