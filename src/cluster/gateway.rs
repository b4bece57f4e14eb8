//! Stands in for the lobby, in a process that only serves SSH.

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
    Broker,
    frame::{self, DATABASE, Down, Epoch, HEARTBEAT, LOBBY, ToGateway, ToLobby, Up},
    line::{Encoded, Line, Segment},
    visitors::Visitors,
};
use crate::{
    bus::{Connector, Delivery, Envelope, Input},
    clock::LobbyClock,
    metrics::METRICS,
    protocol::{ConnectionId, Event, KeyId, LobbyView, Pause},
    rate_limit::{Rate, SharedRateLimiter},
};

/// After so many heartbeats have not come, everyone is told.
const BEATS_OF_SILENCE: u32 = 15;
const WARNING_RATE: Rate = Rate { burst: 1, interval: Duration::from_secs(30) };
/// So many inputs share a message at most.
const BATCH: usize = 256;

pub struct Gateway {
    connector: Connector,
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl Gateway {
    pub async fn start(broker: Broker, host_key: Option<KeyId>) -> anyhow::Result<Gateway> {
        let (id, clock) = (rand::random(), LobbyClock::start());
        let messages = broker.client.subscribe(frame::gateway_subject(id)).await?;
        let questions = broker.client.subscribe(DATABASE).await?;
        let (connector, inputs) = Connector::new(clock.clone());
        let relay = Relay {
            broker,
            id,
            host_key,
            clock,
            database: None,
            warnings: SharedRateLimiter::new(WARNING_RATE),
            contact: None,
            abandoned: None,
            echo: Duration::ZERO,
            heard: Instant::now(),
            silent: false,
            lobby_pause: None,
            visitors: Visitors::start(),
            listing: Arc::default(),
        };
        let stop = CancellationToken::new();
        Ok(Gateway {
            connector,
            task: tokio::spawn(relay.run(messages, questions, inputs, stop.clone())),
            stop,
        })
    }

    pub fn connector(&self) -> &Connector {
        &self.connector
    }

    /// Returns when it has ended, as it does unasked only by a fault.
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
    /// That of the first lobby that it heard. Its players' accounts and games are in no other.
    database: Option<i64>,
    warnings: SharedRateLimiter,
    contact: Option<(Epoch, Line)>,
    /// The lobby may go on sending in it.
    abandoned: Option<Epoch>,
    echo: Duration,
    heard: Instant,
    /// Everyone has been told that the lobby is out of reach. Nothing new is queued for it meanwhile.
    silent: bool,
    lobby_pause: Option<Pause>,
    visitors: Visitors,
    listing: Arc<LobbyView>,
}

impl Relay {
    async fn run(
        mut self,
        mut messages: Subscriber,
        mut questions: Subscriber,
        mut inputs: mpsc::UnboundedReceiver<Envelope>,
        stop: CancellationToken,
    ) {
        let _ended = stop.drop_guard_ref();
        let (mut heartbeat, mut batch) = (interval(HEARTBEAT), Vec::new());
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                () = stop.cancelled() => break,
                _ = heartbeat.tick() => self.beat(),
                Some(message) = messages.next() => frame::decode(&message.payload).into_iter().for_each(|it| self.hear(it)),
                Some(question) = questions.next() => {
                    if let Some((asker, database)) = question.reply.zip(self.database) {
                        self.broker.post(&asker, &database);
                    }
                }
                1.. = inputs.recv_many(&mut batch, BATCH) => batch.drain(..).for_each(|input| self.accept(input)),
            }
            let outgoing = self.contact.as_mut().map(|(_, line)| line.outgoing());
            outgoing.into_iter().flatten().for_each(|segment| self.post(segment));
        }
        inputs.close();
        while let Ok(unheard) = inputs.try_recv() {
            unheard.mailbox.inspect(|mailbox| mailbox.close());
        }
        self.broker.post(&LOBBY, &ToLobby::Goodbye { gateway: self.id });
        self.broker.flush().await;
    }

    fn post(&self, segment: Segment) {
        if let Some((epoch, _)) = self.contact {
            self.broker.post(
                &LOBBY,
                &ToLobby::Segment { gateway: self.id, epoch, echo: self.echo, segment },
            );
        }
    }

    fn send(&mut self, message: &Up) {
        if let Some((_, line)) = &mut self.contact {
            line.push(&Encoded::new(message));
        }
    }

    fn beat(&mut self) {
        match &self.contact {
            Some((_, line)) if line.is_overloaded() => self.lose_contact(),
            Some((_, line)) => self.post(line.heartbeat()),
            None => self
                .broker
                .post(&LOBBY, &ToLobby::Hello { gateway: self.id, host_key: self.host_key }),
        }
        if self.heard.elapsed() > HEARTBEAT * BEATS_OF_SILENCE {
            self.set_silent(true);
        }
    }

    fn set_silent(&mut self, silent: bool) {
        if std::mem::replace(&mut self.silent, silent) == silent {
            return;
        }
        match silent {
            true => tracing::warn!("the lobby is out of reach; play is paused"),
            false => tracing::info!("the lobby is in reach; play goes on"),
        }
        METRICS.paused.set(silent.into());
        let pause = if silent { Some(Pause::Link) } else { self.lobby_pause };
        self.visitors.deliver(Delivery::Broadcast(Event::Paused(pause)));
    }

    fn lose_contact(&mut self) {
        (self.abandoned, self.lobby_pause) = (self.contact.take().map(|(epoch, _)| epoch), None);
        self.set_silent(true);
        self.visitors.orphan();
    }

    fn introduce(&mut self, connection: ConnectionId) {
        if let Some(visitor) = self.visitors.introduce(connection) {
            self.send(&Up::Connect(connection, visitor));
        }
    }

    fn hear(&mut self, (database, message): (i64, ToGateway)) {
        if *self.database.get_or_insert(database) != database {
            if self.warnings.allows() {
                tracing::error!(
                    "a lobby with another database is ignored; restart this gateway to serve that one"
                );
            }
            return;
        }
        let current = self.contact.as_ref().map(|&(epoch, _)| epoch);
        match message {
            ToGateway::Unknown(epoch) if current == Some(epoch) => self.lose_contact(),
            ToGateway::Segment { epoch, stamp, clock, segment }
                if current.is_none_or(|it| it == epoch) && self.abandoned != Some(epoch) =>
            {
                let (_, line) = self.contact.get_or_insert_with(|| (epoch, Line::default()));
                let Ok(messages) = line
                    .receive(segment)
                    .inspect_err(|error| tracing::error!(%error, "cannot read the lobby"))
                else {
                    return self.lose_contact();
                };
                (self.heard, self.echo) = (Instant::now(), stamp);
                self.clock.follow(clock);
                if self.silent || current.is_none() {
                    self.visitors
                        .connections()
                        .into_iter()
                        .for_each(|connection| self.introduce(connection));
                    self.set_silent(false);
                }
                messages.into_iter().for_each(|message| self.pass_on(message));
            }
            _ => {}
        }
    }

    fn pass_on(&mut self, message: Down) {
        match message {
            Down::Listing(listing) => self.listing = listing,
            Down::Deliver(mut delivery) => {
                if let Some(listing) = delivery.listing_mut() {
                    *listing = self.listing.clone();
                }
                if let Delivery::Broadcast(Event::Paused(pause)) = delivery {
                    self.lobby_pause = pause;
                }
                self.visitors.deliver(delivery);
            }
        }
    }

    fn accept(&mut self, Envelope { input, mailbox, .. }: Envelope) {
        match (input, mailbox) {
            (Input::Connect(connection, visitor), Some(mailbox)) => {
                self.visitors.add(connection, visitor, mailbox);
                if self.silent {
                    self.visitors
                        .deliver(Delivery::To(connection, Event::Paused(Some(Pause::Link))));
                } else if self.contact.is_some() {
                    self.introduce(connection);
                }
            }
            (Input::Request(connection, id, command), _)
                if self.visitors.ask(connection, id, &command, self.silent) =>
            {
                self.send(&Up::Request(connection, id, command))
            }
            (Input::Disconnect(connection), _) if self.visitors.remove(connection) => {
                self.send(&Up::Disconnect(connection))
            }
            _ => {}
        }
    }
}
