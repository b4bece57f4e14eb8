//! What one gateway's connections listen to.

use foldhash::HashMap;

use crate::{bus::Topic, protocol::ConnectionId};

#[derive(Default)]
pub struct Audiences {
    connections: HashMap<ConnectionId, Option<Topic>>,
    listeners: HashMap<Topic, usize>,
}

impl Audiences {
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.connections.keys().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub fn hears(&self, topic: Topic) -> bool {
        self.listeners.contains_key(&topic)
    }

    pub fn subscribe(&mut self, connection: ConnectionId, topic: Option<Topic>) {
        self.remove(connection);
        self.connections.insert(connection, topic);
        topic.into_iter().for_each(|topic| *self.listeners.entry(topic).or_default() += 1);
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        if let Some(topic) = self.connections.remove(&connection).flatten()
            && let Some(count) = self.listeners.get_mut(&topic)
        {
            *count -= 1;
            if *count == 0 {
                self.listeners.remove(&topic);
            }
        }
    }
}
