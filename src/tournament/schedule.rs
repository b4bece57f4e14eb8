//! Times that come round again: every hour, day or week, in UTC.

use crate::protocol::Timestamp;

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;
/// 1970 began on a Thursday.
const WEEKDAYS: [&str; 7] =
    ["thursday", "friday", "saturday", "sunday", "monday", "tuesday", "wednesday"];

/// Both are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recurrence {
    period: i64,
    offset: i64,
}

impl Recurrence {
    /// `how_often` is `hourly`, `daily` or a day of the week, and `time` is `HH:MM`.
    pub fn parse(how_often: &str, time: &str) -> Option<Recurrence> {
        let (hours, minutes) = time.split_once(':')?;
        let time = jiff::civil::Time::new(hours.parse().ok()?, minutes.parse().ok()?, 0, 0).ok()?;
        let offset = i64::from(time.hour()) * HOUR + i64::from(time.minute()) * 60;
        Some(match how_often.to_lowercase().as_str() {
            "hourly" => Recurrence { period: HOUR, offset },
            "daily" => Recurrence { period: DAY, offset },
            day => Recurrence {
                period: 7 * DAY,
                offset: offset + WEEKDAYS.iter().position(|it| *it == day)? as i64 * DAY,
            },
        })
    }

    pub fn next_after(self, now: Timestamp) -> Timestamp {
        Timestamp(now.0 + self.period - (now.0 - self.offset).rem_euclid(self.period))
    }
}
