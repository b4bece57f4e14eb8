//! The topics to which one gateway's connections subscribe.

use foldhash::HashMap;

use crate::{bus::Topic, protocol::ConnectionId};

#[derive(Default)]
pub struct Subscriptions {
    connections: HashMap<ConnectionId, Option<Topic>>,
    subscribers: HashMap<Topic, usize>,
}

impl Subscriptions {
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.connections.keys().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub fn has_subscriber(&self, topic: Topic) -> bool {
        self.subscribers.contains_key(&topic)
    }

    pub fn subscribe(&mut self, connection: ConnectionId, topic: Option<Topic>) {
        self.remove(connection);
        self.connections.insert(connection, topic);
        topic.into_iter().for_each(|topic| *self.subscribers.entry(topic).or_default() += 1);
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        if let Some(topic) = self.connections.remove(&connection).flatten()
            && let Some(count) = self.subscribers.get_mut(&topic)
        {
            *count -= 1;
            if *count == 0 {
                self.subscribers.remove(&topic);
            }
        }
    }
}
