use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use tokio::sync::mpsc;

use super::{CodeAttemptLimiter, Input, Mailbox};
use crate::{
    clock::LobbyClock,
    protocol::{
        Command, ConnectionId, DisconnectReason, Event, Moment, PlayerId, PlayerView, Query,
        Refusal, Visitor,
    },
};

/// With the limit on connections, this is what bounds the lobby's queue.
const MAX_UNANSWERED: usize = 8;

/// An input, stamped as it enters the lobby's queue.
pub struct Envelope {
    pub at: Moment,
    pub input: Input,
    /// Comes with [`Input::Connect`].
    pub mailbox: Option<Arc<Mailbox>>,
}

/// A question for the archive, which posts its reply without troubling the lobby.
pub struct Inquiry {
    pub query: Query,
    pub asker: Option<PlayerId>,
    pub reply_to: Arc<Mailbox>,
}

/// The way into the lobby's queue, and the archive's.
#[derive(Clone)]
pub struct Connector {
    queue: mpsc::UnboundedSender<Envelope>,
    archive: Option<mpsc::Sender<Inquiry>>,
    clock: LobbyClock,
    connections: Arc<AtomicU64>,
    code_attempts: CodeAttemptLimiter,
}

impl Connector {
    pub fn new(
        clock: LobbyClock,
        archive: Option<mpsc::Sender<Inquiry>>,
    ) -> (Connector, mpsc::UnboundedReceiver<Envelope>) {
        let (queue, receiver) = mpsc::unbounded_channel();
        (
            Connector {
                queue,
                archive,
                clock,
                connections: Arc::default(),
                code_attempts: CodeAttemptLimiter::new(None),
            },
            receiver,
        )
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
        let mailbox = Arc::new(Mailbox::default());
        let code_attempts = self.code_attempts.from(visitor.address);
        let input = Input::Connect(connection, visitor);
        if self
            .queue
            .send(Envelope { at: self.clock.now(), input, mailbox: Some(mailbox.clone()) })
            .is_err()
        {
            mailbox.close();
        }
        Handle {
            connector: self.clone(),
            connection,
            mailbox,
            me: None,
            unanswered: 0,
            code_attempts,
            disconnect_reason: None,
        }
    }
}

/// All that a front end holds. Dropping it means "disconnected".
pub struct Handle {
    connector: Connector,
    connection: ConnectionId,
    mailbox: Arc<Mailbox>,

    me: Option<Arc<PlayerView>>,
    unanswered: usize,
    code_attempts: CodeAttemptLimiter,
    disconnect_reason: Option<DisconnectReason>,
}

impl Handle {
    pub fn clock(&self) -> &LobbyClock {
        &self.connector.clock
    }

    /// Each command gets one [`Event::Reply`], in order.
    pub fn send(&mut self, command: Command) -> Result<(), Refusal> {
        if self.unanswered >= MAX_UNANSWERED {
            return Err(Refusal::TooFast);
        }
        if command.uses_secret_code() {
            self.code_attempts.attempt()?;
        }
        self.unanswered += 1;
        self.connector.send(Input::Request(self.connection, command));
        Ok(())
    }

    /// The answer is an [`Event::Reply`] too, but may overtake the lobby's.
    pub fn look_up(&mut self, query: Query) -> Result<(), Refusal> {
        let archive = self.connector.archive.as_ref().ok_or(Refusal::NotOffered)?;
        if self.unanswered >= MAX_UNANSWERED {
            return Err(Refusal::TooFast);
        }
        if matches!(query, Query::Game(code) if code.is_secret()) {
            self.code_attempts.attempt()?;
        }
        let inquiry = Inquiry {
            query,
            asker: self.me.as_ref().map(|me| me.id),
            reply_to: self.mailbox.clone(),
        };
        archive.try_send(inquiry).map_err(|_| Refusal::ArchiveBusy)?;
        self.unanswered += 1;
        Ok(())
    }

    pub fn awaits_reply(&self) -> bool {
        self.unanswered > 0
    }

    /// `None` when the lobby has let this connection go. Safe to cancel.
    pub async fn next(&mut self) -> Option<Event> {
        loop {
            let event = self.mailbox.take().await?;
            if let Some(event) = self.sift(event) {
                return Some(event);
            }
        }
    }

    /// Once the events have ended: why, unless the lobby has stopped.
    pub fn disconnect_reason(&self) -> Option<&DisconnectReason> {
        self.disconnect_reason.as_ref()
    }

    /// Keeps from every front end what those whom the player ignores have said.
    fn sift(&mut self, mut event: Event) -> Option<Event> {
        let ignored = |line: &_| self.me.as_ref().is_some_and(|me| me.ignores(line));
        match &mut event {
            Event::Chat(line) if ignored(line) => return None,
            Event::Entered { chat, .. } => chat.retain(|line| !ignored(line)),
            Event::Reply(reply) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                self.code_attempts.hear(reply, self.unanswered > 0);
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
