//! Connections coming, going and moving between the lobby and rooms.

use std::sync::Arc;

use super::{
    effects::{Delivery, Topic},
    state::Lobby,
};
use crate::protocol::{ConnectionId, Event, News, Notice, PlayerId, RoomId, Visitor};

impl Lobby {
    pub(super) fn connect(&mut self, connection: ConnectionId, visitor: Visitor) {
        let id = self.presence.connect(connection, visitor, self.now.moment, &mut self.rng);
        let view = Arc::new(self.player_view(id));
        self.effects.send(connection, Event::Player(view.clone()));
        let player = &mut self.presence[id];
        player.view.get_or_insert(view);

        let (returning, seats) = (player.connections.len() == 1, player.seats());
        let live = player.seats().find(|room| self.rooms[room].is_live());
        self.enter(connection, live);
        if !returning {
            self.effects.send(connection, Event::Notice(Notice::AlsoConnected));
        }
        for room in seats.filter(|_| returning) {
            self.mark_away(room, id, false);
        }
    }

    pub(super) fn disconnect(&mut self, connection: ConnectionId) {
        self.effects.deliveries.push(Delivery::Close(connection));
        self.exit(connection);
        let Some(gone) = self.presence.disconnect(connection) else { return };
        self.touched.insert(gone.player);
        self.listing.outdate();
        let player = &self.presence[gone.player];
        if !player.connections.is_empty() {
            return;
        }
        let seats = player.seats();
        self.drop_challenges_to(gone.player);
        for room in seats {
            if self.rooms[&room].is_live() {
                self.mark_away(room, gone.player, true);
            } else {
                self.vacate(room, gone.player);
            }
        }
    }

    fn mark_away(&mut self, id: RoomId, player: PlayerId, away: bool) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        room.mark_away(player, away.then_some(self.now.moment + self.policy.grace));
        let name = self.presence[player].name.clone();
        self.tell_room(id, if away { News::Dropped(name) } else { News::Returned(name) });
        self.refresh(id);
    }

    /// Moves a connection to a room, or to the lobby.
    pub(super) fn enter(&mut self, connection: ConnectionId, destination: Option<RoomId>) {
        let Some(player) = self.presence.connection(connection).map(|found| found.player) else {
            return;
        };
        self.exit(connection);
        self.listing.outdate();
        let destination = destination.filter(|id| self.rooms.contains_key(id));
        self.presence.relocate(connection, destination);
        let (topic, chat, view) = match destination {
            Some(id) => {
                if let Some(room) = self.rooms.get_mut(&id) {
                    room.audience.entry(player).or_default().insert(connection);
                }
                self.audience_changed(id);
                let room = &self.rooms[&id];
                (Topic::Room(id), room.chat.recent(), Event::Room(room.snapshot()))
            }
            None => (Topic::Lobby, self.chat.recent(), Event::Lobby(self.listing_for_newcomer())),
        };
        self.effects.deliveries.push(Delivery::Tune(connection, topic));
        self.effects.send(
            connection,
            Event::Entered { room: destination.map(|id| self.rooms[&id].code_for(player)), chat },
        );
        self.effects.send(connection, view);
    }

    fn exit(&mut self, connection: ConnectionId) {
        let Some(found) = self.presence.connection(connection) else { return };
        let Some(room) = found.room.and_then(|id| self.rooms.get_mut(&id)) else { return };
        if let Some(theirs) = room.audience.get_mut(&found.player) {
            theirs.remove(&connection);
            if theirs.is_empty() {
                room.audience.remove(&found.player);
            }
        }
        let id = room.id;
        self.audience_changed(id);
    }

    /// Moves those of a player's connections whose room passes `from`.
    pub(super) fn gather(
        &mut self,
        player: PlayerId,
        from: impl Fn(Option<RoomId>) -> bool,
        to: Option<RoomId>,
    ) {
        let movers: Vec<_> =
            self.presence.connections_of(player).filter(|found| from(found.room)).collect();
        movers.into_iter().for_each(|mover| self.enter(mover.id, to));
    }
}
