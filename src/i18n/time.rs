//! Countdowns. They round up, so that zero shows only when the time has run out.

use std::time::Duration;

use crate::protocol::Moment;

pub fn format_clock(left: Duration) -> String {
    match left.as_nanos().div_ceil(1_000_000_000) {
        seconds @ 3600.. => {
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

pub fn seconds_left(deadline: Moment, now: Moment) -> u64 {
    deadline.since(now).as_nanos().div_ceil(1_000_000_000) as u64
}

/// When the countdown to `deadline` next shows another number, if it is still running.
pub fn next_second(deadline: Moment, now: Moment) -> Option<Moment> {
    let fraction = Duration::from_nanos(deadline.since(now).subsec_nanos().into());
    (deadline > now)
        .then(|| now + if fraction.is_zero() { Duration::from_secs(1) } else { fraction })
}
