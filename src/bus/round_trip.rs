use std::{
    sync::{
        Arc,
        atomic::{AtomicU16, Ordering},
    },
    time::Duration,
};

/// How long a message takes to reach a client and come back. Zero until it is measured.
#[derive(Clone, Default)]
pub struct RoundTrip(Arc<AtomicU16>);

impl RoundTrip {
    pub fn get(&self) -> Duration {
        Duration::from_millis(self.0.load(Ordering::Relaxed).into())
    }

    /// Each measurement counts for as much as all the earlier ones.
    pub fn record(&self, measured: Duration) {
        let smoothed = if self.get().is_zero() { measured } else { (self.get() + measured) / 2 };
        self.0.store(smoothed.as_millis().try_into().unwrap_or(u16::MAX), Ordering::Relaxed);
    }
}
