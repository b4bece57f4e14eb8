//! Tournaments: who has entered, when each round starts, and what the halls show.
//!
//! Every change goes through `try_update`, which stores it in the same commit as the rooms and the
//! results that it concerns. So a crash can neither pair a round twice nor count a result twice.

mod entries;
mod halls;
mod organising;
mod results;
mod rounds;
mod scheduled;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use foldhash::HashMap;

use super::{
    context::{Connection, Context, LobbyEvent, Timer},
    games::Games,
    scope::Scoped,
};
use crate::{
    protocol::{
        Address, Code, ConnectionId, Event, Moment, Name, Notice, Placing, PlayerId, Refusal,
        RequestId, Response, Timestamp, Tournament, TournamentCommand, TournamentId,
        TournamentStatus,
    },
    store::Change,
};

#[derive(Default)]
pub struct Tournaments {
    loaded: BTreeMap<TournamentId, Loaded>,
    /// The organisers and the entrants of those.
    by_player: BTreeSet<(PlayerId, TournamentId)>,
    /// For each of the operator's recurring events, the start of the latest that has been made.
    scheduled: Vec<Timestamp>,
}

/// A tournament in memory, with what is not stored of it.
struct Loaded {
    tournament: Arc<Tournament>,
    /// Worked out when they are next needed.
    standings: Option<Arc<Vec<Placing>>>,
    pairing: Option<PairingRequest>,
    /// For each board of the latest round that has no room yet: when a player who is busy loses it.
    seat_by: HashMap<usize, Moment>,
    /// In an arena, when each player's last game ended.
    free_since: HashMap<PlayerId, Moment>,
    /// Where each entrant joined from. It stands for their address while they are offline.
    joined_from: HashMap<PlayerId, Address>,
    /// After a restart, a round waits until then for players who are not back.
    restart_grace_ends: Moment,
    hall_not_before: Moment,
    last_used: Moment,
}

/// A round that is being paired on another thread.
#[derive(Clone, Copy)]
struct PairingRequest {
    /// Or else it is only a draft.
    starts_round: bool,
    reply_to: Option<(ConnectionId, RequestId)>,
    /// The field changed during an earlier try. It is now held still, so that this one is the last.
    repeated: bool,
}

impl PairingRequest {
    fn new(starts_round: bool, reply_to: Option<(ConnectionId, RequestId)>) -> PairingRequest {
        PairingRequest { starts_round, reply_to, repeated: false }
    }
}

fn members(tournament: &Tournament) -> impl Iterator<Item = (PlayerId, TournamentId)> {
    let players = tournament
        .entrants
        .iter()
        .map(|it| it.player)
        .chain(tournament.organiser.iter().map(|it| it.0));
    players.map(|player| (player, tournament.id))
}

impl Tournaments {
    pub fn get(&self, id: TournamentId) -> Option<&Arc<Tournament>> {
        self.loaded.get(&id).map(|it| &it.tournament)
    }

    #[cfg(test)]
    pub fn all(&self) -> impl Iterator<Item = &Arc<Tournament>> {
        self.loaded.values().map(|it| &it.tournament)
    }

    fn of_player(&self, player: PlayerId) -> impl Iterator<Item = &Arc<Tournament>> {
        let theirs = self
            .by_player
            .range((player, TournamentId(Code::MIN))..)
            .take_while(move |it| it.0 == player);
        theirs.filter_map(|it| self.get(it.1))
    }

    fn unfinished_of(&self, player: PlayerId) -> impl Iterator<Item = &Arc<Tournament>> {
        self.of_player(player).filter(|it| it.status() != TournamentStatus::Over)
    }

    fn ids_of(&self, player: PlayerId) -> Vec<TournamentId> {
        self.of_player(player).map(|it| it.id).collect()
    }

    /// Whether they organise or have entered one that has not ended.
    pub fn involve(&self, player: PlayerId) -> bool {
        self.unfinished_of(player).next().is_some()
    }
}

impl Scoped<'_, Tournaments> {
    pub fn restore(&mut self, saved: Vec<Tournament>) {
        saved.into_iter().for_each(|it| self.insert(Arc::new(it)));
        let grace_ends = self.cx.now.moment + self.cx.config.long_grace();
        self.state.loaded.values_mut().for_each(|it| it.restart_grace_ends = grace_ends);
        self.make_scheduled();
    }

    fn insert(&mut self, tournament: Arc<Tournament>) {
        let (id, last_used) = (tournament.id, self.cx.now.moment);
        self.state.by_player.extend(members(&tournament));
        let (
            standings,
            pairing,
            seat_by,
            free_since,
            joined_from,
            restart_grace_ends,
            hall_not_before,
        ) = Default::default();
        self.state.loaded.insert(
            id,
            Loaded {
                tournament,
                standings,
                pairing,
                seat_by,
                free_since,
                joined_from,
                restart_grace_ends,
                hall_not_before,
                last_used,
            },
        );
        self.cx.emit(LobbyEvent::RoomOpened(id.hall()));
        self.cx.emit(LobbyEvent::TournamentChanged(id));
    }

    /// It stays on the disk.
    fn unload(&mut self, id: TournamentId) {
        let Some(Loaded { tournament, .. }) = self.state.loaded.remove(&id) else { return };
        members(&tournament).for_each(|it| _ = self.state.by_player.remove(&it));
        self.cx.timers.set(Timer::Tournament(id), None);
        self.cx.timers.set(Timer::Hall(id), None);
        self.cx.emit(LobbyEvent::RoomClosed { room: id.hall(), last_player: None, next: None });
    }

    /// For one in which no game has been played.
    fn cancel(&mut self, id: TournamentId) {
        let told: BTreeSet<_> = self.state.get(id).into_iter().flat_map(|it| members(it)).collect();
        if let Some((connection, request)) =
            self.state.loaded.get(&id).and_then(|it| it.pairing?.reply_to)
        {
            self.cx.send(connection, Event::Reply(request, Err(Refusal::TournamentOver)));
        }
        self.cx.store(Change::DeleteTournament(id));
        self.unload(id);
        told.into_iter().for_each(|(player, _)| {
            self.cx.emit(LobbyEvent::Notify(player, Notice::TournamentCancelled))
        });
    }

    /// Changes a copy, and unless that is refused, stores and shows it.
    fn try_update<T>(
        &mut self,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament, &mut Context) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let loaded = self.state.loaded.get_mut(&id).ok_or(Refusal::NoSuchTournament)?;
        let (before, mut after) =
            (loaded.tournament.clone(), Tournament::clone(&loaded.tournament));
        let result = change(&mut after, self.cx)?;
        if after == *before {
            return Ok(result);
        }
        if !members(&before).eq(members(&after)) {
            members(&before).for_each(|it| _ = self.state.by_player.remove(&it));
            self.state.by_player.extend(members(&after));
        }
        (loaded.tournament, loaded.standings) = (Arc::new(after), None);
        self.cx
            .store(Change::Tournament { before: Some(before), after: loaded.tournament.clone() });
        self.cx.emit(LobbyEvent::TournamentChanged(id));
        Ok(result)
    }

    fn update(&mut self, id: TournamentId, change: impl FnOnce(&mut Tournament, &mut Context)) {
        self.try_update(id, |tournament, cx| {
            change(tournament, cx);
            Ok(())
        })
        .ok();
    }

    /// `None` if the reply must wait for a pairing. An admin may do all that the organiser may.
    pub fn command(
        &mut self,
        games: &Games,
        caller: Connection,
        is_admin: bool,
        request: RequestId,
        code: Code,
        command: TournamentCommand,
    ) -> Result<Option<Response>, Refusal> {
        let (id, loaded) = (
            TournamentId(code),
            self.state.loaded.get_mut(&TournamentId(code)).ok_or(Refusal::NoSuchTournament)?,
        );
        loaded.last_used = self.cx.now.moment;
        match command {
            TournamentCommand::Show => {
                return Ok(self.state.hall_view(id, games).map(Response::Tournament));
            }
            TournamentCommand::Visit => {
                games.ensure_not_playing(caller.player)?;
                self.cx.emit(LobbyEvent::Visit(caller, id.hall()));
                return Ok(Some(Response::Room(code)));
            }
            TournamentCommand::Join | TournamentCommand::Leave | TournamentCommand::Bye
                if loaded.pairing.is_some_and(|it| it.repeated) =>
            {
                return Err(Refusal::TooFast);
            }
            TournamentCommand::Join => self.join(caller, id)?,
            TournamentCommand::Leave => self.leave(caller, id)?,
            TournamentCommand::Bye => self.ask_for_bye(caller, id)?,
            TournamentCommand::Organise(command)
                if is_admin || loaded.tournament.is_organised_by(caller.player) =>
            {
                return self.organise(caller, request, id, command);
            }
            TournamentCommand::Organise(_) => return Err(Refusal::NotOrganiser),
        }
        Ok(Some(Response::Ok))
    }

    pub fn on_player_renamed(&mut self, player: PlayerId, name: &Name) {
        for id in self.state.ids_of(player) {
            self.update(id, |it, _| {
                let entrants = it.entrants.iter_mut().map(|it| (it.player, &mut it.name));
                let all = entrants.chain(it.organiser.iter_mut().map(|it| (it.0, &mut it.1)));
                all.filter(|it| it.0 == player).for_each(|it| *it.1 = name.clone());
            });
        }
    }

    /// The account that is given up has only tournaments that have ended. They are read afresh when they are next wanted.
    pub fn on_account_merged(&mut self, from: PlayerId) {
        self.state.ids_of(from).into_iter().for_each(|id| self.unload(id));
    }
}
