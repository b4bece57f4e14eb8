//! The arithmetic of tournaments: pairings, standings and crosstables. Nothing here has any state.

mod arena;
mod berger;
pub mod files;
mod results;
mod schedule;
#[cfg(any(test, feature = "lab"))]
mod simulated;
mod standings;
mod swiss;
mod terms;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::{
    arena::pair_arena,
    results::Encounter,
    schedule::Recurrence,
    terms::{ARENA_MINUTES, MAX_PLAYERS, MIN_PLAYERS},
};
use crate::protocol::{
    Eligible, Entrant, EntrantState, Name, Pairing, PairingResult, PlayerId, Timestamp, Tournament,
    TournamentFormat, TournamentId, TournamentProgress, TournamentStatus, TournamentTerms,
};

impl Entrant {
    /// Whether they are to be paired in later rounds.
    pub fn is_present(&self) -> bool {
        matches!(self.state, EntrantState::Active | EntrantState::AsksForBye)
    }
}

impl Tournament {
    pub fn new(id: TournamentId, terms: TournamentTerms, now: Timestamp) -> Tournament {
        let progress = TournamentProgress {
            last_result: now,
            due: terms.starts,
            ..TournamentProgress::default()
        };
        let (organiser, entry_list, entrants, rounds) = Default::default();
        Tournament { id, terms, organiser, entry_list, entrants, rounds, progress }
    }

    pub fn status(&self) -> TournamentStatus {
        match (self.progress.started, self.progress.ended) {
            (_, Some(_)) => TournamentStatus::Over,
            (Some(_), _) => TournamentStatus::Running,
            _ => TournamentStatus::Open,
        }
    }

    /// What its files call it. They are passed around, so they never hold a secret code.
    pub fn title_in_files(&self) -> &str {
        let unnamed = if self.terms.settings.private { "Tournament" } else { self.id.0.as_str() };
        self.terms.name.as_ref().map_or(unnamed, |name| name.as_str())
    }

    pub fn is_arena(&self) -> bool {
        self.terms.format == TournamentFormat::Arena
    }

    pub fn is_swiss(&self) -> bool {
        self.terms.format == TournamentFormat::Swiss
    }

    pub fn is_organised_by(&self, player: PlayerId) -> bool {
        self.organiser.as_ref().is_some_and(|it| it.0 == player)
    }

    pub fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|it| it.player == player)
    }

    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.index_of(player).map(|index| &self.entrants[index])
    }

    pub fn index_named(&self, name: &Name) -> Option<usize> {
        let key = name.key();
        self.entrants.iter().position(|it| it.name.key() == key)
    }

    /// Without those whom the organiser has removed.
    pub fn player_count(&self) -> usize {
        self.entrants.iter().filter(|it| it.state != EntrantState::Removed).count()
    }

    /// Before the start, for the field as it is now.
    pub fn planned_rounds(&self) -> usize {
        let players = self.player_count();
        let cycle = berger::round_count(players);
        match (self.terms.format, self.terms.rounds) {
            (TournamentFormat::Arena, _) => 1,
            (_, Some(rounds)) => rounds as usize,
            // Enough for one clear winner, and one more to sort the rest.
            (TournamentFormat::Swiss, _) => {
                (players.next_power_of_two().ilog2() as usize + 1).min(players.saturating_sub(1))
            }
            (TournamentFormat::RoundRobin, _) => cycle,
            (TournamentFormat::DoubleRoundRobin, _) => 2 * cycle,
        }
    }

    /// The most rounds that a Swiss can have with this field, each with new opponents.
    pub fn possible_rounds(&self) -> usize {
        berger::round_count(self.player_count())
    }

    /// Of the latest round, each with its board.
    pub fn unfinished(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        self.rounds
            .last()
            .into_iter()
            .flat_map(|round| round.iter().enumerate())
            .filter(|(_, it)| it.result.is_none())
    }

    pub fn is_between_rounds(&self) -> bool {
        self.unfinished().next().is_none()
    }

    pub fn takes_entries(&self) -> bool {
        match self.status() {
            TournamentStatus::Open => true,
            TournamentStatus::Running => {
                self.is_arena() || self.is_swiss() && 2 * self.rounds.len() <= self.planned_rounds()
            }
            TournamentStatus::Over => false,
        }
    }

    pub fn admits(&self, player: PlayerId, is_bot: bool) -> bool {
        self.terms.eligible != if is_bot { Eligible::People } else { Eligible::Bots }
            && (self.entry_list.is_empty() || self.entry_list.contains(&player))
            && self.entrant(player).is_none_or(|it| it.state != EntrantState::Removed)
    }

    /// One in a Swiss, counting that for a late entry, and never in the last round.
    pub fn may_take_half_bye(&self, entrant: usize) -> bool {
        let is_theirs =
            |it: &Pairing| it.first == entrant && it.result == Some(PairingResult::HalfBye);
        self.is_swiss()
            && self.progress.ended.is_none()
            && self.rounds.len() + 1 < self.planned_rounds()
            && !self.rounds.iter().flat_map(|round| round.iter()).any(is_theirs)
    }

    /// The draft if there is one, and otherwise the last that has begun.
    pub fn latest_round(&self) -> usize {
        self.rounds.len().saturating_sub(usize::from(self.progress.draft.is_empty()))
    }

    pub fn round_or_draft(&self, round: usize) -> &[Pairing] {
        match self.rounds.get(round) {
            Some(pairings) => pairings,
            None if round == self.rounds.len() => &self.progress.draft,
            None => &[],
        }
    }

    pub fn pairing_mut(&mut self, round: usize, board: usize) -> Option<&mut Pairing> {
        Arc::make_mut(self.rounds.get_mut(round)?).get_mut(board)
    }

    /// `None` if there is no legal pairing. It can take a moment, so the lobby does not call it.
    pub fn pair_next_round(&self) -> Option<Vec<Pairing>> {
        if self.is_swiss() { swiss::pair(self) } else { Some(berger::pair(self)) }
    }
}
