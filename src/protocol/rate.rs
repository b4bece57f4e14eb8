use std::time::Duration;

use super::Moment;

/// A burst, and then one for each interval.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

/// How much of a [`Rate`] is used up, on the lobby's own time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    full_again: Moment,
}

impl Allowance {
    /// When the next one is allowed, if not now.
    pub fn wait(&self, rate: Rate, now: Moment) -> Option<Moment> {
        let excess = self.full_again.since(now).checked_sub(rate.interval * (rate.burst - 1))?;
        (!excess.is_zero()).then_some(now + excess)
    }

    pub fn take(&mut self, rate: Rate, now: Moment) -> bool {
        let allowed = self.wait(rate, now).is_none();
        if allowed {
            self.full_again = self.full_again.max(now) + rate.interval;
        }
        allowed
    }
}
