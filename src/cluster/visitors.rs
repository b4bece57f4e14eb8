//! A gateway's connections, with all that it takes to introduce them to the lobby again.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    bus::{Delivery, DeliverySink, Mailbox, Router},
    protocol::{
        Code, Command, ConnectionId, ConnectionKind, DisconnectReason, Event, PlayerView,
        ReconnectState, Refusal, RequestId, Visitor,
    },
};

struct Visit {
    visitor: Visitor,
    player: Option<Arc<PlayerView>>,
    room: Option<Code>,
    /// The lobby has been told of it in this epoch.
    introduced: bool,
    /// Each with its reply in case the lobby is lost.
    pending: Vec<(RequestId, Refusal)>,
}

pub struct Visitors {
    router: Router,
    visits: BTreeMap<ConnectionId, Visit>,
}

impl Visitors {
    pub fn start() -> Visitors {
        Visitors { router: Router::start(), visits: BTreeMap::new() }
    }

    pub fn add(&mut self, connection: ConnectionId, visitor: Visitor, mailbox: Arc<Mailbox>) {
        self.router.register(connection, mailbox);
        self.visits.insert(
            connection,
            Visit { visitor, player: None, room: None, introduced: false, pending: Vec::new() },
        );
    }

    /// Says whether the lobby knows of it.
    pub fn remove(&mut self, connection: ConnectionId) -> bool {
        self.router.deliver(Delivery::Close(connection));
        self.visits.remove(&connection).is_some_and(|visit| visit.introduced)
    }

    pub fn connections(&self) -> Vec<ConnectionId> {
        self.visits.keys().copied().collect()
    }

    /// `None` if the lobby has had it already.
    pub fn introduce(&mut self, connection: ConnectionId) -> Option<Visitor> {
        let visit = self.visits.get_mut(&connection).filter(|visit| !visit.introduced)?;
        visit.introduced = true;
        let reconnect = visit
            .player
            .clone()
            .map(|player| Box::new(ReconnectState { player, room: visit.room }));
        Some(Visitor { reconnect, ..visit.visitor.clone() })
    }

    /// Says whether a command is to go to the lobby. In a pause it is refused here.
    pub fn ask(
        &mut self,
        connection: ConnectionId,
        id: RequestId,
        command: &Command,
        paused: bool,
    ) -> bool {
        let Some(visit) = self.visits.get_mut(&connection).filter(|it| it.introduced && !paused)
        else {
            self.router.deliver(Delivery::To(connection, Event::Reply(id, Err(Refusal::Paused))));
            return false;
        };
        let changes_nothing = matches!(command, Command::Query(_));
        visit
            .pending
            .push((id, if changes_nothing { Refusal::Paused } else { Refusal::Interrupted }));
        true
    }

    pub fn deliver(&mut self, mut delivery: Delivery) {
        let visit =
            delivery.connection_mut().and_then(|connection| self.visits.get_mut(connection));
        match (visit, &delivery) {
            (Some(visit), Delivery::To(_, Event::Player(player))) => {
                visit.player = Some(player.clone())
            }
            (Some(visit), Delivery::To(_, Event::Entered { room, .. })) => visit.room = *room,
            (Some(visit), Delivery::To(_, Event::Reply(answered, _))) => {
                visit.pending.retain(|(id, _)| id != answered)
            }
            (Some(_), Delivery::Close(connection)) => _ = self.visits.remove(connection),
            _ => {}
        }
        self.router.deliver(delivery);
    }

    /// The lobby has forgotten them all. A one-shot command that had begun cannot go on.
    pub fn orphan(&mut self) {
        self.visits.retain(|&connection, visit| {
            visit.introduced = false;
            let ends = matches!(visit.visitor.kind, ConnectionKind::OneShot { .. })
                && visit.player.is_some();
            for (id, refusal) in visit.pending.drain(..) {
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
