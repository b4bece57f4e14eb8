//! Passes every gateway's inputs to the lobby, and each delivery to the gateways that need it.

use std::{collections::BTreeMap, time::Duration};

use async_nats::Subscriber;
use futures_util::StreamExt;
use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval},
};

use super::link::{Link, global_id, split_id};
use crate::{
    bus::{Connector, Delivery, Input},
    clock::LobbyClock,
    cluster::{
        broker::Broker,
        frame,
        messages::{HEARTBEAT, ToGateway, ToLobby, Upstream, gateway_subject},
        reliable::Segment,
    },
    metrics::METRICS,
    protocol::KeyId,
};

/// The clocks of a gateway's players stop this long after the last heartbeat that it has echoed.
const LEASE: Duration = Duration::from_millis(500);
const MAX_MISSED_HEARTBEATS: u32 = 50;
const MAX_GATEWAYS: usize = 1024;
/// The most batches of deliveries in one message.
const BATCH: usize = 64;

pub struct Links {
    broker: Broker,
    database: i64,
    lobby: Connector,
    clock: LobbyClock,
    /// By number, from 1.
    links: BTreeMap<u64, Link>,
    last_number: u64,
}

impl Links {
    pub fn new(broker: Broker, database: i64, lobby: Connector, clock: LobbyClock) -> Links {
        Links { broker, database, lobby, clock, links: BTreeMap::new(), last_number: 0 }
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
                _ = heartbeat.tick() => self.on_heartbeat(),
                1.. = deliveries.recv_many(&mut batches, BATCH) => batches.drain(..).flatten().for_each(|it| self.route(it)),
                Some(message) = messages.next() => frame::decode(&message.payload).into_iter().for_each(|it| self.on_message(it)),
            }
            for link in self.links.values_mut() {
                link.channel.outgoing().into_iter().for_each(|segment| {
                    try_publish(&self.broker, self.database, &self.clock, link, segment)
                });
            }
        }
    }

    fn on_heartbeat(&mut self) {
        // If no gateway responds, the lobby may be the one that is cut off. Then every clock and
        // deadline stops, and no gateway is dropped.
        let shortest = self.links.values().map(Link::unacknowledged_for).min();
        let has_players = self.links.values().any(|link| !link.subscriptions.is_empty());
        self.clock
            .lease(LEASE.saturating_sub(shortest.filter(|_| has_players).unwrap_or_default()));
        let any_responsive = shortest.is_some_and(|silence| silence < LEASE);

        let mut lost = Vec::new();
        for (&number, link) in &mut self.links {
            let responds = link.unacknowledged_for() < LEASE;
            if any_responsive && std::mem::replace(&mut link.reachable, responds) != responds {
                for local in link.subscriptions.connections() {
                    self.lobby.send(Input::Reachable(global_id(number, local), responds));
                }
            }
            link.missed = match responds {
                true => link.missed.saturating_sub(1),
                false => link.missed + u32::from(any_responsive),
            };
            lost.extend(
                (link.missed > MAX_MISSED_HEARTBEATS || link.channel.is_overloaded())
                    .then_some(number),
            );
            try_publish(&self.broker, self.database, &self.clock, link, link.channel.heartbeat());
        }
        lost.into_iter()
            .for_each(|number| self.drop_link(number, "it is silent, or too far behind"));
        METRICS.gateways.set(self.links.len() as i64);
    }

    fn drop_link(&mut self, number: u64, why: &str) {
        let Some(link) = self.links.remove(&number) else { return };
        tracing::warn!(gateway = %link.subject, connections = link.subscriptions.connections().count(), why, "a gateway has gone");
        link.subscriptions
            .connections()
            .for_each(|local| self.lobby.send(Input::GatewayLost(global_id(number, local))));
    }

    fn find(&self, gateway: u64) -> Option<(u64, &Link)> {
        self.links
            .iter()
            .find(|(_, link)| link.gateway == gateway)
            .map(|(&number, link)| (number, link))
    }

    fn on_message(&mut self, message: ToLobby) {
        match message {
            ToLobby::Hello { gateway, host_key } => self.on_hello(gateway, host_key),
            ToLobby::Goodbye { gateway } => {
                if let Some((number, _)) = self.find(gateway) {
                    self.drop_link(number, "it has shut down");
                }
            }
            ToLobby::Segment { gateway, epoch, echo, segment } => match self.find(gateway) {
                Some((number, link)) if link.epoch == epoch => {
                    self.on_segment(number, echo, segment)
                }
                _ => self.broker.try_publish(
                    &gateway_subject(gateway),
                    &(self.database, ToGateway::Unknown(epoch)),
                ),
            },
        }
    }

    fn on_hello(&mut self, gateway: u64, host_key: Option<KeyId>) {
        match self.find(gateway) {
            Some((number, link)) if link.established => {
                self.drop_link(number, "it has started afresh")
            }
            None if self.links.len() < MAX_GATEWAYS => {}
            _ => return,
        }
        let link = Link::new(gateway, host_key);
        tracing::info!(gateway = %link.subject, "a gateway has come");
        if self.links.values().any(|other| other.host_key != host_key) {
            tracing::warn!(gateway = %link.subject, "the gateways' host keys differ, so players' clients will refuse some");
        }
        try_publish(&self.broker, self.database, &self.clock, &link, link.channel.heartbeat());
        self.last_number += 1;
        self.links.insert(self.last_number, link);
    }

    fn on_segment(&mut self, number: u64, echo: Duration, segment: Segment) {
        let Some(link) = self.links.get_mut(&number) else { return };
        (link.established, link.echo) = (true, link.echo.max(echo));
        let Ok(messages) = link.channel.receive(segment) else {
            return self.drop_link(number, "it cannot be read");
        };
        for message in messages {
            match message {
                Upstream::Connect(local, visitor) => {
                    link.subscriptions.subscribe(local, None);
                    self.lobby.send(Input::Connect(global_id(number, local), visitor));
                    if !link.reachable {
                        self.lobby.send(Input::Reachable(global_id(number, local), false));
                    }
                }
                Upstream::Request(local, id, command) => {
                    self.lobby.send(Input::Request(global_id(number, local), id, command))
                }
                Upstream::Disconnect(local) => {
                    self.lobby.send(Input::Disconnect(global_id(number, local)))
                }
            }
        }
    }

    fn route(&mut self, mut delivery: Delivery) {
        if let Some(connection) = delivery.connection_mut() {
            let number;
            (number, *connection) = split_id(*connection);
            self.links.entry(number).and_modify(|link| link.deliver(delivery));
            return;
        }
        for (&number, link) in &mut self.links {
            match &delivery {
                Delivery::Publish(topic, _) | Delivery::PublishExcept(topic, ..)
                    if !link.subscriptions.has_subscriber(*topic) => {}
                Delivery::PublishExcept(topic, event, excluded) => {
                    let local = excluded
                        .iter()
                        .map(|&it| split_id(it))
                        .filter(|it| it.0 == number)
                        .map(|it| it.1);
                    link.deliver(Delivery::PublishExcept(*topic, event.clone(), local.collect()));
                }
                _ => link.deliver(delivery.clone()),
            }
        }
    }
}

fn try_publish(broker: &Broker, database: i64, clock: &LobbyClock, link: &Link, segment: Segment) {
    let (epoch, stamp) = (link.epoch, link.started.elapsed());
    broker.try_publish(
        &link.subject,
        &(database, ToGateway::Segment { epoch, stamp, clock: clock.snapshot(), segment }),
    );
}
