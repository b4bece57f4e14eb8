//! Who is connected, and which room each connection is in.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::context::Connection;
use crate::protocol::{Address, ConnectionId, Moment, Name, NameKey, PlayerId, RoomId};

/// The connections in one room, by player.
type Audience = BTreeMap<PlayerId, BTreeSet<ConnectionId>>;

#[derive(Default)]
pub struct Presence {
    connections: HashMap<ConnectionId, Connection>,
    /// These run one command. They are in no room, and do not make their player online.
    one_shots: HashMap<ConnectionId, Connection>,
    online: HashMap<PlayerId, Online>,
    by_name: BTreeMap<NameKey, PlayerId>,
    audiences: HashMap<RoomId, Audience>,
    /// Those whose gateway is silent.
    unreachable: HashSet<ConnectionId>,
}

struct Online {
    name: NameKey,
    connections: Vec<ConnectionId>,
    last_active: Moment,
}

impl Presence {
    pub fn connect(&mut self, connection: Connection, name: &Name, now: Moment) {
        let online = self.online.entry(connection.player).or_insert_with(|| {
            self.by_name.insert(name.key(), connection.player);
            Online { name: name.key(), connections: Vec::new(), last_active: now }
        });
        online.connections.push(connection.id);
        online.last_active = now;
        self.connections.insert(connection.id, Connection { room: None, ..connection });
    }

    pub fn connect_one_shot(&mut self, connection: Connection) {
        self.one_shots.insert(connection.id, connection);
    }

    /// Returns it as it was, unless it was a one-shot.
    pub fn disconnect(&mut self, id: ConnectionId) -> Option<Connection> {
        self.one_shots.remove(&id);
        self.unreachable.remove(&id);
        let connection = self.relocate(id, None)?;
        self.connections.remove(&id);
        let online = self.online.get_mut(&connection.player)?;
        online.connections.retain(|&other| other != id);
        if online.connections.is_empty() {
            self.by_name.remove(&online.name);
            self.online.remove(&connection.player);
        }
        Some(connection)
    }

    /// Returns the connection as it was before.
    pub fn relocate(&mut self, id: ConnectionId, room: Option<RoomId>) -> Option<Connection> {
        let connection = self.connections.get_mut(&id)?;
        let before = std::mem::replace(connection, Connection { room, ..*connection });
        if let Some(old) = before.room
            && let Some(audience) = self.audiences.get_mut(&old)
        {
            let theirs = audience.entry(before.player).or_default();
            theirs.remove(&id);
            if theirs.is_empty() {
                audience.remove(&before.player);
            }
            if audience.is_empty() {
                self.audiences.remove(&old);
            }
        }
        if let Some(room) = room {
            self.audiences.entry(room).or_default().entry(before.player).or_default().insert(id);
        }
        Some(before)
    }

    pub fn rename(&mut self, player: PlayerId, name: &Name) {
        if let Some(online) = self.online.get_mut(&player) {
            self.by_name.remove(&std::mem::replace(&mut online.name, name.key()));
            self.by_name.insert(name.key(), player);
        }
    }

    pub fn mark_active(&mut self, player: PlayerId, now: Moment) {
        self.online.entry(player).and_modify(|online| online.last_active = now);
    }

    pub fn last_active(&self, player: PlayerId) -> Option<Moment> {
        Some(self.online.get(&player)?.last_active)
    }

    /// Of either kind.
    pub fn connection(&self, id: ConnectionId) -> Option<Connection> {
        self.connections.get(&id).or_else(|| self.one_shots.get(&id)).copied()
    }

    pub fn is_one_shot(&self, id: ConnectionId) -> bool {
        self.one_shots.contains_key(&id)
    }

    pub fn one_shots(&self) -> impl Iterator<Item = Connection> {
        self.one_shots.values().copied()
    }

    pub fn connections(&self) -> impl ExactSizeIterator<Item = Connection> {
        self.connections.values().copied()
    }

    /// None for a player who is offline.
    pub fn connections_of(&self, player: PlayerId) -> impl Iterator<Item = Connection> {
        let ids = self.online.get(&player).into_iter().flat_map(|online| &online.connections);
        ids.filter_map(|&id| self.connection(id))
    }

    pub fn addresses_of(&self, player: PlayerId) -> impl Iterator<Item = Option<Address>> {
        self.connections_of(player).map(|connection| connection.address)
    }

    pub fn is_online(&self, player: PlayerId) -> bool {
        self.online.contains_key(&player)
    }

    /// Whether that is a change.
    pub fn set_reachable(&mut self, id: ConnectionId, reachable: bool) -> bool {
        if reachable { self.unreachable.remove(&id) } else { self.unreachable.insert(id) }
    }

    /// Online, but only through gateways that are silent.
    pub fn is_cut_off(&self, player: PlayerId) -> bool {
        let connections = self.online.get(&player).map(|online| &online.connections);
        connections.is_some_and(|ids| ids.iter().all(|id| self.unreachable.contains(id)))
    }

    pub fn online_as(&self, name: &Name) -> Option<PlayerId> {
        self.by_name.get(&name.key()).copied()
    }

    /// In the order of their names.
    pub fn online(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.by_name.values().copied()
    }

    fn audience(&self, room: RoomId) -> &Audience {
        static EMPTY: Audience = Audience::new();
        self.audiences.get(&room).unwrap_or(&EMPTY)
    }

    /// Seated or watching.
    pub fn players_in(&self, room: RoomId) -> impl ExactSizeIterator<Item = PlayerId> {
        self.audience(room).keys().copied()
    }

    pub fn is_in(&self, room: RoomId, player: PlayerId) -> bool {
        self.audience(room).contains_key(&player)
    }

    /// The connections that these players have in the room.
    pub fn connections_in(
        &self,
        room: RoomId,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Vec<ConnectionId> {
        let audience = self.audience(room);
        players.into_iter().filter_map(|player| audience.get(&player)).flatten().copied().collect()
    }
}
