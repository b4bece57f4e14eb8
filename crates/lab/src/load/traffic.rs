//! A tally of what some connections receive.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use anyhow::ensure;
use tokio::time::{Instant, sleep};

const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Traffic {
    bytes: AtomicU64,
    closed: AtomicU64,
}

impl Traffic {
    pub fn record_bytes(&self, count: usize) {
        self.bytes.fetch_add(count as u64, Relaxed);
    }

    pub fn record_close(&self) {
        self.closed.fetch_add(1, Relaxed);
    }

    /// Terminal output so far, without SSH's framing. Fails once a connection has closed, since
    /// a server that sheds its clients would look cheap.
    pub fn bytes(&self) -> anyhow::Result<u64> {
        let closed = self.closed.load(Relaxed);
        ensure!(closed == 0, "the server closed {closed} of the connections");
        Ok(self.bytes.load(Relaxed))
    }

    /// Waits until the total is above `bytes`.
    pub async fn grown_past(&self, bytes: u64) -> anyhow::Result<()> {
        let started = Instant::now();
        while self.bytes()? <= bytes {
            ensure!(started.elapsed() < PATIENCE, "no output in {PATIENCE:?}");
            sleep(POLL).await;
        }
        Ok(())
    }

    /// Waits until nothing has arrived for `quiet`, and returns the total.
    pub async fn settled(&self, quiet: Duration) -> anyhow::Result<u64> {
        let started = Instant::now();
        loop {
            let before = self.bytes()?;
            sleep(quiet).await;
            if self.bytes()? == before {
                return Ok(before);
            }
            ensure!(started.elapsed() < PATIENCE, "output never paused for {quiet:?}");
        }
    }
}
