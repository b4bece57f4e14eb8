//! Detects connections that have died without closing, and measures the lag of the others.

use std::{pin::pin, time::Duration};

use russh::server::Handle;
use tokio::time::{Instant, sleep, timeout};

use crate::bus::RoundTrip;

const INTERVALS_TO_ANSWER: usize = 3;
/// Soon enough for the first timed move, and too late for a one-shot command.
const FIRST_PROBE: Duration = Duration::from_secs(2);

/// Probes a client that has logged in, and returns when it no longer answers.
pub async fn until_unresponsive(client: &Handle, interval: Duration, round_trip: &RoundTrip) {
    let mut pause = FIRST_PROBE.min(interval);
    'probing: loop {
        sleep(std::mem::replace(&mut pause, interval)).await;
        let sent = Instant::now();
        // The handle cannot send a keepalive. A client refuses this instead (RFC 4254, 7.1).
        let mut refusal = pin!(client.cancel_forward_tcpip(String::new(), 0));
        // One interval at a time, so that a stall of this process uses up only one.
        for _ in 0..INTERVALS_TO_ANSWER {
            if timeout(interval, &mut refusal).await.is_ok() {
                round_trip.record(sent.elapsed());
                continue 'probing;
            }
        }
        return;
    }
}
