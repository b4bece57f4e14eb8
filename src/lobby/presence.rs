use std::{
    collections::hash_map::Entry,
    ops::{Index, IndexMut},
    sync::Arc,
};

use foldhash::HashMap;

use super::name_index::NameIndex;
use crate::protocol::{
    Address, Code, ConnectionId, KeyId, Moment, Name, PlayerId, PlayerView, PuzzleRecord, RoomId,
};

/// Everyone who is connected or holds a seat.
#[derive(Default)]
pub struct Presence {
    players: HashMap<PlayerId, Player>,
    connections: HashMap<ConnectionId, Connection>,
    by_resume_code: HashMap<Code, PlayerId>,
    names: NameIndex,
    /// Those with a connection.
    online: usize,
}

pub struct Player {
    pub name: Name,
    /// Only a guest has one.
    pub resume_code: Option<Code>,
    pub connections: Vec<ConnectionId>,
    /// Their seat in a room for two people.
    pub table: Option<RoomId>,
    /// Their game against the computer.
    pub practice: Option<RoomId>,
    pub last_active: Moment,
    pub newcomer: bool,
    /// A guest's. An account has its own.
    pub puzzles: Arc<PuzzleRecord>,
    /// Likewise.
    pub ignored: Vec<PlayerId>,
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
    pub key: Option<KeyId>,
    pub address: Option<Address>,
    pub program: bool,
    pub room: Option<RoomId>,
}

impl Presence {
    pub fn connect(&mut self, connection: Connection, now: Moment) {
        self.online += usize::from(self[connection.player].connections.is_empty());
        self[connection.player].connections.push(connection.id);
        self[connection.player].last_active = now;
        self.connections.insert(connection.id, connection);
    }

    /// Does nothing if they are here already.
    pub fn admit(&mut self, id: PlayerId, name: Name, resume_code: Option<Code>) {
        let Entry::Vacant(place) = self.players.entry(id) else { return };
        self.names.insert(&name, id);
        self.by_resume_code.extend(resume_code.map(|code| (code, id)));
        place.insert(Player {
            name,
            resume_code,
            connections: Vec::new(),
            table: None,
            practice: None,
            last_active: Moment::default(),
            newcomer: false,
            puzzles: Arc::default(),
            ignored: Vec::new(),
            challenges: Vec::new(),
            view: None,
        });
    }

    pub fn rename(&mut self, id: PlayerId, name: Name) {
        let old = std::mem::replace(&mut self[id].name, name.clone());
        self.names.remove(&old, id);
        self.names.insert(&name, id);
    }

    pub fn contains(&self, id: PlayerId) -> bool {
        self.players.contains_key(&id)
    }

    pub fn names(&self) -> &NameIndex {
        &self.names
    }

    pub fn with_resume_code(&self, code: Code) -> Option<PlayerId> {
        self.by_resume_code.get(&code).copied()
    }

    pub fn disconnect(&mut self, id: ConnectionId) -> Option<Connection> {
        let connection = self.connections.remove(&id)?;
        self[connection.player].connections.retain(|&other| other != id);
        self.online -= usize::from(self[connection.player].connections.is_empty());
        Some(connection)
    }

    /// Forgets a player who has neither a connection nor a seat, and says whether they remain.
    pub fn keep_if_present(&mut self, id: PlayerId) -> bool {
        let Some(player) = self.players.get(&id) else { return false };
        if !player.connections.is_empty() || player.seats().next().is_some() {
            return true;
        }
        self.names.remove(&player.name, id);
        if let Some(code) = player.resume_code {
            self.by_resume_code.remove(&code);
        }
        self.players.remove(&id);
        false
    }

    pub fn connection(&self, id: ConnectionId) -> Option<Connection> {
        self.connections.get(&id).copied()
    }

    pub fn connections(&self) -> impl Iterator<Item = &Connection> {
        self.connections.values()
    }

    pub fn connections_of(&self, player: PlayerId) -> impl Iterator<Item = Connection> {
        self[player].connections.iter().filter_map(|&id| self.connection(id))
    }

    pub fn addresses_of(&self, player: PlayerId) -> impl Iterator<Item = Option<Address>> {
        self.connections_of(player).map(|connection| connection.address)
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.names.players().next().is_none()
    }

    pub fn online_count(&self) -> usize {
        self.online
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
        self.names.owner(&name.key()).filter(|&id| !self[id].connections.is_empty())
    }

    /// By name.
    pub fn online(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.names
            .players()
            .map(|id| (id, &self[id]))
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
