//! Giving up seats, and closing the rooms that are left empty.

use gomoku_rules::Reason;

use super::Games;
use crate::{
    lobby::{
        context::{Connection, LobbyEvent},
        scope::Scoped,
    },
    protocol::{Code, Notice, PlayerId, Refusal, RoomId, SystemMessage},
};

impl Scoped<'_, Games> {
    pub(super) fn leave(&mut self, caller: Connection, id: RoomId) {
        if self.state.seats(caller.player).any(|room| room.id == id) {
            self.vacate(id, caller.player);
        } else if caller.room == Some(id) {
            self.cx.emit(LobbyEvent::MoveConnection(
                caller.id,
                self.state.room(id).and_then(|room| room.hall()),
            ));
        }
    }

    pub fn step_out(&mut self, caller: Connection) -> Result<(), Refusal> {
        self.state.ensure_not_playing(caller.player)?;
        self.release_idle_seats(caller.player, None);
        self.cx.emit(LobbyEvent::MoveConnection(caller.id, None));
        Ok(())
    }

    pub fn vacate_all(&mut self, player: PlayerId) {
        self.state.seat_ids(player).into_iter().for_each(|id| self.vacate(id, player));
    }

    /// Takes a player out of their seat, resigning for them if need be.
    pub(super) fn vacate(&mut self, id: RoomId, player: PlayerId) {
        self.try_update(id, |room, cx| {
            room.forfeit(room.seat_for(player)?, Reason::Resignation, cx.now.moment)
        })
        .ok();
        // The end of a game has already unseated those who are away.
        let Some((room, seat)) =
            self.state.room(id).and_then(|room| Some((room, room.seat_of(player)?)))
        else {
            return;
        };
        let next = self
            .state
            .table(player)
            .map(|table| table.id)
            .filter(|&table| table != id)
            .or(room.hall());
        let remaining =
            room.participant(!seat).filter(|it| it.person().is_some_and(|other| other != player));
        let Some((leaver, remaining)) = room.participant(seat).zip(remaining) else {
            self.cx.emit(LobbyEvent::RoomClosed { room: id, last_player: Some(player), next });
            return self.remove(id);
        };
        self.cx.emit(LobbyEvent::PlayerLeft { room: id, player, next });
        self.cx.emit(LobbyEvent::Message(Some(id), SystemMessage::Left(leaver.name.clone())));
        if room.host == seat && !room.policy.paired {
            self.cx.emit(LobbyEvent::Message(
                Some(id),
                SystemMessage::NewHost(remaining.name.clone()),
            ));
        }
        self.update(id, |room, _| room.stand(seat));
    }

    pub(super) fn unseat_host(&mut self, id: RoomId, why: Notice) {
        if let Some(host) = self.state.room(id).and_then(|room| room.person(room.host)) {
            self.vacate(id, host);
            self.cx.emit(LobbyEvent::Notify(host, why));
        }
    }

    /// Someone who walks away from a full room where no game is running has left it.
    pub fn release_idle_seats(&mut self, player: PlayerId, except: Option<RoomId>) {
        let idle = self.state.seats(player).filter(|room| {
            Some(room.id) != except
                && !room.is_live()
                && (room.free_seat().is_none() || room.policy.paired)
                && !room.awaits_ready(player)
        });
        for id in idle.map(|room| room.id).collect::<Vec<_>>() {
            self.vacate(id, player);
        }
    }

    /// Cancels a game that nobody is at, and closes its room.
    pub(super) fn close_deserted(&mut self, id: RoomId) {
        if self.try_update(id, |room, cx| room.cancel_game(cx.now.moment)).is_err() {
            self.unseat_host(id, Notice::RoomClosed);
        }
    }

    /// A game in progress ends with no result.
    pub fn close_by_admin(&mut self, code: Code) -> Result<(), Refusal> {
        let room = self.state.rooms.with_code(code).filter(|room| !room.policy.autoplay);
        let (id, people) = room.map(|room| (room.id, room.people())).ok_or(Refusal::NoSuchRoom)?;
        self.try_update(id, |room, cx| room.cancel_game(cx.now.moment)).ok();
        for connection in self.presence.connections_in(id, self.presence.players_in(id)) {
            self.cx.emit(LobbyEvent::Evict(connection, Notice::ClosedByAdmin));
        }
        self.discard_correspondence(id);
        people.for_each(|player| self.vacate(id, player));
        Ok(())
    }

    /// Closing a private room to watchers sends away those who are watching.
    pub(super) fn open_to_watchers(
        &mut self,
        player: PlayerId,
        id: RoomId,
        open: bool,
    ) -> Result<(), Refusal> {
        let presence = self.presence;
        self.try_update(id, |room, cx| {
            room.ensure_not_paired()?;
            if room.person(room.host) != Some(player) {
                return Err(Refusal::NotHost);
            }
            if room.settings.private && room.open_to_watchers != open {
                room.edit().open_to_watchers = open;
                let watchers =
                    presence.players_in(id).filter(|&it| !open && room.seat_of(it).is_none());
                for connection in presence.connections_in(id, watchers) {
                    cx.emit(LobbyEvent::Evict(connection, Notice::ClosedToWatchers));
                }
            }
            Ok(())
        })
    }
}
