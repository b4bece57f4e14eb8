use std::collections::BTreeMap;

use anyhow::Context;
use tokio::{sync::mpsc, task::JoinHandle};
use tokio_util::sync::CancellationToken;

use super::{
    effects::{Delivery, Effects},
    outbox::Outbox,
    state::{Lobby, Now, Policy},
    switchboard::Switchboard,
};
use crate::{
    bots::Pool,
    protocol::{
        Command, ConnectionId, Envelope, Event, Inlet, Input, Inquiry, LobbyClock, Moment, Refusal,
        Timestamp, Visitor,
    },
    store::{Saved, Setback, Writer},
};

/// What makes a lobby outlast its process.
pub struct Storage {
    pub saved: Saved,
    pub writer: Writer,
    pub archive: mpsc::Sender<Inquiry>,
}

/// A lobby with its engine pool.
pub struct Running {
    inlet: Inlet,
    stop: CancellationToken,
    task: JoinHandle<anyhow::Result<()>>,
}

impl Running {
    pub fn start(policy: Policy, engine_workers: usize, storage: Option<Storage>) -> Running {
        let (saved, writer, archive) = match storage {
            Some(Storage { saved, writer, archive }) => (saved, Some(writer), Some(archive)),
            None => Default::default(),
        };
        let clock = LobbyClock::start();
        let (inlet, queue) = Inlet::new(clock.clone(), archive);
        let actor = Actor {
            lobby: Lobby::restore(policy, rand::make_rng(), saved),
            outbox: Outbox::new(writer),
            switchboard: Switchboard::default(),
            pool: Pool::start(engine_workers, inlet.clone()),
            clock,
            paused: None,
        };
        // Carries out what restoring the games has set in motion.
        inlet.send(Input::Tick);
        let stop = CancellationToken::new();
        Running { inlet, task: tokio::spawn(actor.run(queue, stop.clone())), stop }
    }

    pub fn inlet(&self) -> &Inlet {
        &self.inlet
    }

    /// Returns when the actor has ended, as it does unasked only by a fault.
    pub async fn ended(&self) {
        self.stop.cancelled().await;
    }

    /// Every handle then reports the end of its events.
    pub async fn stop(self) -> anyhow::Result<()> {
        self.stop.cancel();
        self.task.await.context("the lobby failed")?
    }
}

struct Actor {
    lobby: Lobby,
    outbox: Outbox,
    switchboard: Switchboard,
    pool: Pool,
    clock: LobbyClock,
    /// While a commit is failing: those who have come since, and wait at the door.
    paused: Option<BTreeMap<ConnectionId, Visitor>>,
}

impl Actor {
    async fn run(
        mut self,
        mut queue: mpsc::UnboundedReceiver<Envelope>,
        stop: CancellationToken,
    ) -> anyhow::Result<()> {
        let _ended = stop.drop_guard_ref();
        loop {
            // The queue comes before the timer: a move stamped before a deadline beats it.
            tokio::select! {
                biased;
                () = stop.cancelled() => break,
                attempt = self.outbox.released() => self.committed(attempt)?,
                Some(envelope) = queue.recv() => self.accept(envelope),
                () = self.clock.wait_until(self.lobby.next_deadline()) => self.handle(Input::Tick, self.clock.now()),
            }
        }
        queue.close();
        while let Ok(unheard) = queue.try_recv() {
            unheard.mailbox.inspect(|mailbox| mailbox.close());
        }
        while !self.outbox.is_idle()
            && let Ok(released) = self.outbox.released().await
        {
            self.deliver(released);
        }
        self.outbox.stop().await;
        Ok(())
    }

    fn accept(&mut self, Envelope { at, input, mailbox }: Envelope) {
        if let (Input::Connect(connection, _), Some(mailbox)) = (&input, mailbox) {
            self.switchboard.plug(*connection, mailbox);
        }
        let Some(waiting) = &mut self.paused else { return self.handle(input, at) };
        let at_once = match input {
            Input::Connect(connection, visitor) => {
                waiting.insert(connection, visitor);
                vec![Delivery::To(connection, Event::Paused(true))]
            }
            Input::Disconnect(connection) if waiting.remove(&connection).is_some() => {
                vec![Delivery::Close(connection)]
            }
            // Chat is not stored, so it need not wait; the views that come with it must.
            Input::Request(_, Command::Chat(_) | Command::Active) => {
                let effects = self.lobby.handle(input, Now { moment: at, date: Timestamp::now() });
                let (chat, rest) = effects.deliveries.into_iter().partition(Delivery::is_talk);
                self.carry_out(Effects { deliveries: rest, ..effects });
                chat
            }
            Input::Request(connection, _) => {
                vec![Delivery::To(connection, Event::Reply(Err(Refusal::Paused)))]
            }
            other => return self.handle(other, at),
        };
        self.deliver(at_once);
    }

    fn handle(&mut self, input: Input, moment: Moment) {
        let effects = self.lobby.handle(input, Now { moment, date: Timestamp::now() });
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Effects) {
        effects.orders.into_iter().for_each(|order| self.pool.order(order));
        let released = self.outbox.add(effects.changes, effects.deliveries);
        self.deliver(released);
    }

    fn deliver(&mut self, deliveries: Vec<Delivery>) {
        deliveries.into_iter().for_each(|delivery| self.switchboard.deliver(delivery));
    }

    fn committed(&mut self, attempt: Result<Vec<Delivery>, Setback>) -> anyhow::Result<()> {
        match attempt {
            Err(Setback::ForGood(error)) => return Err(error),
            Err(Setback::ForNow(_)) if self.paused.is_some() => {}
            Err(Setback::ForNow(error)) => {
                tracing::error!(
                    error = format!("{error:#}"),
                    "cannot write to the database; play is paused"
                );
                self.paused = Some(BTreeMap::new());
                self.clock.set_running(false);
                self.switchboard.broadcast(&Event::Paused(true));
            }
            Ok(released) => {
                self.deliver(released);
                let Some(waiting) = self.paused.take() else { return Ok(()) };
                tracing::info!("the database can be written again; play goes on");
                self.clock.set_running(true);
                self.switchboard.broadcast(&Event::Paused(false));
                for (connection, visitor) in waiting {
                    self.handle(Input::Connect(connection, visitor), self.clock.now());
                }
            }
        }
        Ok(())
    }
}
