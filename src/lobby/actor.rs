use anyhow::Context;
use tokio::{sync::mpsc, task::JoinHandle};
use tokio_util::sync::CancellationToken;

use super::{
    state::{Lobby, Now, Policy},
    switchboard::Switchboard,
};
use crate::{
    bots::Pool,
    protocol::{Envelope, Inlet, Input, LobbyClock, Timestamp},
};

/// A lobby with its engine pool.
pub struct Running {
    inlet: Inlet,
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl Running {
    pub fn start(policy: Policy, engine_workers: usize) -> Running {
        let clock = LobbyClock::start();
        let (inlet, queue) = Inlet::new(clock.clone());
        let actor = Actor {
            lobby: Lobby::new(policy, rand::make_rng()),
            switchboard: Switchboard::default(),
            pool: Pool::start(engine_workers, inlet.clone()),
            clock,
        };
        let stop = CancellationToken::new();
        Running { inlet, task: tokio::spawn(actor.run(queue, stop.clone())), stop }
    }

    pub fn inlet(&self) -> &Inlet {
        &self.inlet
    }

    /// Returns when the actor has ended, as it does unasked only by a panic.
    pub async fn ended(&self) {
        self.stop.cancelled().await;
    }

    /// Every handle then reports the end of its events.
    pub async fn stop(self) -> anyhow::Result<()> {
        self.stop.cancel();
        self.task.await.context("the lobby failed")
    }
}

struct Actor {
    lobby: Lobby,
    switchboard: Switchboard,
    pool: Pool,
    clock: LobbyClock,
}

impl Actor {
    async fn run(mut self, mut queue: mpsc::UnboundedReceiver<Envelope>, stop: CancellationToken) {
        let _ended = stop.drop_guard_ref();
        loop {
            // The queue comes before the timer: a move stamped before a deadline beats it.
            let envelope = tokio::select! {
                biased;
                () = stop.cancelled() => break,
                Some(envelope) = queue.recv() => envelope,
                () = self.clock.wait_until(self.lobby.next_deadline()) => {
                    Envelope { at: self.clock.now(), input: Input::Tick, mailbox: None }
                }
            };
            self.accept(envelope);
        }
        queue.close();
        while let Ok(unheard) = queue.try_recv() {
            unheard.mailbox.inspect(|mailbox| mailbox.close());
        }
    }

    fn accept(&mut self, Envelope { at, input, mailbox }: Envelope) {
        if let (Input::Connect(connection, _), Some(mailbox)) = (&input, mailbox) {
            self.switchboard.plug(*connection, mailbox);
        }
        let effects = self.lobby.handle(input, Now { moment: at, date: Timestamp::now() });
        effects.deliveries.into_iter().for_each(|delivery| self.switchboard.deliver(delivery));
        effects.orders.into_iter().for_each(|order| self.pool.order(order));
    }
}
