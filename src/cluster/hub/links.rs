//! Passes every gateway's inputs to the lobby, and each delivery to the gateways that need it.

use std::{collections::BTreeMap, time::Duration};

use async_nats::Subscriber;
use futures_util::StreamExt;
use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval},
};

use super::link::{Link, join, split};
use crate::{
    bus::{Connector, Delivery, Input},
    clock::LobbyClock,
    cluster::{
        Broker,
        frame::{self, HEARTBEAT, ToGateway, ToLobby, Up},
        line::Segment,
    },
    metrics::METRICS,
    protocol::KeyId,
};

/// The clocks run this far past the last sign that each gateway with players hears the lobby.
const LEASE: Duration = Duration::from_millis(500);
const BEATS_TO_GIVE_UP: u32 = 50;
const MAX_GATEWAYS: usize = 1024;
/// So many of the lobby's batches share a message at most.
const BATCH: usize = 64;

pub struct Links {
    broker: Broker,
    database: i64,
    lobby: Connector,
    clock: LobbyClock,
    /// By number, from 1.
    links: BTreeMap<u64, Link>,
    made: u64,
}

impl Links {
    pub fn new(broker: Broker, database: i64, lobby: Connector, clock: LobbyClock) -> Links {
        Links { broker, database, lobby, clock, links: BTreeMap::new(), made: 0 }
    }

    pub async fn run(
        mut self,
        mut messages: Subscriber,
        mut deliveries: mpsc::UnboundedReceiver<Vec<Delivery>>,
    ) -> anyhow::Result<()> {
        let (mut heartbeat, mut batches) = (interval(HEARTBEAT), Vec::new());
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = heartbeat.tick() => self.beat(),
                1.. = deliveries.recv_many(&mut batches, BATCH) => batches.drain(..).flatten().for_each(|it| self.route(it)),
                Some(message) = messages.next() => frame::decode(&message.payload).into_iter().for_each(|it| self.hear(it)),
            }
            for link in self.links.values_mut() {
                link.line.outgoing().into_iter().for_each(|segment| {
                    post(&self.broker, self.database, &self.clock, link, segment)
                });
            }
        }
    }

    fn beat(&mut self) {
        let longest =
            self.links.values().filter(|link| !link.audiences.is_empty()).map(Link::silence).max();
        self.clock.lease(LEASE.saturating_sub(longest.unwrap_or_default()));

        // If nobody is heard, it may be the lobby that is cut off, and there is nobody to see a ghost.
        let in_touch = self.links.values().any(|link| link.silence() < LEASE);
        let mut lost = Vec::new();
        for (&number, link) in &mut self.links {
            link.missed = match link.silence() < LEASE {
                true => link.missed.saturating_sub(1),
                false => link.missed + u32::from(in_touch),
            };
            lost.extend(
                (link.missed > BEATS_TO_GIVE_UP || link.line.is_overloaded()).then_some(number),
            );
            post(&self.broker, self.database, &self.clock, link, link.line.heartbeat());
        }
        lost.into_iter().for_each(|number| self.give_up(number, "it is silent, or too far behind"));
        METRICS.gateways.set(self.links.len() as i64);
    }

    fn give_up(&mut self, number: u64, why: &str) {
        let Some(link) = self.links.remove(&number) else { return };
        tracing::warn!(gateway = %link.subject, connections = link.audiences.connections().count(), why, "a gateway has gone");
        link.audiences
            .connections()
            .for_each(|own| self.lobby.send(Input::GatewayLost(join(number, own))));
    }

    fn find(&self, gateway: u64) -> Option<(u64, &Link)> {
        self.links
            .iter()
            .find(|(_, link)| link.gateway == gateway)
            .map(|(&number, link)| (number, link))
    }

    fn hear(&mut self, message: ToLobby) {
        match message {
            ToLobby::Hello { gateway, host_key } => self.greet(gateway, host_key),
            ToLobby::Goodbye { gateway } => {
                if let Some((number, _)) = self.find(gateway) {
                    self.give_up(number, "it has shut down");
                }
            }
            ToLobby::Segment { gateway, epoch, echo, segment } => match self.find(gateway) {
                Some((number, link)) if link.epoch == epoch => self.receive(number, echo, segment),
                _ => self.broker.post(
                    &frame::gateway_subject(gateway),
                    &(self.database, ToGateway::Unknown(epoch)),
                ),
            },
        }
    }

    fn greet(&mut self, gateway: u64, host_key: Option<KeyId>) {
        match self.find(gateway) {
            Some((number, link)) if link.greeted => self.give_up(number, "it has started afresh"),
            None if self.links.len() < MAX_GATEWAYS => {}
            _ => return,
        }
        let link = Link::new(gateway, host_key);
        tracing::info!(gateway = %link.subject, "a gateway has come");
        if self.links.values().any(|other| other.host_key != host_key) {
            tracing::warn!(gateway = %link.subject, "the gateways' host keys differ, so players' clients will refuse some");
        }
        post(&self.broker, self.database, &self.clock, &link, link.line.heartbeat());
        self.made += 1;
        self.links.insert(self.made, link);
    }

    fn receive(&mut self, number: u64, echo: Duration, segment: Segment) {
        let Some(link) = self.links.get_mut(&number) else { return };
        (link.greeted, link.echo) = (true, link.echo.max(echo));
        let Ok(messages) = link.line.receive(segment) else {
            return self.give_up(number, "it cannot be read");
        };
        for message in messages {
            match message {
                Up::Connect(own, visitor) => {
                    link.audiences.subscribe(own, None);
                    self.lobby.send(Input::Connect(join(number, own), visitor));
                }
                Up::Request(own, id, command) => {
                    self.lobby.send(Input::Request(join(number, own), id, command))
                }
                Up::Disconnect(own) => self.lobby.send(Input::Disconnect(join(number, own))),
            }
        }
    }

    fn route(&mut self, mut delivery: Delivery) {
        if let Some(connection) = delivery.connection_mut() {
            let number;
            (number, *connection) = split(*connection);
            self.links.entry(number).and_modify(|link| link.deliver(delivery));
            return;
        }
        for (&number, link) in &mut self.links {
            match &delivery {
                Delivery::Publish(topic, _) | Delivery::PublishExcept(topic, ..)
                    if !link.audiences.hears(*topic) => {}
                Delivery::PublishExcept(topic, event, excluded) => {
                    let own = excluded
                        .iter()
                        .map(|&it| split(it))
                        .filter(|it| it.0 == number)
                        .map(|it| it.1);
                    link.deliver(Delivery::PublishExcept(*topic, event.clone(), own.collect()));
                }
                _ => link.deliver(delivery.clone()),
            }
        }
    }
}

fn post(broker: &Broker, database: i64, clock: &LobbyClock, link: &Link, segment: Segment) {
    let (epoch, stamp) = (link.epoch, link.began.elapsed());
    broker.post(
        &link.subject,
        &(database, ToGateway::Segment { epoch, stamp, clock: clock.show(), segment }),
    );
}
