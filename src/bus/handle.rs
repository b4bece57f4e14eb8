//! A front end's way to the lobby.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use tokio::sync::mpsc;

use super::{
    code_attempts::CodeAttemptLimiter, input::Input, mailbox::Mailbox, round_trip::RoundTrip,
};
use crate::{
    clock::LobbyClock,
    protocol::{
        Address, Command, ConnectionId, DisconnectReason, Event, Moment, PlayerView, Refusal,
        Reply, RequestId, RoomCommand, Visitor,
    },
};

/// With the limit on connections, this is what bounds the lobby's queue.
const MAX_PENDING: usize = 8;

/// An input, stamped as it enters the lobby's queue.
pub struct Envelope {
    pub at: Moment,
    pub input: Input,
    /// Comes with [`Input::Connect`].
    pub mailbox: Option<Arc<Mailbox>>,
}

/// The sending end of the lobby's queue.
#[derive(Clone)]
pub struct Connector {
    queue: mpsc::UnboundedSender<Envelope>,
    clock: LobbyClock,
    connections: Arc<AtomicU64>,
    code_attempts: CodeAttemptLimiter,
}

impl Connector {
    pub fn new(clock: LobbyClock) -> (Connector, mpsc::UnboundedReceiver<Envelope>) {
        let (queue, receiver) = mpsc::unbounded_channel();
        let code_attempts = CodeAttemptLimiter::new(None);
        (Connector { queue, clock, connections: Arc::default(), code_attempts }, receiver)
    }

    pub fn limiting(self, code_attempts: CodeAttemptLimiter) -> Connector {
        Connector { code_attempts, ..self }
    }

    /// Does nothing once the lobby has stopped.
    pub fn send(&self, input: Input) {
        self.queue.send(Envelope { at: self.clock.now(), input, mailbox: None }).ok();
    }

    pub fn connect(&self, visitor: Visitor) -> Handle {
        let connection = ConnectionId(self.connections.fetch_add(1, Ordering::Relaxed));
        let (mailbox, address) = (Arc::new(Mailbox::default()), visitor.address);
        let input = Input::Connect(connection, visitor);
        let envelope = Envelope { at: self.clock.now(), input, mailbox: Some(mailbox.clone()) };
        if self.queue.send(envelope).is_err() {
            mailbox.close();
        }
        Handle {
            connector: self.clone(),
            connection,
            address,
            mailbox,
            round_trip: None,
            me: None,
            requests_sent: 0,
            pending: Vec::new(),
            disconnect_reason: None,
        }
    }
}

/// All that a front end holds. Dropping it disconnects.
pub struct Handle {
    connector: Connector,
    connection: ConnectionId,
    address: Option<Address>,
    mailbox: Arc<Mailbox>,
    round_trip: Option<RoundTrip>,
    me: Option<Arc<PlayerView>>,
    requests_sent: u64,
    pending: Vec<Pending>,
    disconnect_reason: Option<DisconnectReason>,
}

struct Pending {
    id: RequestId,
    uses_secret_code: bool,
}

impl Handle {
    pub fn clock(&self) -> &LobbyClock {
        &self.connector.clock
    }

    /// Its moves will carry this measure of their lag.
    pub fn with_round_trip(mut self, round_trip: RoundTrip) -> Handle {
        self.round_trip = Some(round_trip);
        self
    }

    /// As of the last event that was taken.
    pub fn me(&self) -> Option<&PlayerView> {
        self.me.as_deref()
    }

    pub fn address(&self) -> Option<Address> {
        self.address
    }

    /// The command gets one [`Event::Reply`], with the id that is returned.
    pub fn send(&mut self, mut command: Command) -> Result<RequestId, Refusal> {
        if self.pending.len() >= MAX_PENDING {
            return Err(Refusal::TooFast);
        }
        let uses_secret_code = command.uses_secret_code();
        if uses_secret_code {
            self.connector.code_attempts.check(self.address)?;
        }
        if let (Command::InRoom(_, RoomCommand::Act { lag, .. }), Some(measured)) =
            (&mut command, &self.round_trip)
        {
            *lag = measured.get();
        }
        self.requests_sent += 1;
        let id = RequestId(self.requests_sent);
        self.pending.push(Pending { id, uses_secret_code });
        self.connector.send(Input::Request(self.connection, id, command));
        Ok(id)
    }

    /// Sends a command and waits for its reply, dropping the events before it. `None` if the
    /// connection ends first.
    pub async fn call(&mut self, command: Command) -> Option<Reply> {
        let sent = match self.send(command) {
            Ok(id) => id,
            Err(refusal) => return Some(Err(refusal)),
        };
        loop {
            match self.next().await? {
                Event::Reply(id, reply) if id == sent => return Some(reply),
                _ => {}
            }
        }
    }

    pub fn awaits_reply(&self) -> bool {
        !self.pending.is_empty()
    }

    /// `None` when the lobby has closed this connection. Safe to cancel.
    pub async fn next(&mut self) -> Option<Event> {
        loop {
            let event = self.mailbox.take().await?;
            if let Some(event) = self.filter(event) {
                return Some(event);
            }
        }
    }

    /// Once the events have ended: why, unless the lobby has stopped.
    pub fn disconnect_reason(&self) -> Option<&DisconnectReason> {
        self.disconnect_reason.as_ref()
    }

    /// Drops the chat of ignored players here, so that no front end can show it.
    fn filter(&mut self, mut event: Event) -> Option<Event> {
        let ignored = |line: &_| self.me.as_ref().is_some_and(|me| me.ignores(line));
        match &mut event {
            Event::Chat(line) if ignored(line) => return None,
            Event::Entered { chat, .. } => chat.retain(|line| !ignored(line)),
            Event::Reply(id, reply) => {
                let request = self.pending.extract_if(.., |it| it.id == *id).next();
                if request.is_some_and(|it| it.uses_secret_code) {
                    self.connector.code_attempts.record(self.address, reply);
                }
            }
            Event::Player(me) => self.me = Some(me.clone()),
            Event::Disconnected(why) => self.disconnect_reason = Some(why.clone()),
            _ => {}
        }
        Some(event)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.connector.send(Input::Disconnect(self.connection));
    }
}
