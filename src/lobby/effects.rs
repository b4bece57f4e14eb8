use crate::{
    bots::Order,
    protocol::{ConnectionId, Event, RoomId},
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
    Tune(ConnectionId, Topic),
    Close(ConnectionId),
}

/// What the lobby wants done, in order.
#[derive(Debug, Default)]
pub struct Effects {
    pub deliveries: Vec<Delivery>,
    pub orders: Vec<Order>,
}

impl Effects {
    pub fn send(&mut self, connection: ConnectionId, event: Event) {
        self.deliveries.push(Delivery::To(connection, event));
    }

    pub fn publish(&mut self, topic: Topic, event: Event) {
        self.deliveries.push(Delivery::Publish(topic, event));
    }
}
