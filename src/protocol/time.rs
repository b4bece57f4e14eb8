use std::{ops::Add, time::Duration};

use serde::{Deserialize, Serialize};

/// Monotonic time, as the lobby counts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(Duration);

impl Moment {
    /// The first whole multiple of `step` that is no earlier.
    pub fn rounded_up(self, step: Duration) -> Moment {
        let nanos = self.since(Moment::default()).as_nanos().next_multiple_of(step.as_nanos());
        Moment::default() + Duration::from_nanos_u128(nanos)
    }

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

/// Seconds since 1970, for dates that people read. No clock runs on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// Days since 1970, in UTC.
    pub fn day(self) -> i64 {
        self.0.div_euclid(24 * 60 * 60)
    }

    /// In UTC.
    pub fn year(self) -> i16 {
        jiff::tz::Offset::UTC
            .to_datetime(jiff::Timestamp::from_second(self.0).unwrap_or_default())
            .year()
    }

    /// In UTC, by a `strftime` pattern.
    pub fn format(self, pattern: &str) -> String {
        jiff::Timestamp::from_second(self.0).unwrap_or_default().strftime(pattern).to_string()
    }

    pub fn minute(self) -> String {
        self.format("%Y-%m-%d %H:%M UTC")
    }

    pub fn date(self) -> String {
        self.format("%Y-%m-%d")
    }
}
