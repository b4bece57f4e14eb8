//! Connections coming, going and moving between the lobby and rooms.

use std::{sync::Arc, time::Duration};

use super::{
    admin::Departure,
    missed::Ending,
    presence::{Connection, Player},
    room::Room,
    state::Lobby,
};
use crate::{
    bus::{Delivery, Topic},
    protocol::{
        ConnectionId, Event, GameView, Moment, Notice, PlayerId, ReconnectState, RoomId,
        SystemMessage,
    },
};

const PRACTICE_GRACE: Duration = Duration::from_secs(3 * 24 * 60 * 60);

impl Lobby {
    /// Makes a connection a present player's, and takes it to where they are needed.
    /// One that is not new goes back to where it was, unless its player has a game against a person.
    pub(super) fn attach(&mut self, attached: Connection, reconnect: Option<&ReconnectState>) {
        let (connection, id) = (attached.id, attached.player);
        self.presence.connect(Connection { room: None, ..attached }, self.now.moment);
        let view = Arc::new(self.player_view(id));
        self.effects.send(connection, Event::Player(view.clone()));
        let player = &mut self.presence[id];
        player.view.get_or_insert(view);

        let returning = player.connections.len() == 1;
        let destination = player.seats().find(|room| returning || self.rooms[room].is_live());
        for room in player.seats().filter(|_| returning) {
            self.mark_away(room, id, None);
        }
        let reconnect = reconnect.filter(|_| self.ensure_not_playing(id).is_ok());
        let found = |code| self.find_room(id, code).ok().map(|room| room.id);
        let destination = reconnect.map_or(destination, |reconnect| reconnect.room.and_then(found));
        self.enter(connection, destination);
        if destination.is_none() && reconnect.is_some_and(|reconnect| reconnect.room.is_some()) {
            self.effects.send(connection, Event::Notice(Notice::RoomClosed));
        }
        if let Some(Ending { room, view, .. }) = self.missed.take(id) {
            self.effects.send(connection, Event::Missed { room, view });
        }
    }

    pub(super) fn disconnect(&mut self, connection: ConnectionId) {
        self.effects.deliveries.push(Delivery::Close(connection));
        self.glances.remove(&connection);
        self.detach(connection);
    }

    pub(super) fn strand(&mut self, connection: ConnectionId) {
        let player = self.presence.connection(connection).map(|it| &self.presence[it.player]);
        for id in player.filter(|it| it.connections.len() == 1).into_iter().flat_map(Player::seats)
        {
            self.rooms.entry(id).and_modify(|room| room.stop_clocks(self.now.moment));
        }
        self.disconnect(connection);
    }

    pub(super) fn detach(&mut self, connection: ConnectionId) {
        self.abandon_study(connection);
        self.exit(connection);
        let Some(Connection { player, key, address, .. }) = self.presence.disconnect(connection)
        else {
            return;
        };
        self.moderation.note_departure(Departure {
            player,
            name: self.presence[player].name.clone(),
            key,
            address,
        });
        self.touched.insert(player);
        self.listing.outdate();
        if !self.presence[player].connections.is_empty() {
            return;
        }
        self.drop_challenges_to(player);
        for room in self.presence[player].seats() {
            match self.grace_for(&self.rooms[&room], player) {
                Some(grace) => self.mark_away(room, player, Some(self.now.moment + grace)),
                None => self.vacate(room, player),
            }
        }
    }

    /// How long a seat waits for its player, if at all.
    pub(super) fn grace_for(&self, room: &Room, player: PlayerId) -> Option<Duration> {
        let has_moved = |game: &GameView| {
            game.game.steps().iter().any(|step| game.players[step.seat].person().is_some())
        };
        match (room.is_live(), room.settings.between_people()) {
            (true, true) if self.presence[player].resume_code.is_none() => Some(self.policy.grace),
            (true, true) => Some(self.policy.long_grace()),
            (true, false) => room.game.as_ref().is_some_and(has_moved).then_some(PRACTICE_GRACE),
            // Sending the invitation from a phone can cost the link.
            (false, true)
                if room.settings.private && room.game.is_none() && room.free_seat().is_some() =>
            {
                Some(self.policy.long_grace())
            }
            (false, _) => None,
        }
    }

    fn mark_away(&mut self, id: RoomId, player: PlayerId, until: Option<Moment>) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        room.mark_away(player, until, self.now.moment);
        if room.settings.between_people() {
            let name = self.presence[player].name.clone();
            self.tell_room(
                id,
                if until.is_some() {
                    SystemMessage::Dropped(name)
                } else {
                    SystemMessage::Returned(name)
                },
            );
        }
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
                self.direct_engine(id);
                let room = &self.rooms[&id];
                (Topic::Room(id), room.recent_chat_for(player), Event::Room(room.snapshot()))
            }
            None => (Topic::Lobby, self.chat.recent(), Event::Lobby(self.fresh_listing())),
        };
        self.effects.deliveries.push(Delivery::Subscribe(connection, topic));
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
