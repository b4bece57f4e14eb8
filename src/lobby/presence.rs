use std::{
    collections::{BTreeMap, HashMap},
    ops::{Index, IndexMut},
    sync::Arc,
};

use rand::{Rng, RngExt};

use super::names;
use crate::protocol::{
    Allowance, ConnectionId, KeyId, Moment, Name, NameKey, PlayerId, PlayerView, RoomId, Visitor,
};

/// Everyone who is connected or holds a seat.
#[derive(Default)]
pub struct Presence {
    players: HashMap<PlayerId, Player>,
    connections: HashMap<ConnectionId, Connection>,
    by_key: HashMap<KeyId, PlayerId>,
    by_name: BTreeMap<NameKey, PlayerId>,
}

pub struct Player {
    pub name: Name,
    pub key: Option<KeyId>,
    pub connections: Vec<ConnectionId>,
    /// Their seat in a room for two people.
    pub table: Option<RoomId>,
    /// Their game against the computer.
    pub practice: Option<RoomId>,
    pub last_active: Moment,
    pub chat: Allowance,
    pub challenging: Allowance,
    /// Rooms with a seat kept for them, oldest first.
    pub challenges: Vec<RoomId>,
    /// What their connections were last told.
    pub view: Option<Arc<PlayerView>>,
}

impl Player {
    pub fn seats(&self) -> impl Iterator<Item = RoomId> + use<> {
        self.table.into_iter().chain(self.practice)
    }
}

#[derive(Clone, Copy)]
pub struct Connection {
    pub id: ConnectionId,
    pub player: PlayerId,
    pub room: Option<RoomId>,
}

impl Presence {
    pub fn connect(
        &mut self,
        id: ConnectionId,
        visitor: Visitor,
        now: Moment,
        rng: &mut impl Rng,
    ) -> PlayerId {
        let known = visitor.key.and_then(|key| self.by_key.get(&key).copied());
        let player = known.unwrap_or_else(|| self.admit(visitor, now, rng));
        self[player].connections.push(id);
        self[player].last_active = now;
        self.connections.insert(id, Connection { id, player, room: None });
        player
    }

    fn admit(&mut self, visitor: Visitor, now: Moment, rng: &mut impl Rng) -> PlayerId {
        let id = PlayerId(rng.random_range(1..i64::MAX));
        let name = names::choose(visitor.wanted_name, |key| self.by_name.contains_key(key), rng);
        self.by_name.insert(name.key(), id);
        self.by_key.extend(visitor.key.map(|key| (key, id)));
        let player = Player {
            name,
            key: visitor.key,
            connections: Vec::new(),
            table: None,
            practice: None,
            last_active: now,
            chat: Allowance::default(),
            challenging: Allowance::default(),
            challenges: Vec::new(),
            view: None,
        };
        self.players.insert(id, player);
        id
    }

    pub fn disconnect(&mut self, id: ConnectionId) -> Option<Connection> {
        let connection = self.connections.remove(&id)?;
        self[connection.player].connections.retain(|&other| other != id);
        Some(connection)
    }

    /// Forgets a player who has neither a connection nor a seat, and says whether they remain.
    pub fn keep_if_present(&mut self, id: PlayerId) -> bool {
        let Some(player) = self.players.get(&id) else { return false };
        if !player.connections.is_empty() || player.seats().next().is_some() {
            return true;
        }
        self.by_name.remove(&player.name.key());
        if let Some(key) = player.key {
            self.by_key.remove(&key);
        }
        self.players.remove(&id);
        false
    }

    pub fn connection(&self, id: ConnectionId) -> Option<Connection> {
        self.connections.get(&id).copied()
    }

    pub fn connections_of(&self, player: PlayerId) -> impl Iterator<Item = Connection> {
        self[player].connections.iter().filter_map(|&id| self.connection(id))
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.by_name.is_empty()
    }

    pub fn connection_count(&self) -> usize {
        self.connections.len()
    }

    pub fn relocate(&mut self, id: ConnectionId, room: Option<RoomId>) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.room = room;
        }
    }

    pub fn online_as(&self, name: &Name) -> Option<PlayerId> {
        self.by_name.get(&name.key()).copied().filter(|&id| !self[id].connections.is_empty())
    }

    /// By name.
    pub fn online(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.by_name
            .values()
            .map(|&id| (id, &self[id]))
            .filter(|(_, player)| !player.connections.is_empty())
    }
}

/// A connection's player and a seat's player are always present.
impl Index<PlayerId> for Presence {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[&id]
    }
}

impl IndexMut<PlayerId> for Presence {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        self.players.get_mut(&id).expect("a connected or seated player is present")
    }
}
