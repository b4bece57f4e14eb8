//! A gateway's connections, with what is needed to register them with the lobby again.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    bus::{Delivery, DeliverySink, Mailbox, Router},
    protocol::{
        Code, Command, ConnectionId, ConnectionKind, DisconnectReason, Event, PlayerView,
        ReconnectState, Refusal, RequestId, Visitor,
    },
};

struct Connection {
    visitor: Visitor,
    player: Option<Arc<PlayerView>>,
    room: Option<Code>,
    /// The lobby has been told of it in this epoch.
    registered: bool,
    /// Unanswered requests, each with the refusal that it gets if the lobby is lost.
    pending: Vec<(RequestId, Refusal)>,
}

pub struct Connections {
    router: Router,
    by_id: BTreeMap<ConnectionId, Connection>,
}

impl Connections {
    pub fn start() -> Connections {
        Connections { router: Router::start(), by_id: BTreeMap::new() }
    }

    pub fn add(&mut self, connection: ConnectionId, visitor: Visitor, mailbox: Arc<Mailbox>) {
        self.router.register(connection, mailbox);
        self.by_id.insert(
            connection,
            Connection {
                visitor,
                player: None,
                room: None,
                registered: false,
                pending: Vec::new(),
            },
        );
    }

    /// Says whether the lobby knows of it.
    pub fn remove(&mut self, connection: ConnectionId) -> bool {
        self.router.deliver(Delivery::Close(connection));
        self.by_id.remove(&connection).is_some_and(|entry| entry.registered)
    }

    pub fn ids(&self) -> Vec<ConnectionId> {
        self.by_id.keys().copied().collect()
    }

    /// `None` if it is already registered.
    pub fn register(&mut self, connection: ConnectionId) -> Option<Visitor> {
        let entry = self.by_id.get_mut(&connection).filter(|entry| !entry.registered)?;
        entry.registered = true;
        let reconnect = entry
            .player
            .clone()
            .map(|player| Box::new(ReconnectState { player, room: entry.room }));
        Some(Visitor { reconnect, ..entry.visitor.clone() })
    }

    /// Says whether a command is to go to the lobby. In a pause it is refused here.
    pub fn track_request(
        &mut self,
        connection: ConnectionId,
        id: RequestId,
        command: &Command,
        paused: bool,
    ) -> bool {
        let Some(entry) = self.by_id.get_mut(&connection).filter(|it| it.registered && !paused)
        else {
            self.router.deliver(Delivery::To(connection, Event::Reply(id, Err(Refusal::Paused))));
            return false;
        };
        let changes_nothing = matches!(command, Command::Query(_));
        entry
            .pending
            .push((id, if changes_nothing { Refusal::Paused } else { Refusal::Interrupted }));
        true
    }

    pub fn deliver(&mut self, mut delivery: Delivery) {
        let entry = delivery.connection_mut().and_then(|connection| self.by_id.get_mut(connection));
        match (entry, &delivery) {
            (Some(entry), Delivery::To(_, Event::Player(player))) => {
                entry.player = Some(player.clone())
            }
            (Some(entry), Delivery::To(_, Event::Entered { room, .. })) => entry.room = *room,
            (Some(entry), Delivery::To(_, Event::Reply(answered, _))) => {
                entry.pending.retain(|(id, _)| id != answered)
            }
            (Some(_), Delivery::Close(connection)) => _ = self.by_id.remove(connection),
            _ => {}
        }
        self.router.deliver(delivery);
    }

    /// The lobby has forgotten them all. A one-shot command that had begun cannot go on.
    pub fn on_lobby_lost(&mut self) {
        self.by_id.retain(|&connection, entry| {
            entry.registered = false;
            let ends = matches!(entry.visitor.kind, ConnectionKind::OneShot { .. })
                && entry.player.is_some();
            for (id, refusal) in entry.pending.drain(..) {
                self.router.deliver(Delivery::To(connection, Event::Reply(id, Err(refusal))));
            }
            if ends {
                self.router.deliver(Delivery::To(
                    connection,
                    Event::Disconnected(DisconnectReason::Interrupted),
                ));
                self.router.deliver(Delivery::Close(connection));
            }
            !ends
        });
    }
}
