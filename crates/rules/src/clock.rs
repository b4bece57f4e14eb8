use std::{fmt, str::FromStr, time::Duration};

use crate::{BySeat, Seat, point::normalize};

/// A limit for each move, or main time with an increment. A game with no clock has none.
///
/// ```
/// use gomoku_rules::TimeControl;
///
/// assert_eq!("30s".parse(), TimeControl::per_move(30));
/// assert_eq!("10+5".parse(), TimeControl::fischer(600, 5));
/// assert_eq!("3d".parse(), TimeControl::days_per_move(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    seconds: u32,
    /// `None` where the time starts afresh with each move.
    increment: Option<u32>,
}

/// There is no such time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is 5s to 3600s or 1d to 14d a move, or up to 180 minutes plus up to 180 seconds a move, as in 10+5"
)]
#[non_exhaustive]
pub struct TimeControlError;

impl TimeControl {
    const MIN_SECONDS: u32 = 5;
    const DAY: u32 = 24 * 60 * 60;

    /// From 5 seconds to an hour for each move.
    ///
    /// # Errors
    ///
    /// [`TimeControlError`] if `seconds` is outside that range.
    pub const fn per_move(seconds: u32) -> Result<TimeControl, TimeControlError> {
        match seconds {
            Self::MIN_SECONDS..=3600 => Ok(TimeControl { seconds, increment: None }),
            _ => Err(TimeControlError),
        }
    }

    /// From 1 to 14 days for each move.
    ///
    /// # Errors
    ///
    /// [`TimeControlError`] if `days` is outside that range.
    pub const fn days_per_move(days: u32) -> Result<TimeControl, TimeControlError> {
        match days {
            1..=14 => Ok(TimeControl { seconds: days * Self::DAY, increment: None }),
            _ => Err(TimeControlError),
        }
    }

    /// The days for each move, if it is counted in days.
    pub fn days(self) -> Option<u32> {
        (self.seconds >= Self::DAY).then_some(self.seconds / Self::DAY)
    }

    /// From 5 seconds to 3 hours, with up to 3 minutes added after each turn.
    ///
    /// # Errors
    ///
    /// [`TimeControlError`] if `seconds` or `increment` is outside its range.
    pub const fn fischer(seconds: u32, increment: u32) -> Result<TimeControl, TimeControlError> {
        match (seconds, increment) {
            (Self::MIN_SECONDS..=10_800, 0..=180) => {
                Ok(TimeControl { seconds, increment: Some(increment) })
            }
            _ => Err(TimeControlError),
        }
    }

    /// The time that each seat starts with.
    pub const fn initial(self) -> Duration {
        Duration::from_secs(self.seconds as u64)
    }

    /// What is added after each turn; `None` for a limit on each move.
    pub fn increment(self) -> Option<Duration> {
        self.increment.map(|seconds| Duration::from_secs(seconds.into()))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.increment {
            None if let Some(days) = self.days() => write!(f, "{days}d"),
            None => write!(f, "{}s", self.seconds),
            Some(increment) => {
                write!(f, "{}+{increment}", (f64::from(self.seconds) / 0.6).round() / 100.0)
            }
        }
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(typed: &str) -> Result<TimeControl, TimeControlError> {
        let text: String = typed.chars().map(normalize).filter(|c| !c.is_whitespace()).collect();
        let seconds = |digits: &str| digits.parse().map_err(|_| TimeControlError);
        match text.split_once('+') {
            Some((minutes, increment)) => {
                let minutes: f64 = minutes.parse().map_err(|_| TimeControlError)?;
                TimeControl::fischer((minutes * 60.0).round() as u32, seconds(increment)?)
            }
            None if let Some(days) = text.strip_suffix('d') => {
                TimeControl::days_per_move(seconds(days)?)
            }
            None => {
                TimeControl::per_move(seconds(text.strip_suffix('s').ok_or(TimeControlError)?)?)
            }
        }
    }
}

serde_as_text!(TimeControl);

/// Both seats' time. It reads no clock: the caller says how much has been used.
///
/// ```
/// use std::time::Duration;
///
/// use gomoku_rules::{Clock, Seat};
///
/// let mut clock = Clock::new("10+5".parse()?);
/// clock.charge(Seat::First, Duration::from_secs(20));
/// clock.press(Seat::First, true);
/// assert_eq!(clock.remaining(Seat::First), Duration::from_secs(585));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    control: TimeControl,
    remaining: BySeat<Duration>,
}

impl Clock {
    /// Full time for both.
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, remaining: BySeat::from_fn(|_| control.initial()) }
    }

    /// A clock that was saved with this much time left.
    pub const fn resume(control: TimeControl, remaining: BySeat<Duration>) -> Clock {
        Clock { control, remaining }
    }

    /// How it was set.
    pub const fn control(&self) -> TimeControl {
        self.control
    }

    /// A seat's time as of its last charge.
    pub fn remaining(&self, seat: Seat) -> Duration {
        self.remaining[seat]
    }

    /// Takes used time from a seat, down to zero.
    pub fn charge(&mut self, seat: Seat, used: Duration) {
        self.remaining[seat] = self.remaining[seat].saturating_sub(used);
    }

    /// Gives a seat more time. With a limit on each move, it is for the seat's next move alone.
    pub fn extend(&mut self, seat: Seat, more: Duration) {
        self.remaining[seat] += more;
    }

    /// Follows a seat's step. A limit on each move starts afresh; an increment is added only if the
    /// step ended the seat's turn, since one turn of an opening can take several.
    pub fn press(&mut self, seat: Seat, turn_ended: bool) {
        match self.control.increment() {
            None => self.remaining[seat] = self.control.initial(),
            Some(increment) if turn_ended => self.remaining[seat] += increment,
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_time_control_reads_back_as_it_prints() {
        for control in (5..=10_800).filter_map(|seconds| TimeControl::fischer(seconds, 3).ok()) {
            assert_eq!(control.to_string().parse(), Ok(control));
        }
        assert_eq!("14 D".parse::<TimeControl>().unwrap().to_string(), "14d");
        assert_eq!(" 0.5 + 0".parse::<TimeControl>().unwrap().to_string(), "0.5+0");
    }

    #[test]
    fn refuses_clocks_that_cannot_be_played() {
        for text in [
            "4s", "0+5", "-1+0", "nan+1", "inf+0", "181+0", "5+181", "10", "s", "+", "", "0d",
            "15d", "86400s",
        ] {
            assert_eq!(text.parse::<TimeControl>(), Err(TimeControlError), "{text}");
        }
    }
}
