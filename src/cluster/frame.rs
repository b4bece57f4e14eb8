//! How a message is encoded: a version, and then a value in postcard.

use std::{sync::LazyLock, time::Duration};

use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};

use crate::rate_limit::{Rate, SharedRateLimiter};

/// Rises with every change to a type that crosses. Processes that differ in it do not talk.
const VERSION: u16 = 2;
/// NATS's default limit.
pub const MAX_BYTES: usize = 1 << 20;
const ERROR_LOG_RATE: Rate = Rate { burst: 1, interval: Duration::from_secs(10) };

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
