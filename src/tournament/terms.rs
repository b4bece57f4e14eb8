//! Which terms are possible.

use std::ops::RangeInclusive;

use crate::protocol::{Pace, Refusal, Timestamp, TournamentFormat, TournamentTerms};

/// An arena can start with fewer, since anyone may still join.
pub const MIN_PLAYERS: usize = 3;
pub const MAX_PLAYERS: usize = 256;
/// Unless the organiser says otherwise.
pub const ARENA_MINUTES: u32 = 45;
const SWISS_ROUNDS: RangeInclusive<u32> = 1..=50;
const ARENA_LENGTHS: RangeInclusive<u32> = 1..=12 * 60;
const MINUTES_BETWEEN_ROUNDS: RangeInclusive<u32> = 1..=60 * 24 * 60;
const MAX_SECONDS_AHEAD: i64 = 60 * 24 * 60 * 60;

impl TournamentTerms {
    /// `listed` is the length of the entry list, or 0.
    pub fn check(&self, listed: usize, now: Timestamp) -> Result<(), Refusal> {
        let (is_arena, is_swiss) =
            (self.format == TournamentFormat::Arena, self.format == TournamentFormat::Swiss);
        let too_many = |rounds| listed > 0 && rounds as usize > super::berger::round_count(listed);
        let faults = [
            (!self.settings.between_people(), Refusal::NotOffered),
            (self.settings.clock.is_none(), Refusal::NeedsClock),
            (self.settings.rated && !self.settings.may_be_rated(), Refusal::CannotBeRated),
            (
                self.starts.is_some_and(|at| !(0..=MAX_SECONDS_AHEAD).contains(&(at.0 - now.0))),
                Refusal::BadStartTime,
            ),
            (
                self.rounds.is_some_and(|rounds| !is_swiss || !SWISS_ROUNDS.contains(&rounds)),
                Refusal::BadRounds,
            ),
            (
                is_arena
                    && (self.settings.is_correspondence()
                        || !ARENA_LENGTHS.contains(&self.minutes)),
                Refusal::BadLength,
            ),
            (
                matches!(self.pace, Pace::Every(minutes) if !MINUTES_BETWEEN_ROUNDS.contains(&minutes)),
                Refusal::BadLength,
            ),
            (listed > MAX_PLAYERS, Refusal::TournamentFull),
            (self.rounds.is_some_and(too_many), Refusal::TooManyRounds),
        ];
        faults.into_iter().find(|(found, _)| *found).map_or(Ok(()), |(_, refusal)| Err(refusal))
    }
}
