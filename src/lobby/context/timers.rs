use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::protocol::{Moment, RoomId, StudyId, TournamentId};

/// What a deadline is for. Each has one deadline at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Timer {
    Room(RoomId),
    Matchmaking,
    Listing,
    /// Loads the games over days that are due, and unloads those that are idle.
    Correspondence,
    Tournament(TournamentId),
    /// Sends a hall to those in it.
    Hall(TournamentId),
    /// Sends a study to its visitors.
    Study(StudyId),
    /// Drops a study from memory, if nobody is in it.
    StudyIdle(StudyId),
    /// Makes the next of the operator's recurring tournaments.
    Schedule,
}

#[derive(Default)]
pub struct Timers {
    by_deadline: BTreeSet<(Moment, Timer)>,
    deadlines: HashMap<Timer, Moment>,
}

impl Timers {
    /// Replaces its deadline. `None` cancels it.
    pub fn set(&mut self, timer: Timer, deadline: Option<Moment>) {
        if let Some(old) = self.deadlines.remove(&timer) {
            self.by_deadline.remove(&(old, timer));
        }
        if let Some(deadline) = deadline {
            self.deadlines.insert(timer, deadline);
            self.by_deadline.insert((deadline, timer));
        }
    }

    /// Leaves it as it is, if it is set already.
    pub fn start(&mut self, timer: Timer, deadline: Moment) {
        if !self.deadlines.contains_key(&timer) {
            self.set(timer, Some(deadline));
        }
    }

    /// Leaves it as it is, if it is set for an earlier moment or there is no deadline.
    pub fn start_by(&mut self, timer: Timer, deadline: Option<Moment>) {
        self.set(timer, self.deadlines.get(&timer).copied().into_iter().chain(deadline).min());
    }

    /// Earliest first.
    pub fn iter(&self) -> impl Iterator<Item = (Moment, Timer)> {
        self.by_deadline.iter().copied()
    }

    pub fn pop_due(&mut self, now: Moment) -> Option<(Moment, Timer)> {
        let (deadline, timer) = self.iter().next().filter(|&(deadline, _)| deadline <= now)?;
        self.set(timer, None);
        Some((deadline, timer))
    }
}
