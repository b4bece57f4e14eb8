//! What is shown of tournaments: their halls, and the lists of them.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use super::Tournaments;
use crate::{
    bus::Topic,
    lobby::{context::Timer, games::Games, scope::Scoped},
    protocol::{
        Event, HallView, Moment, Placing, PlayerId, Timestamp, Tournament, TournamentId,
        TournamentStatus, TournamentSummary,
    },
    store::CORRECTION_SECONDS,
};

const BOARDS_SHOWN: usize = 24;
const MAX_LISTED: usize = 50;
const MAX_LISTED_OF_AN_ORGANISER: usize = 2;
/// A hall is sent less often the more pairings it has, and the more people it is sent to.
const MIN_INTERVAL: Duration = Duration::from_millis(250);
const INTERVAL_PER_PAIRING: Duration = Duration::from_micros(200);
const INTERVAL_PER_VIEWER: Duration = Duration::from_millis(2);
/// One that ended long ago stays in memory for this long after its last use.
const IDLE_TIME: Duration = Duration::from_secs(60);

fn summarize(tournament: &Tournament, mine: bool) -> TournamentSummary {
    TournamentSummary {
        id: tournament.id,
        terms: tournament.terms.clone(),
        organiser: tournament.organiser.as_ref().map(|it| it.1.clone()),
        status: tournament.status(),
        players: tournament.player_count(),
        round: tournament.rounds.len(),
        mine,
    }
}

impl Tournaments {
    pub(super) fn standings(&mut self, id: TournamentId) -> Option<Arc<Vec<Placing>>> {
        let loaded = self.loaded.get_mut(&id)?;
        Some(
            loaded.standings.get_or_insert_with(|| Arc::new(loaded.tournament.standings())).clone(),
        )
    }

    pub fn hall_view(&mut self, id: TournamentId, games: &Games) -> Option<Arc<HallView>> {
        let (standings, tournament) = (self.standings(id)?, self.get(id)?.clone());
        let rooms = tournament.unfinished().filter_map(|(_, it)| games.room_with_code(it.room?));
        let boards = rooms.take(BOARDS_SHOWN).map(|room| room.snapshot()).collect();
        Some(Arc::new(HallView { tournament, standings, boards }))
    }

    /// The public ones: those that have not ended first, then the operator's, then the largest.
    pub fn listed(&self) -> impl Iterator<Item = TournamentSummary> {
        let mut public: Vec<_> = self
            .loaded
            .values()
            .map(|it| &it.tournament)
            .filter(|it| !it.terms.settings.private)
            .collect();
        public.sort_by_cached_key(|it| {
            (
                Reverse(it.progress.ended.unwrap_or(Timestamp(i64::MAX))),
                it.organiser.is_some(),
                Reverse(it.entrants.iter().filter(|it| it.is_present()).count()),
                it.terms.starts,
            )
        });
        let mut counts = foldhash::HashMap::<_, usize>::default();
        let has_space = move |it: &&Arc<Tournament>| {
            it.organiser.as_ref().is_none_or(|(player, _)| {
                *counts.entry(*player).and_modify(|count| *count += 1).or_insert(1)
                    <= MAX_LISTED_OF_AN_ORGANISER
            })
        };
        public.into_iter().filter(has_space).map(|it| summarize(it, false))
    }

    /// Their own come first.
    pub fn listed_for(&self, player: PlayerId) -> Vec<TournamentSummary> {
        let mut own: Vec<_> = self.of_player(player).collect();
        own.sort_by_key(|it| (it.status(), Reverse(it.progress.ended)));
        let others = self.listed().filter(|it| !self.by_player.contains(&(player, it.id)));
        let mut all: Vec<_> = own
            .into_iter()
            .take(MAX_LISTED)
            .map(|it| summarize(it, true))
            .chain(others.take(MAX_LISTED))
            .collect();
        all.sort_by_key(|it| it.status == TournamentStatus::Over);
        all
    }
}

impl Scoped<'_, Tournaments> {
    pub fn invalidate_hall(&mut self, id: TournamentId) {
        if let Some(loaded) =
            self.state.loaded.get(&id).filter(|_| self.presence.players_in(id.hall()).len() > 0)
        {
            self.cx.timers.start(Timer::Hall(id), loaded.hall_not_before);
        }
    }

    pub fn publish_hall(&mut self, id: TournamentId, games: &Games) {
        let Some(view) = self.state.hall_view(id, games) else { return };
        let (pairings, viewers) = (
            view.tournament.rounds.iter().map(|it| it.len() as u32).sum(),
            self.presence.players_in(id.hall()).len() as u32,
        );
        let interval =
            MIN_INTERVAL + INTERVAL_PER_PAIRING * pairings + INTERVAL_PER_VIEWER * viewers;
        self.state
            .loaded
            .entry(id)
            .and_modify(|it| it.hall_not_before = self.cx.now.moment + interval);
        self.cx.publish(Topic::Room(id.hall()), Event::Hall(view));
    }

    /// One that has not ended is always in memory, so a row that says otherwise is out of date.
    pub fn on_loaded(&mut self, tournament: Tournament) {
        if tournament.status() == TournamentStatus::Over && self.state.get(tournament.id).is_none()
        {
            self.insert(Arc::new(tournament));
        }
    }

    /// For one that has ended. Returns when to look again.
    pub(super) fn unload_if_idle(&mut self, tournament: &Tournament) -> Option<Moment> {
        let (id, now) = (tournament.id, self.cx.input_at);
        let listed_until =
            self.moment_of(Timestamp(tournament.progress.ended?.0 + CORRECTION_SECONDS));
        let used = if self.presence.players_in(id.hall()).len() > 0 {
            now
        } else {
            self.state.loaded.get(&id)?.last_used
        };
        let keep_until = Some(listed_until.max(used + IDLE_TIME)).filter(|&until| until > now);
        if keep_until.is_none() {
            self.unload(id);
        }
        keep_until
    }
}
