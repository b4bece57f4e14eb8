//! Where the time comes from. Everything else is given it as a value.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use tokio::time::Instant;

use crate::protocol::{Moment, Timestamp};

fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Moment {
    /// A start that is later than anything that an earlier lobby counted to.
    pub fn from_system_time() -> Moment {
        Moment::default() + unix_time()
    }
}

impl Timestamp {
    pub fn now() -> Timestamp {
        Timestamp(unix_time().as_secs() as i64)
    }
}

/// The source of [`Moment`]s, shared by the lobby and every front end. Stopping it stops every
/// clock and deadline at once.
#[derive(Clone)]
pub struct LobbyClock(Arc<Mutex<ClockState>>);

#[derive(Clone, Copy)]
struct ClockState {
    reading: Moment,
    /// When it showed that reading, unless it is stopped there.
    running_since: Option<Instant>,
    /// It stops here by itself, unless it is given more time.
    limit: Option<Moment>,
}

impl ClockState {
    fn now(self) -> Moment {
        let unlimited =
            self.reading + self.running_since.map_or(Duration::ZERO, |since| since.elapsed());
        self.limit.map_or(unlimited, |limit| unlimited.min(limit))
    }
}

impl LobbyClock {
    /// Those who wait on a stopped clock look at it no more often than this.
    const STOPPED_POLL: Duration = Duration::from_millis(250);
    /// A follower that is off by less is left alone, so that it does not jitter.
    const TOLERANCE: Duration = Duration::from_millis(20);

    pub fn start() -> LobbyClock {
        LobbyClock::start_at(Moment::default())
    }

    pub fn start_at(reading: Moment) -> LobbyClock {
        LobbyClock(Arc::new(Mutex::new(ClockState {
            reading,
            running_since: Some(Instant::now()),
            limit: None,
        })))
    }

    fn state(&self) -> MutexGuard<'_, ClockState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> Moment {
        self.state().now()
    }

    pub fn set_running(&self, running: bool) {
        let mut state = self.state();
        *state = ClockState {
            reading: state.now(),
            running_since: running.then(Instant::now),
            ..*state
        };
    }

    /// Lets it run for this much longer, and no more.
    pub fn lease(&self, more: Duration) {
        let mut state = self.state();
        let reading = state.now();
        *state = ClockState {
            reading,
            running_since: state.running_since.map(|_| Instant::now()),
            limit: Some(reading + more),
        };
    }

    /// Its reading, and how much longer it is sure to run.
    pub fn snapshot(&self) -> (Moment, Duration) {
        let state = *self.state();
        let (now, limit) = (state.now(), state.running_since.and(state.limit));
        (now, limit.map_or(Duration::ZERO, |limit| limit.since(now)))
    }

    /// Sets it from another clock's [`LobbyClock::snapshot`].
    pub fn sync_to(&self, (shown, more): (Moment, Duration)) {
        let mut state = self.state();
        let own = state.now();
        let reading =
            if own.since(shown).max(shown.since(own)) < Self::TOLERANCE { own } else { shown };
        *state = ClockState {
            reading,
            running_since: Some(Instant::now()),
            limit: Some(reading + more),
        };
    }

    /// Never returns if there is no deadline.
    pub async fn wait_until(&self, deadline: Option<Moment>) {
        let Some(deadline) = deadline else { return std::future::pending().await };
        loop {
            let state = *self.state();
            let now = state.now();
            match (deadline.since(now), state.running_since.filter(|_| state.limit != Some(now))) {
                (Duration::ZERO, _) => return,
                (left, Some(_)) => tokio::time::sleep(left).await,
                (left, None) => tokio::time::sleep(left.max(Self::STOPPED_POLL)).await,
            }
        }
    }
}
