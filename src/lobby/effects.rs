use crate::{
    bus::{Delivery, Topic},
    engine_pool::EngineCommand,
    protocol::{ConnectionId, Event},
    store::{Change, Read},
};

/// What the lobby wants done, in order.
#[derive(Debug, Default)]
pub struct Effects {
    pub deliveries: Vec<Delivery>,
    pub orders: Vec<EngineCommand>,
    pub reads: Vec<Read>,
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
