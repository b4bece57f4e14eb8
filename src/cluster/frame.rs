//! How a message is encoded: a header that identifies the build, and then a value in postcard.

use std::{fmt, sync::LazyLock, time::Duration};

use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};

use crate::rate_limit::{Rate, SharedRateLimiter};

/// From `build.rs`. Processes whose hashes differ do not talk.
const BUILD_HASH: u64 = match u64::from_str_radix(env!("CLUSTER_BUILD_HASH"), 16) {
    Ok(hash) => hash,
    Err(_) => panic!("the build hash is not hexadecimal"),
};
/// Comes before the hash. Earlier releases have a small number here, so they refuse these messages too.
const HASH_FOLLOWS: [u8; 2] = [0xff; 2];
/// NATS's default limit.
pub const MAX_BYTES: usize = 1 << 20;
const ERROR_LOG_RATE: Rate = Rate { burst: 1, interval: Duration::from_secs(10) };

pub fn append(message: &impl Serialize, bytes: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(message, bytes).expect("every message has a form in postcard")
}

pub fn encode(message: &impl Serialize) -> Bytes {
    append(message, [&HASH_FOLLOWS[..], &BUILD_HASH.to_be_bytes()].concat()).into()
}

#[derive(Debug, PartialEq)]
enum Version {
    Number(u16),
    Hash(u64),
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Version::Number(number) => write!(f, "{number}"),
            Version::Hash(hash) => write!(f, "{hash:016x}"),
        }
    }
}

fn split_header(bytes: &[u8]) -> Option<(Version, &[u8])> {
    match bytes.split_first_chunk()? {
        (&HASH_FOLLOWS, rest) => rest
            .split_first_chunk()
            .map(|(hash, body)| (Version::Hash(u64::from_be_bytes(*hash)), body)),
        (number, body) => Some((Version::Number(u16::from_be_bytes(*number)), body)),
    }
}

/// Logs why, if it cannot be read.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    static ERROR_LOG: LazyLock<SharedRateLimiter> =
        LazyLock::new(|| SharedRateLimiter::new(ERROR_LOG_RATE));
    let ((theirs, body), ours) = (split_header(bytes)?, Version::Hash(BUILD_HASH));
    let message = (theirs == ours).then(|| postcard::from_bytes(body).ok()).flatten();
    if message.is_none() && ERROR_LOG.allows() {
        tracing::error!(%theirs, %ours, "cannot read a message; all parts must run the same version");
    }
    message
}
