//! Starting rounds, seating their players, and pairing an arena.

use std::{sync::Arc, time::Duration};

use gomoku_rules::BySeat;

use super::{PairingRequest, Tournaments};
use crate::{
    lobby::{
        context::{LobbyEvent, PairedGame, Timer},
        games::Games,
        scope::Scoped,
    },
    protocol::{
        Address, Code, ConnectionId, Decision, Entrant, EntrantState, Moment, Notice, Pace,
        Pairing, PairingId, PairingResult, PlayerId, Refusal, Reply, RequestId, Response,
        Timestamp, Tournament, TournamentId, TournamentStatus,
    },
    tournament::{MIN_PLAYERS, pair_arena},
};

const DAY: i64 = 24 * 60 * 60;
/// One that waits this long for its organiser is cancelled, or ends as it stands.
const MAX_IDLE_SECONDS: i64 = 30 * DAY;
/// Between rounds that start by themselves, unless only bots play.
const BREAK_SECONDS: i64 = 20;
/// How often an arena, or a pairing that waits for a player, is looked at.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// In an arena, a person has this long to see a result.
const ARENA_BREAK: Duration = Duration::from_secs(5);
/// Two who have just met wait this long for another opponent, if there are others.
const ARENA_WAIT_FOR_ANOTHER: Duration = Duration::from_secs(20);
const MAX_ARENA_GAMES: usize = 5_000;

impl Scoped<'_, Tournaments> {
    pub(super) fn moment_of(&self, date: Timestamp) -> Moment {
        self.cx.input_at + Duration::from_secs((date.0 - self.cx.now.date.0).max(0) as u64)
    }

    /// Does whatever is due, and sets the timer for what comes next.
    pub fn advance(&mut self, id: TournamentId, games: &Games) {
        let Some(tournament) = self.state.get(id).cloned() else { return };
        let next = match tournament.status() {
            TournamentStatus::Over => self.unload_if_idle(&tournament),
            TournamentStatus::Running if tournament.is_arena() => {
                self.advance_arena(&tournament, games)
            }
            TournamentStatus::Running if !tournament.is_between_rounds() => {
                self.seat_players(&tournament, games)
            }
            _ => self.await_round(&tournament),
        };
        if self.state.loaded.contains_key(&id) {
            self.cx.timers.start_by(Timer::Tournament(id), next);
        }
    }

    fn await_round(&mut self, tournament: &Tournament) -> Option<Moment> {
        let (id, progress, now) = (tournament.id, &tournament.progress, self.cx.now.date);
        let is_running = tournament.status() == TournamentStatus::Running;
        if is_running && tournament.rounds.len() >= tournament.planned_rounds() {
            self.finish(id, None);
            return None;
        }
        if is_running && progress.due.is_none() && tournament.terms.pace != Pace::ByHand {
            let pause = if tournament.entrants.iter().all(|it| it.bot) { 0 } else { BREAK_SECONDS };
            let minutes =
                if let Pace::Every(minutes) = tournament.terms.pace { minutes } else { 0 };
            self.update(id, |it, _| {
                it.progress.due = Some(Timestamp(
                    (now.0 + pause).max(progress.round_began.0 + 60 * i64::from(minutes)),
                ))
            });
            return None;
        }
        let Some(due) = progress.due.filter(|_| !progress.paused) else {
            let expires = Timestamp(
                progress.due.unwrap_or_default().max(progress.last_result).0 + MAX_IDLE_SECONDS,
            );
            if now >= expires {
                self.finish(id, Some(Decision::EndedEarly));
            }
            return (now < expires).then(|| self.moment_of(expires));
        };
        let is_missing = |it: &Entrant| it.is_present() && !self.presence.is_online(it.player);
        let after_restart = self.cx.input_at < self.state.loaded.get(&id)?.restart_grace_ends
            && !tournament.terms.settings.is_correspondence();
        if now < due {
            return Some(self.moment_of(due));
        } else if after_restart && tournament.entrants.iter().any(is_missing) {
            return Some(self.cx.input_at + POLL_INTERVAL);
        }
        if let Err(Refusal::TooFewPlayers) = self.request_round(id, PairingRequest::new(true, None))
        {
            self.finish(id, Some(Decision::NoPairingLeft));
        }
        None
    }

    /// `None` if the reply must wait for the pairing.
    pub(super) fn request_round(
        &mut self,
        id: TournamentId,
        request: PairingRequest,
    ) -> Result<Option<Response>, Refusal> {
        let loaded = self.state.loaded.get(&id).ok_or(Refusal::NoSuchTournament)?;
        let (tournament, by_hand) = (loaded.tournament.clone(), request.reply_to.is_some());
        let is_open = tournament.status() == TournamentStatus::Open;
        if loaded.pairing.is_some()
            || !tournament.is_between_rounds()
            || tournament.is_arena() && !is_open
        {
            return Err(Refusal::RoundInProgress);
        }
        if tournament.is_arena() {
            self.update(id, |it, cx| {
                (it.progress.started, it.progress.due) = (
                    Some(cx.now.date),
                    Some(Timestamp(cx.now.date.0 + 60 * i64::from(it.terms.minutes))),
                )
            });
            return Ok(Some(Response::Ok));
        }
        if is_open && tournament.player_count() < MIN_PLAYERS {
            return Err(Refusal::TooFewPlayers);
        }
        if is_open
            && tournament.is_swiss()
            && tournament.planned_rounds() > tournament.possible_rounds()
        {
            if by_hand {
                return Err(Refusal::TooManyRounds);
            }
            self.update(id, |it, cx| {
                it.terms.rounds = Some(it.possible_rounds() as u32);
                it.log(Decision::RoundsCut(it.possible_rounds() as u32), cx);
            });
            return Ok(None);
        }
        if request.starts_round && !tournament.progress.draft.is_empty() {
            self.start_round(id, tournament.progress.draft.clone());
            return Ok(Some(Response::Ok));
        }
        self.state.loaded.entry(id).and_modify(|it| it.pairing = Some(request));
        self.cx.effects.pairings.push(tournament);
        Ok(None)
    }

    /// Returns the reply that has waited for it. A tournament that has changed meanwhile is paired again.
    pub fn on_paired(
        &mut self,
        paired: &Arc<Tournament>,
        pairings: Option<Vec<Pairing>>,
    ) -> Option<(ConnectionId, RequestId, Reply)> {
        let id = paired.id;
        let loaded = self.state.loaded.get_mut(&id)?;
        let (request, current) = (loaded.pairing.take()?, loaded.tournament.clone());
        self.cx.emit(LobbyEvent::TournamentChanged(id));
        let reply = match pairings {
            _ if current.status() == TournamentStatus::Over => Err(Refusal::TournamentOver),
            _ if current.progress.paused && request.starts_round => Err(Refusal::TournamentPaused),
            _ if !Arc::ptr_eq(paired, &current) => {
                self.request_round(id, PairingRequest { repeated: true, ..request }).transpose()?
            }
            Some(pairings) => {
                if request.starts_round {
                    self.start_round(id, pairings)
                } else {
                    self.update(id, |it, _| it.progress.draft = pairings)
                }
                Ok(Response::Ok)
            }
            // Players may yet come back, so an organiser decides whether it ends.
            None if request.reply_to.is_some() => Err(Refusal::TooFewPlayers),
            None => {
                self.finish(id, Some(Decision::NoPairingLeft));
                Ok(Response::Ok)
            }
        };
        request.reply_to.map(|(connection, request)| (connection, request, reply))
    }

    fn start_round(&mut self, id: TournamentId, pairings: Vec<Pairing>) {
        self.state.loaded.entry(id).and_modify(|it| it.seat_by.clear());
        self.update(id, |it, cx| {
            it.terms.rounds = Some(it.planned_rounds() as u32);
            it.progress.started.get_or_insert(cx.now.date);
            (it.progress.round_began, it.progress.due, it.progress.draft) =
                (cx.now.date, None, Vec::new());
            it.entrants
                .iter_mut()
                .filter(|it| it.is_present())
                .for_each(|it| it.state = EntrantState::Active);
            for alone in pairings.iter().filter(|it| it.second.is_none()) {
                cx.emit(LobbyEvent::Notify(it.entrants[alone.first].player, Notice::TournamentBye));
            }
            it.rounds.push(Arc::new(pairings));
        });
    }

    fn address_of(&self, player: PlayerId, id: TournamentId) -> Option<Address> {
        let joined_from = || self.state.loaded.get(&id)?.joined_from.get(&player).copied();
        self.presence.addresses_of(player).next().unwrap_or_else(joined_from)
    }

    fn can_seat(&self, player: PlayerId, tournament: &Tournament, games: &Games) -> bool {
        self.accounts.account(player).is_some()
            && games.can_seat(player, &tournament.terms.settings)
            && self.cx.ensure_may_store_a_game(self.address_of(player, tournament.id)).is_ok()
    }

    /// A player who is in another game has the grace time to finish it.
    fn seat_players(&mut self, tournament: &Tournament, games: &Games) -> Option<Moment> {
        let (id, now, settings) = (tournament.id, self.cx.input_at, tournament.terms.settings);
        if tournament.progress.paused {
            self.state.loaded.get_mut(&id)?.seat_by.clear();
            return None;
        }
        let waiting: Vec<_> = tournament.unfinished().filter(|(_, it)| it.room.is_none()).collect();
        for &(board, pairing) in &waiting {
            let players = BySeat::from_fn(|seat| {
                tournament.entrants[pairing.entrant(seat).unwrap_or(pairing.first)].player
            });
            let can_play = BySeat::from_fn(|seat| self.can_seat(players[seat], tournament, games));
            let pairing = PairingId { tournament: id, round: tournament.rounds.len() - 1, board };
            if can_play.first && can_play.second {
                self.cx.emit(LobbyEvent::Paired(Box::new(PairedGame {
                    pairing,
                    name: tournament.terms.name.clone(),
                    settings,
                    players,
                })));
                continue;
            }
            let deadline =
                *self.state.loaded.get_mut(&id)?.seat_by.entry(board).or_insert_with(|| {
                    [players.first, players.second].into_iter().for_each(|it| {
                        self.cx.emit(LobbyEvent::Notify(it, Notice::TournamentWaiting))
                    });
                    now + self.cx.config.grace
                });
            if now >= deadline {
                self.record_result(pairing, PairingResult::Forfeit(can_play.find(|&it| it)), None);
            }
        }
        (!waiting.is_empty()).then_some(now + POLL_INTERVAL)
    }

    /// Both players asked for the game by joining, so it counts against the address of each.
    pub fn on_seated(&mut self, id: PairingId, players: BySeat<PlayerId>, room: Code) {
        self.update(id.tournament, |it, _| {
            it.pairing_mut(id.round, id.board).into_iter().for_each(|it| it.room = Some(room))
        });
        let [first, second] =
            [players.first, players.second].map(|it| self.address_of(it, id.tournament));
        self.cx.charge_games(first, 1);
        self.cx.charge_games(second, usize::from(second != first));
    }

    fn advance_arena(&mut self, tournament: &Tournament, games: &Games) -> Option<Moment> {
        let played = tournament.rounds.first().map_or(0, |it| it.len());
        let seating = self.seat_players(tournament, games);
        if tournament.progress.due.is_none_or(|due| self.cx.now.date >= due)
            || played >= MAX_ARENA_GAMES
        {
            if tournament.is_between_rounds() {
                self.finish(tournament.id, None);
            }
            return seating;
        }
        if !tournament.progress.paused && seating.is_none() {
            self.pair_free_players(tournament, games);
        }
        Some(self.cx.input_at + POLL_INTERVAL)
    }

    /// A person is paired only from the hall or one of its games, so that the lobby is a place to rest.
    fn is_available(&self, player: PlayerId, tournament: &Tournament, games: &Games) -> bool {
        let hall = Some(tournament.id.hall());
        self.presence.connections_of(player).any(|it| {
            it.program
                || it.room == hall
                || it.room.and_then(|room| games.room(room)?.hall()) == hall
        }) && self.can_seat(player, tournament, games)
    }

    fn pair_free_players(&mut self, tournament: &Tournament, games: &Games) -> Option<()> {
        let (id, now) = (tournament.id, self.cx.input_at);
        let playing: foldhash::HashSet<_> =
            tournament.unfinished().flat_map(|(_, it)| it.seats()).map(|it| it.1).collect();
        let free_since = &self.state.loaded.get(&id)?.free_since;
        let waited = |entrant: usize| {
            free_since
                .get(&tournament.entrants[entrant].player)
                .map_or(Duration::MAX, |&at| now.since(at))
        };
        let is_free = |&index: &usize| {
            let it = &tournament.entrants[index];
            it.is_present()
                && !playing.contains(&index)
                && waited(index) >= if it.bot { POLL_INTERVAL } else { ARENA_BREAK }
                && self.is_available(it.player, tournament, games)
        };
        let mut free = Some(Vec::from_iter((0..tournament.entrants.len()).filter(is_free)))
            .filter(|it| it.len() >= 2)?;
        let may_repeat = playing.is_empty() && free.len() == 2
            || free.iter().all(|&it| waited(it) >= ARENA_WAIT_FOR_ANOTHER);
        let standings = self.state.standings(id)?;
        free = standings.iter().map(|it| it.entrant).filter(|it| free.contains(it)).collect();
        let pairings =
            Some(pair_arena(tournament, free, may_repeat)).filter(|it| !it.is_empty())?;
        self.update(id, |it, _| match it.rounds.first_mut() {
            Some(round) => Arc::make_mut(round).extend(pairings),
            None => it.rounds.push(Arc::new(pairings)),
        });
        Some(())
    }
}
