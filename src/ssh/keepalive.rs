//! Detects connections that have died without closing.

use std::{pin::pin, time::Duration};

use russh::server::Handle;
use tokio::time::{sleep, timeout};

const INTERVALS_TO_ANSWER: usize = 3;

/// Probes a client that has logged in, and returns when it no longer answers.
pub async fn until_unresponsive(client: &Handle, interval: Duration) {
    'probing: loop {
        sleep(interval).await;
        // The handle cannot send a keepalive. A client refuses this instead (RFC 4254, 7.1).
        let mut refusal = pin!(client.cancel_forward_tcpip(String::new(), 0));
        // One interval at a time, so that a stall of this process uses up only one.
        for _ in 0..INTERVALS_TO_ANSWER {
            if timeout(interval, &mut refusal).await.is_ok() {
                continue 'probing;
            }
        }
        return;
    }
}
