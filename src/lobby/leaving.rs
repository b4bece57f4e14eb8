//! Giving up seats, and closing the rooms that are left empty.

use gomoku_rules::Reason;

use super::{presence::Connection, state::Lobby};
use crate::{
    engine_pool::EngineCommand,
    protocol::{Event, Notice, PlayerId, Refusal, RoomId, SystemMessage},
};

impl Lobby {
    pub(super) fn leave(&mut self, caller: Connection) -> Result<(), Refusal> {
        let room = self.room_of(caller)?;
        let id = room.id;
        if room.seat_of(caller.player).is_some() {
            self.vacate(id, caller.player);
        } else {
            self.enter(caller.id, None);
        }
        Ok(())
    }

    pub(super) fn step_out(&mut self, caller: Connection) -> Result<(), Refusal> {
        self.ensure_not_playing(caller.player)?;
        self.release_idle_seats(caller.player, None);
        self.enter(caller.id, None);
        Ok(())
    }

    /// Takes a player out of their seat, resigning for them if need be.
    pub(super) fn vacate(&mut self, id: RoomId, player: PlayerId) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        let Some(seat) = room.seat_of(player) else { return };
        if room.forfeit(seat, Reason::Resignation, self.now.moment).is_ok() {
            self.refresh(id);
        }
        // Concluding the game clears the seats of those who are away.
        let Some(room) = self.rooms.get_mut(&id).filter(|room| room.seat_of(player).is_some())
        else {
            return;
        };
        let was_host = room.host == seat;
        room.stand(player);
        let heir = room
            .participant(room.host)
            .filter(|heir| heir.person().is_some())
            .map(|heir| heir.name.clone());

        let leaver = &mut self.presence[player];
        leaver.table.take_if(|table| *table == id);
        leaver.practice.take_if(|practice| *practice == id);
        let (name, still_waiting_at) = (leaver.name.clone(), leaver.table);
        self.touched.insert(player);
        let Some(heir) = heir else { return self.close(id, player, still_waiting_at) };
        self.gather(player, |from| from == Some(id), still_waiting_at);
        self.tell_room(id, SystemMessage::Left(name));
        if was_host {
            self.tell_room(id, SystemMessage::NewHost(heir));
        }
        self.refresh(id);
    }

    pub(super) fn dismiss_host(&mut self, id: RoomId, notice: Notice) {
        let Some(host) = self.rooms.get(&id).and_then(|room| room.person(room.host)) else {
            return;
        };
        self.vacate(id, host);
        for &connection in &self.presence[host].connections {
            self.effects.send(connection, Event::Notice(notice.clone()));
        }
    }

    fn close(&mut self, id: RoomId, last_player: PlayerId, their_next: Option<RoomId>) {
        self.withdraw_challenge(id);
        let Some(room) = self.rooms.remove(&id) else { return };
        if let Some(secret) = room.secret {
            self.private_rooms.remove(&secret);
        }
        if let Some(at) = room.scheduled {
            self.deadlines.remove(&(at, id));
        }
        self.pairing.note(id, false, self.now.moment);
        self.effects.orders.extend(room.thinking.map(|_| EngineCommand::CancelMove(id)));
        self.listing.outdate();
        for (player, connections) in room.audience {
            for connection in connections {
                if player == last_player {
                    self.enter(connection, their_next);
                } else {
                    self.enter(connection, None);
                    self.effects.send(connection, Event::Notice(Notice::RoomClosed));
                }
            }
        }
    }

    /// Someone who walks away from a full table where no game is running has left it.
    pub(super) fn release_idle_seats(&mut self, player: PlayerId, except: Option<RoomId>) {
        for id in self.presence[player].seats().filter(|&id| Some(id) != except) {
            let room = &self.rooms[&id];
            let asked = room.ready_by.is_some() && room.person(room.host) == Some(player);
            if !room.is_live() && room.free_seat().is_none() && !asked {
                self.vacate(id, player);
            }
        }
    }
}
