use crate::{
    bots::Order,
    protocol::{ConnectionId, Event, RoomId, Speech},
    store::Change,
};

/// Where a connection is, and so what it hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Lobby,
    Room(RoomId),
}

#[derive(Debug)]
pub enum Delivery {
    To(ConnectionId, Event),
    Publish(Topic, Event),
    /// To all but these.
    Aside(Topic, Event, Vec<ConnectionId>),
    Tune(ConnectionId, Topic),
    Close(ConnectionId),
}

impl Delivery {
    /// Something said, or a reply: nothing that shows a game.
    pub fn is_talk(&self) -> bool {
        match self {
            Delivery::Publish(_, Event::Chat(line)) => matches!(line.speech, Speech::Said { .. }),
            other => matches!(other, Delivery::To(_, Event::Reply(_)) | Delivery::Aside(..)),
        }
    }
}

/// What the lobby wants done, in order.
#[derive(Debug, Default)]
pub struct Effects {
    pub deliveries: Vec<Delivery>,
    pub orders: Vec<Order>,
    /// To be on disk before any of the deliveries is made.
    pub changes: Vec<Change>,
}

impl Effects {
    pub fn send(&mut self, connection: ConnectionId, event: Event) {
        self.deliveries.push(Delivery::To(connection, event));
    }

    pub fn publish(&mut self, topic: Topic, event: Event) {
        self.deliveries.push(Delivery::Publish(topic, event));
    }
}
