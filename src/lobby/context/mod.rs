//! What every owner is given: the time, a random generator, timers, quotas and a place for effects.

mod calendar;
mod events;
mod quotas;
mod timers;

use std::sync::Arc;

use rand::rngs::StdRng;

pub use self::{
    calendar::Calendar,
    events::{LobbyEvent, PairedGame},
    quotas::Quota,
    timers::Timer,
};
use self::{quotas::Quotas, timers::Timers};
use super::config::LobbyConfig;
use crate::{
    bus::{Delivery, Topic},
    engine_pool::EngineCommand,
    protocol::{
        Address, ConnectionId, Event, KeyId, Moment, PlayerId, RoomId, Timestamp, Tournament,
    },
    store::{Change, Read},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub moment: Moment,
    pub date: Timestamp,
}

/// What the lobby wants done, in order.
#[derive(Debug, Default)]
pub struct Effects {
    pub deliveries: Vec<Delivery>,
    pub engine: Vec<EngineCommand>,
    pub reads: Vec<Read>,
    /// Each wants its next round paired.
    pub pairings: Vec<Arc<Tournament>>,
    /// To be on disk before any of the deliveries is made.
    pub changes: Vec<Change>,
}

/// A connection that has logged in. A request's `caller` is one.
#[derive(Clone, Copy)]
pub struct Connection {
    pub id: ConnectionId,
    pub player: PlayerId,
    pub guest: bool,
    pub key: Option<KeyId>,
    pub address: Option<Address>,
    /// It speaks JSON.
    pub program: bool,
    /// The room whose events it gets; `None` for the lobby's.
    pub room: Option<RoomId>,
}

pub struct Context {
    pub config: LobbyConfig,
    pub rng: StdRng,
    pub now: Now,
    /// The moment of the input that is being handled. Timers that were due before it see an earlier `now`.
    pub input_at: Moment,
    pub calendar: Calendar,
    pub timers: Timers,
    pub effects: Effects,
    quotas: Quotas,
    events: Vec<LobbyEvent>,
}

impl Context {
    pub fn new(config: LobbyConfig, rng: StdRng, now: Now, calendar: Calendar) -> Context {
        let (timers, effects, quotas, events) = Default::default();
        Context {
            config,
            rng,
            now,
            input_at: now.moment,
            calendar,
            timers,
            effects,
            quotas,
            events,
        }
    }

    pub fn send(&mut self, connection: ConnectionId, event: Event) {
        self.effects.deliveries.push(Delivery::To(connection, event));
    }

    pub fn publish(&mut self, topic: Topic, event: Event) {
        self.effects.deliveries.push(Delivery::Publish(topic, event));
    }

    pub fn store(&mut self, change: Change) {
        self.effects.changes.push(change);
    }

    /// Any stored time must come with this, or a restart would put it further off.
    pub fn store_running_time(&mut self) {
        self.store(Change::RunningTime(self.calendar.running_time(self.now.moment)));
    }

    /// Other owners get it once the running one has returned.
    pub fn emit(&mut self, event: LobbyEvent) {
        self.events.push(event);
    }

    pub fn take_events(&mut self) -> Vec<LobbyEvent> {
        std::mem::take(&mut self.events)
    }
}
