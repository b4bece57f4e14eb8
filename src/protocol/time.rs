use std::{
    ops::Add,
    time::{Duration, SystemTime},
};

use tokio::time::Instant;

/// Monotonic time, counted from the lobby's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(Duration);

impl Moment {
    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Moment) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Moment {
    type Output = Moment;

    fn add(self, duration: Duration) -> Moment {
        Moment(self.0 + duration)
    }
}

/// Seconds since 1970, for dates that people read. Nothing is timed by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Timestamp {
        let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Timestamp(elapsed.as_secs() as i64)
    }
}

/// The source of [`Moment`]s, shared by the lobby and every front end.
#[derive(Clone)]
pub struct LobbyClock {
    origin: Instant,
}

impl LobbyClock {
    pub fn start() -> LobbyClock {
        LobbyClock { origin: Instant::now() }
    }

    pub fn now(&self) -> Moment {
        Moment(self.origin.elapsed())
    }

    /// Never returns if there is no deadline.
    pub async fn wait_until(&self, deadline: Option<Moment>) {
        match deadline {
            Some(moment) => tokio::time::sleep_until(self.origin + moment.0).await,
            None => std::future::pending().await,
        }
    }
}
