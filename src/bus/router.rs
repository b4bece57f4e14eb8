use std::sync::Arc;

use foldhash::HashMap;

use super::{
    Delivery, Mailbox, Topic,
    pacer::{Pacer, Priority},
};
use crate::protocol::{ConnectionId, Event, PlayerId};

/// A larger audience is woken a few at a time, so that it cannot hold up anyone's game.
const SMALL_AUDIENCE: usize = 16;

/// Where the lobby's deliveries go.
pub trait DeliverySink: Send {
    /// For a connection of this process.
    fn register(&mut self, connection: ConnectionId, mailbox: Arc<Mailbox>);
    fn deliver_all(&mut self, deliveries: Vec<Delivery>);
}

/// Turns deliveries into posts to mailboxes. Dropping it closes them all.
pub struct Router {
    routes: HashMap<ConnectionId, Route>,
    subscribers: HashMap<Topic, HashMap<ConnectionId, Route>>,
    pacer: Pacer,
}

#[derive(Clone)]
struct Route {
    mailbox: Arc<Mailbox>,
    player: Option<PlayerId>,
    topic: Option<Topic>,
}

impl Router {
    pub fn start() -> Router {
        Router {
            routes: HashMap::default(),
            subscribers: HashMap::default(),
            pacer: Pacer::start(),
        }
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::To(connection, event) => {
                let Some(route) = self.routes.get_mut(&connection) else { return };
                if let Event::Player(player) = &event {
                    route.player = Some(player.id);
                }
                route.mailbox.post(event);
            }
            Delivery::Publish(topic, event) => self.publish(topic, &event, &[]),
            Delivery::PublishExcept(topic, event, excluded) => {
                self.publish(topic, &event, &excluded)
            }
            Delivery::Broadcast(event) => self.fan_out(&self.routes, Priority::Normal, &event, &[]),
            Delivery::Subscribe(connection, topic) => self.subscribe(connection, Some(topic)),
            Delivery::Close(connection) => {
                self.subscribe(connection, None);
                if let Some(route) = self.routes.remove(&connection) {
                    route.mailbox.close();
                }
            }
        }
    }

    fn publish(&self, topic: Topic, event: &Event, excluded: &[ConnectionId]) {
        let priority = if topic == Topic::Lobby { Priority::Low } else { Priority::Normal };
        if let Some(audience) = self.subscribers.get(&topic) {
            self.fan_out(audience, priority, event, excluded);
        }
    }

    fn fan_out(
        &self,
        audience: &HashMap<ConnectionId, Route>,
        priority: Priority,
        event: &Event,
        excluded: &[ConnectionId],
    ) {
        let players = match event {
            Event::Room(room) => gomoku_rules::Seat::ALL.map(|seat| room.person(seat)),
            _ => [None; 2],
        };
        for (_, route) in audience.iter().filter(|(connection, _)| !excluded.contains(connection)) {
            if audience.len() <= SMALL_AUDIENCE
                || route.player.is_some() && players.contains(&route.player)
            {
                route.mailbox.post(event.clone());
            } else {
                self.pacer.post(priority, &route.mailbox, event.clone());
            }
        }
    }

    fn subscribe(&mut self, connection: ConnectionId, topic: Option<Topic>) {
        let Some(route) = self.routes.get_mut(&connection) else { return };
        if let Some(old) = std::mem::replace(&mut route.topic, topic)
            && let Some(subscribers) = self.subscribers.get_mut(&old)
        {
            subscribers.remove(&connection);
            if subscribers.is_empty() {
                self.subscribers.remove(&old);
            }
        }
        if let Some(topic) = topic {
            self.subscribers.entry(topic).or_default().insert(connection, route.clone());
        }
    }
}

impl DeliverySink for Router {
    fn register(&mut self, connection: ConnectionId, mailbox: Arc<Mailbox>) {
        self.routes.insert(connection, Route { mailbox, player: None, topic: None });
    }

    fn deliver_all(&mut self, deliveries: Vec<Delivery>) {
        deliveries.into_iter().for_each(|delivery| self.deliver(delivery));
    }
}

impl Drop for Router {
    fn drop(&mut self) {
        self.routes.values().for_each(|route| route.mailbox.close());
    }
}
