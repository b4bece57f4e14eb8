use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use tokio::sync::mpsc;

use super::{
    Command, ConnectionId, Dismissal, Event, Guesses, Input, LobbyClock, Mailbox, Moment, PlayerId,
    PlayerView, Query, Refusal, Visitor,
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
pub struct Inlet {
    queue: mpsc::UnboundedSender<Envelope>,
    archive: Option<mpsc::Sender<Inquiry>>,
    clock: LobbyClock,
    connections: Arc<AtomicU64>,
    guesses: Guesses,
}

impl Inlet {
    pub fn new(
        clock: LobbyClock,
        archive: Option<mpsc::Sender<Inquiry>>,
    ) -> (Inlet, mpsc::UnboundedReceiver<Envelope>) {
        let (queue, receiver) = mpsc::unbounded_channel();
        (
            Inlet {
                queue,
                archive,
                clock,
                connections: Arc::default(),
                guesses: Guesses::new(None),
            },
            receiver,
        )
    }

    pub fn limiting(self, guesses: Guesses) -> Inlet {
        Inlet { guesses, ..self }
    }

    /// Does nothing once the lobby has stopped.
    pub fn send(&self, input: Input) {
        self.queue.send(Envelope { at: self.clock.now(), input, mailbox: None }).ok();
    }

    pub fn connect(&self, visitor: Visitor) -> Handle {
        let connection = ConnectionId(self.connections.fetch_add(1, Ordering::Relaxed));
        let mailbox = Arc::new(Mailbox::default());
        let guesses = self.guesses.from(visitor.address);
        let input = Input::Connect(connection, visitor);
        if self
            .queue
            .send(Envelope { at: self.clock.now(), input, mailbox: Some(mailbox.clone()) })
            .is_err()
        {
            mailbox.close();
        }
        Handle {
            inlet: self.clone(),
            connection,
            mailbox,
            me: None,
            unanswered: 0,
            guesses,
            dismissal: None,
        }
    }
}

/// All that a front end holds. Dropping it means "disconnected".
pub struct Handle {
    inlet: Inlet,
    connection: ConnectionId,
    mailbox: Arc<Mailbox>,

    me: Option<Arc<PlayerView>>,
    unanswered: usize,
    guesses: Guesses,
    dismissal: Option<Dismissal>,
}

impl Handle {
    pub fn clock(&self) -> &LobbyClock {
        &self.inlet.clock
    }

    /// Each command gets one [`Event::Reply`], in order.
    pub fn send(&mut self, command: Command) -> Result<(), Refusal> {
        if self.unanswered >= MAX_UNANSWERED {
            return Err(Refusal::TooFast);
        }
        if command.tries_a_secret() {
            self.guesses.attempt()?;
        }
        self.unanswered += 1;
        self.inlet.send(Input::Request(self.connection, command));
        Ok(())
    }

    /// The answer is an [`Event::Reply`] too, but may overtake the lobby's.
    pub fn look_up(&mut self, query: Query) -> Result<(), Refusal> {
        let archive = self.inlet.archive.as_ref().ok_or(Refusal::NotOffered)?;
        if self.unanswered >= MAX_UNANSWERED {
            return Err(Refusal::TooFast);
        }
        if matches!(query, Query::Game(code) if code.is_secret()) {
            self.guesses.attempt()?;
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
    pub fn dismissal(&self) -> Option<&Dismissal> {
        self.dismissal.as_ref()
    }

    /// Keeps from every front end what those whom the player ignores have said.
    fn sift(&mut self, mut event: Event) -> Option<Event> {
        let ignored = |line: &_| self.me.as_ref().is_some_and(|me| me.ignores(line));
        match &mut event {
            Event::Chat(line) if ignored(line) => return None,
            Event::Entered { chat, .. } => chat.retain(|line| !ignored(line)),
            Event::Reply(reply) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                self.guesses.hear(reply, self.unanswered > 0);
            }
            Event::Player(me) => self.me = Some(me.clone()),
            Event::Dismissed(why) => self.dismissal = Some(why.clone()),
            _ => {}
        }
        Some(event)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.inlet.send(Input::Disconnect(self.connection));
    }
}
