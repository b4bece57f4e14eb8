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
    lines: HashMap<ConnectionId, Line>,
    listeners: HashMap<Topic, HashMap<ConnectionId, Line>>,
    pacer: Pacer,
}

#[derive(Clone)]
struct Line {
    mailbox: Arc<Mailbox>,
    player: Option<PlayerId>,
    topic: Option<Topic>,
}

impl Router {
    pub fn start() -> Router {
        Router { lines: HashMap::default(), listeners: HashMap::default(), pacer: Pacer::start() }
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::To(connection, event) => {
                let Some(line) = self.lines.get_mut(&connection) else { return };
                if let Event::Player(player) = &event {
                    line.player = Some(player.id);
                }
                line.mailbox.post(event);
            }
            Delivery::Publish(topic, event) => self.publish(topic, &event, &[]),
            Delivery::PublishExcept(topic, event, excluded) => {
                self.publish(topic, &event, &excluded)
            }
            Delivery::Broadcast(event) => self.fan_out(&self.lines, Priority::Normal, &event, &[]),
            Delivery::Subscribe(connection, topic) => self.subscribe(connection, Some(topic)),
            Delivery::Close(connection) => {
                self.subscribe(connection, None);
                if let Some(line) = self.lines.remove(&connection) {
                    line.mailbox.close();
                }
            }
        }
    }

    fn publish(&self, topic: Topic, event: &Event, excluded: &[ConnectionId]) {
        let priority = if topic == Topic::Lobby { Priority::Low } else { Priority::Normal };
        if let Some(audience) = self.listeners.get(&topic) {
            self.fan_out(audience, priority, event, excluded);
        }
    }

    fn fan_out(
        &self,
        audience: &HashMap<ConnectionId, Line>,
        priority: Priority,
        event: &Event,
        excluded: &[ConnectionId],
    ) {
        let players = match event {
            Event::Room(room) => gomoku_rules::Seat::ALL.map(|seat| room.person(seat)),
            _ => [None; 2],
        };
        for (_, line) in audience.iter().filter(|(connection, _)| !excluded.contains(connection)) {
            if audience.len() <= SMALL_AUDIENCE
                || line.player.is_some() && players.contains(&line.player)
            {
                line.mailbox.post(event.clone());
            } else {
                self.pacer.post(priority, &line.mailbox, event.clone());
            }
        }
    }

    fn subscribe(&mut self, connection: ConnectionId, topic: Option<Topic>) {
        let Some(line) = self.lines.get_mut(&connection) else { return };
        if let Some(old) = std::mem::replace(&mut line.topic, topic)
            && let Some(listeners) = self.listeners.get_mut(&old)
        {
            listeners.remove(&connection);
            if listeners.is_empty() {
                self.listeners.remove(&old);
            }
        }
        if let Some(topic) = topic {
            self.listeners.entry(topic).or_default().insert(connection, line.clone());
        }
    }
}

impl DeliverySink for Router {
    fn register(&mut self, connection: ConnectionId, mailbox: Arc<Mailbox>) {
        self.lines.insert(connection, Line { mailbox, player: None, topic: None });
    }

    fn deliver_all(&mut self, deliveries: Vec<Delivery>) {
        deliveries.into_iter().for_each(|delivery| self.deliver(delivery));
    }
}

impl Drop for Router {
    fn drop(&mut self) {
        self.lines.values().for_each(|line| line.mailbox.close());
    }
}
