//! Converts between the lobby's moments, the running time that is stored, and dates.
//!
//! The running time goes on from where the last server left it, and stops with the lobby's clock.
//! So a stored deadline gives back the time that no server ran, and no row has to change for that.

use std::time::Duration;

use crate::{
    protocol::{Moment, Timestamp},
    store::RunningTime,
};

/// A smaller drift is left alone, so that a date does not change each time that it is shown.
const TOLERANCE_SECONDS: i64 = 5;

#[derive(Clone, Copy)]
pub struct Calendar {
    started: Moment,
    at_start: RunningTime,
    /// From a running time to its date.
    offset: i64,
}

impl Calendar {
    pub fn new(at_start: RunningTime, started: Moment, date: Timestamp) -> Calendar {
        Calendar { started, at_start, offset: date.0 - at_start.0 }
    }

    /// Moves the dates on, if the lobby's clock has been stopped or the system's has been set.
    pub fn sync(&mut self, now: Moment, date: Timestamp) {
        let offset = date.0 - self.running_time(now).0;
        if (offset - self.offset).abs() > TOLERANCE_SECONDS {
            self.offset = offset;
        }
    }

    pub fn running_time(&self, at: Moment) -> RunningTime {
        RunningTime(self.at_start.0 + at.since(self.started).as_secs() as i64)
    }

    pub fn moment(&self, time: RunningTime) -> Moment {
        self.started + Duration::from_secs((time.0 - self.at_start.0).max(0) as u64)
    }

    pub fn date(&self, time: RunningTime) -> Timestamp {
        Timestamp(time.0 + self.offset)
    }
}
