//! Rate limiters, by the generic cell rate algorithm: a token bucket that is kept as one moment.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use crate::{clock::LobbyClock, protocol::Moment};

/// A burst, and then one for each interval.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

impl Rate {
    /// This many in each period, all at once if need be. Zero allows none.
    pub fn per(count: u32, period: Duration) -> Rate {
        Rate { burst: count, interval: period / count.max(1) }
    }

    /// What this many people may do together.
    pub fn times(self, people: u32) -> Rate {
        Rate { burst: self.burst.saturating_mul(people), interval: self.interval / people }
    }
}

/// How much of a [`Rate`] is used up, on the lobby's own time.
#[derive(Clone, Copy, Debug, Default)]
pub struct RateLimiter {
    full_again: Moment,
}

impl RateLimiter {
    /// When the next one is allowed, if not now.
    pub fn wait(&self, rate: Rate, now: Moment) -> Option<Moment> {
        let excess =
            (self.full_again.since(now) + rate.interval).checked_sub(rate.interval * rate.burst)?;
        (!excess.is_zero()).then_some(now + excess)
    }

    pub fn take(&mut self, rate: Rate, now: Moment) -> bool {
        let allowed = self.wait(rate, now).is_none();
        if allowed {
            self.charge(rate, now);
        }
        allowed
    }

    /// Takes one even if none is left. The debt is paid off before another is allowed.
    pub fn charge(&mut self, rate: Rate, now: Moment) {
        self.charge_many(1, rate, now);
    }

    pub fn charge_many(&mut self, count: u32, rate: Rate, now: Moment) {
        self.full_again = self.full_again.max(now) + rate.interval * count;
    }
}

/// A limiter that many tasks share, on real time: for warnings that others can cause at will.
pub struct SharedRateLimiter {
    rate: Rate,
    stopwatch: LobbyClock,
    used: Mutex<RateLimiter>,
}

impl SharedRateLimiter {
    pub fn new(rate: Rate) -> SharedRateLimiter {
        SharedRateLimiter { rate, stopwatch: LobbyClock::start(), used: Mutex::default() }
    }

    pub fn allows(&self) -> bool {
        self.used
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take(self.rate, self.stopwatch.now())
    }
}

/// A limiter for each key, such as an address. Those that are full again are dropped.
pub struct KeyedRateLimiter<K> {
    used: HashMap<K, RateLimiter>,
    sweep_at: usize,
}

impl<K> Default for KeyedRateLimiter<K> {
    fn default() -> Self {
        KeyedRateLimiter { used: HashMap::new(), sweep_at: 0 }
    }
}

impl<K: Hash + Eq> KeyedRateLimiter<K> {
    const MIN_KEYS_TO_SWEEP: usize = 1024;
    /// Beyond this many that are in use, all are forgotten.
    const MAX_KEYS: usize = 100_000;

    pub fn allows(&self, key: &K, rate: Rate, now: Moment) -> bool {
        self.used.get(key).copied().unwrap_or_default().wait(rate, now).is_none()
    }

    pub fn take(&mut self, key: K, rate: Rate, now: Moment) -> bool {
        self.of(key, now).take(rate, now)
    }

    pub fn of(&mut self, key: K, now: Moment) -> &mut RateLimiter {
        if self.used.len() >= self.sweep_at {
            self.used.retain(|_, limiter| limiter.full_again > now);
            if self.used.len() >= Self::MAX_KEYS {
                self.used.clear();
            }
            self.sweep_at = (2 * self.used.len()).max(Self::MIN_KEYS_TO_SWEEP);
        }
        self.used.entry(key).or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_who_have_gone_are_forgotten_and_those_in_debt_are_not() {
        let (mut limiters, hourly) =
            (KeyedRateLimiter::default(), Rate::per(1, Duration::from_secs(3600)));
        assert!(limiters.take(0, hourly, Moment::default()));
        for visitor in 1..50_000 {
            let now = Moment::default() + Duration::from_millis(10) * visitor;
            assert!(limiters.take(visitor, Rate::per(1, Duration::from_secs(1)), now));
            assert!(limiters.used.len() <= 1024 && !limiters.allows(&0, hourly, now));
        }
        assert!(!limiters.take(u32::MAX, Rate::per(0, Duration::from_secs(1)), Moment::default()));
    }
}
