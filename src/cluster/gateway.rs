//! Relays requests to the lobby and deliveries back, in a process that only serves SSH.

use std::{sync::Arc, time::Duration};

use async_nats::Subscriber;
use futures_util::StreamExt;
use tokio::{
    sync::mpsc,
    task::JoinHandle,
    time::{Instant, MissedTickBehavior, interval},
};
use tokio_util::sync::CancellationToken;

use super::{
    broker::Broker,
    connections::Connections,
    frame,
    messages::{
        DATABASE, Downstream, Epoch, HEARTBEAT, LOBBY, ToGateway, ToLobby, Upstream,
        gateway_subject,
    },
    reliable::{Encoded, ReliableChannel, Segment},
};
use crate::{
    bus::{Connector, Delivery, Envelope, Input},
    clock::LobbyClock,
    metrics::METRICS,
    protocol::{ConnectionId, Event, KeyId, LobbyView, Pause},
    rate_limit::{Rate, SharedRateLimiter},
};

/// After this many, every connection is told that play is paused.
const MAX_MISSED_HEARTBEATS: u32 = 15;
const WARNING_RATE: Rate = Rate { burst: 1, interval: Duration::from_secs(30) };
/// The most inputs in one message.
const BATCH: usize = 256;

pub struct Gateway {
    connector: Connector,
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl Gateway {
    pub async fn start(broker: Broker, host_key: Option<KeyId>) -> anyhow::Result<Gateway> {
        let (id, clock) = (rand::random(), LobbyClock::start());
        let messages = broker.client.subscribe(gateway_subject(id)).await?;
        let database_requests = broker.client.subscribe(DATABASE).await?;
        let (connector, inputs) = Connector::new(clock.clone());
        let relay = Relay {
            broker,
            id,
            host_key,
            clock,
            database: None,
            warnings: SharedRateLimiter::new(WARNING_RATE),
            link: None,
            abandoned: None,
            echo: Duration::ZERO,
            last_received: Instant::now(),
            unreachable: false,
            lobby_pause: None,
            connections: Connections::start(),
            listing: Arc::default(),
        };
        let stop = CancellationToken::new();
        Ok(Gateway {
            connector,
            task: tokio::spawn(relay.run(messages, database_requests, inputs, stop.clone())),
            stop,
        })
    }

    pub fn connector(&self) -> &Connector {
        &self.connector
    }

    /// Returns when the relay task has ended, by [`Gateway::stop`] or by a panic.
    pub async fn ended(&self) {
        self.stop.cancelled().await;
    }

    /// Every handle then reports the end of its events.
    pub async fn stop(self) -> anyhow::Result<()> {
        self.stop.cancel();
        Ok(self.task.await?)
    }
}

struct Relay {
    broker: Broker,
    id: u64,
    host_key: Option<KeyId>,
    clock: LobbyClock,
    /// The database id of the first lobby that answered. No other has its players' accounts and games.
    database: Option<i64>,
    warnings: SharedRateLimiter,
    link: Option<(Epoch, ReliableChannel)>,
    /// The epoch that this gateway dropped, in which the lobby may still be sending.
    abandoned: Option<Epoch>,
    echo: Duration,
    last_received: Instant,
    /// Everyone has been told that the lobby is out of reach. Nothing new is queued for it meanwhile.
    unreachable: bool,
    lobby_pause: Option<Pause>,
    connections: Connections,
    listing: Arc<LobbyView>,
}

impl Relay {
    async fn run(
        mut self,
        mut messages: Subscriber,
        mut database_requests: Subscriber,
        mut inputs: mpsc::UnboundedReceiver<Envelope>,
        stop: CancellationToken,
    ) {
        let _ended = stop.drop_guard_ref();
        let (mut heartbeat, mut batch) = (interval(HEARTBEAT), Vec::new());
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                () = stop.cancelled() => break,
                _ = heartbeat.tick() => self.on_heartbeat(),
                Some(message) = messages.next() => frame::decode(&message.payload).into_iter().for_each(|it| self.on_message(it)),
                Some(request) = database_requests.next() => {
                    if let Some((reply_to, database)) = request.reply.zip(self.database) {
                        self.broker.try_publish(&reply_to, &database);
                    }
                }
                1.. = inputs.recv_many(&mut batch, BATCH) => batch.drain(..).for_each(|input| self.on_input(input)),
            }
            let outgoing = self.link.as_mut().map(|(_, channel)| channel.outgoing());
            outgoing.into_iter().flatten().for_each(|segment| self.try_publish(segment));
        }
        inputs.close();
        while let Ok(envelope) = inputs.try_recv() {
            envelope.mailbox.inspect(|mailbox| mailbox.close());
        }
        self.broker.try_publish(&LOBBY, &ToLobby::Goodbye { gateway: self.id });
        self.broker.flush().await;
    }

    fn try_publish(&self, segment: Segment) {
        if let Some((epoch, _)) = self.link {
            self.broker.try_publish(
                &LOBBY,
                &ToLobby::Segment { gateway: self.id, epoch, echo: self.echo, segment },
            );
        }
    }

    fn send(&mut self, message: &Upstream) {
        if let Some((_, channel)) = &mut self.link {
            channel.push(&Encoded::new(message));
        }
    }

    fn on_heartbeat(&mut self) {
        match &self.link {
            Some((_, channel)) if channel.is_overloaded() => self.drop_link(),
            Some((_, channel)) => self.try_publish(channel.heartbeat()),
            None => self
                .broker
                .try_publish(&LOBBY, &ToLobby::Hello { gateway: self.id, host_key: self.host_key }),
        }
        if self.last_received.elapsed() > HEARTBEAT * MAX_MISSED_HEARTBEATS {
            self.set_unreachable(true);
        }
    }

    fn set_unreachable(&mut self, unreachable: bool) {
        if std::mem::replace(&mut self.unreachable, unreachable) == unreachable {
            return;
        }
        match unreachable {
            true => tracing::warn!("the lobby is out of reach; play is paused"),
            false => tracing::info!("the lobby is in reach; play goes on"),
        }
        METRICS.paused.set(unreachable.into());
        let pause = if unreachable { Some(Pause::Link) } else { self.lobby_pause };
        self.connections.deliver(Delivery::Broadcast(Event::Paused(pause)));
    }

    fn drop_link(&mut self) {
        (self.abandoned, self.lobby_pause) = (self.link.take().map(|(epoch, _)| epoch), None);
        self.set_unreachable(true);
        self.connections.on_lobby_lost();
    }

    fn register(&mut self, connection: ConnectionId) {
        if let Some(visitor) = self.connections.register(connection) {
            self.send(&Upstream::Connect(connection, visitor));
        }
    }

    fn on_message(&mut self, (database, message): (i64, ToGateway)) {
        if *self.database.get_or_insert(database) != database {
            if self.warnings.allows() {
                tracing::error!(
                    "a lobby with another database is ignored; restart this gateway to serve that one"
                );
            }
            return;
        }
        let current = self.link.as_ref().map(|&(epoch, _)| epoch);
        match message {
            ToGateway::Unknown(epoch) if current == Some(epoch) => self.drop_link(),
            ToGateway::Segment { epoch, stamp, clock, segment }
                if current.is_none_or(|it| it == epoch) && self.abandoned != Some(epoch) =>
            {
                let (_, channel) =
                    self.link.get_or_insert_with(|| (epoch, ReliableChannel::default()));
                let Ok(messages) = channel
                    .receive(segment)
                    .inspect_err(|error| tracing::error!(%error, "cannot read the lobby"))
                else {
                    return self.drop_link();
                };
                (self.last_received, self.echo) = (Instant::now(), stamp);
                self.clock.sync_to(clock);
                if self.unreachable || current.is_none() {
                    self.connections
                        .ids()
                        .into_iter()
                        .for_each(|connection| self.register(connection));
                    self.set_unreachable(false);
                }
                messages.into_iter().for_each(|message| self.on_downstream(message));
            }
            _ => {}
        }
    }

    fn on_downstream(&mut self, message: Downstream) {
        match message {
            Downstream::Listing(listing) => self.listing = listing,
            Downstream::Deliver(mut delivery) => {
                if let Some(listing) = delivery.listing_mut() {
                    *listing = self.listing.clone();
                }
                if let Delivery::Broadcast(Event::Paused(pause)) = delivery {
                    self.lobby_pause = pause;
                }
                self.connections.deliver(delivery);
            }
        }
    }

    fn on_input(&mut self, Envelope { input, mailbox, .. }: Envelope) {
        match (input, mailbox) {
            (Input::Connect(connection, visitor), Some(mailbox)) => {
                self.connections.add(connection, visitor, mailbox);
                if self.unreachable {
                    self.connections
                        .deliver(Delivery::To(connection, Event::Paused(Some(Pause::Link))));
                } else if self.link.is_some() {
                    self.register(connection);
                }
            }
            (Input::Request(connection, id, command), _)
                if self.connections.track_request(connection, id, &command, self.unreachable) =>
            {
                self.send(&Upstream::Request(connection, id, command))
            }
            (Input::Disconnect(connection), _) if self.connections.remove(connection) => {
                self.send(&Upstream::Disconnect(connection))
            }
            _ => {}
        }
    }
}
