use std::{collections::HashMap, sync::Arc};

use super::effects::{Delivery, Topic};
use crate::protocol::{ConnectionId, Event, Mailbox};

/// Turns deliveries into posts to mailboxes. Dropping it closes them all.
#[derive(Default)]
pub struct Switchboard {
    lines: HashMap<ConnectionId, Line>,
    listeners: HashMap<Topic, HashMap<ConnectionId, Arc<Mailbox>>>,
}

struct Line {
    mailbox: Arc<Mailbox>,
    topic: Option<Topic>,
}

impl Switchboard {
    pub fn plug(&mut self, connection: ConnectionId, mailbox: Arc<Mailbox>) {
        self.lines.insert(connection, Line { mailbox, topic: None });
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::To(connection, event) => {
                if let Some(line) = self.lines.get(&connection) {
                    line.mailbox.post(event);
                }
            }
            Delivery::Publish(topic, event) => self.publish(topic, &event, &[]),
            Delivery::Aside(topic, event, deaf) => self.publish(topic, &event, &deaf),
            Delivery::Tune(connection, topic) => self.tune(connection, Some(topic)),
            Delivery::Close(connection) => {
                self.tune(connection, None);
                if let Some(line) = self.lines.remove(&connection) {
                    line.mailbox.close();
                }
            }
        }
    }

    fn publish(&self, topic: Topic, event: &Event, deaf: &[ConnectionId]) {
        let listeners = self.listeners.get(&topic).into_iter().flatten();
        for (_, mailbox) in listeners.filter(|(connection, _)| !deaf.contains(connection)) {
            mailbox.post(event.clone());
        }
    }

    pub fn broadcast(&self, event: &Event) {
        self.lines.values().for_each(|line| line.mailbox.post(event.clone()));
    }

    fn tune(&mut self, connection: ConnectionId, topic: Option<Topic>) {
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
            self.listeners.entry(topic).or_default().insert(connection, line.mailbox.clone());
        }
    }
}

impl Drop for Switchboard {
    fn drop(&mut self) {
        self.lines.values().for_each(|line| line.mailbox.close());
    }
}
