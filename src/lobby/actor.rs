//! The task around the lobby: it reads the queue and the clock, and carries out the effects.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
    sync::Arc,
    time::Duration,
};

use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval},
};
use tokio_util::sync::CancellationToken;

use super::{
    config::LobbyConfig,
    context::{Effects, Now},
    dispatch::Lobby,
    outbox::{Held, Outbox},
};
use crate::{
    bus::{Connector, Delivery, DeliverySink, Envelope, Input},
    clock::LobbyClock,
    engine_pool::JobQueue,
    key_lists::KeyFiles,
    metrics::METRICS,
    protocol::{
        Command, ConnectionId, Event, LobbyView, Moment, Pause, Query, Refusal, Timestamp, Visitor,
    },
    store::{Archive, CommitError, Read, Saved, Store, Writer},
};

/// The most that a stall of the process, or of its disk, costs a player.
pub const LONGEST_STALL: Duration = Duration::from_millis(500);
pub const STALL_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// What makes a lobby outlast its process.
pub struct Storage {
    pub saved: Saved,
    pub writer: Writer,
    pub reader: rusqlite::Connection,
    pub key_files: Option<KeyFiles>,
}

impl Storage {
    pub fn open(dir: &Path, key_files: Option<KeyFiles>) -> anyhow::Result<Storage> {
        let (store, saved) = Store::open(dir)?;
        Ok(Storage { saved, reader: store.reader()?, writer: Writer::start(store)?, key_files })
    }
}

pub struct Actor {
    lobby: Lobby,
    outbox: Outbox,
    archive: Option<Archive>,
    sink: Box<dyn DeliverySink>,
    jobs: Arc<JobQueue>,
    /// Where the pairings go, once they are made.
    connector: Connector,
    key_files: Option<KeyFiles>,
    clock: LobbyClock,
    /// While a commit is failing.
    paused: Option<Arrivals>,
    /// The latest lists that show nothing but what is on disk.
    committed_listing: Arc<LobbyView>,
}

/// Those who have come since play was paused.
#[derive(Default)]
struct Arrivals {
    waiting: BTreeMap<ConnectionId, Visitor>,
    /// One-shot commands that write nothing, and are answered at once.
    readers: HashSet<ConnectionId>,
}

impl Actor {
    pub fn new(
        config: LobbyConfig,
        storage: Option<Storage>,
        clock: LobbyClock,
        sink: Box<dyn DeliverySink>,
        connector: &Connector,
        jobs: Arc<JobQueue>,
    ) -> Actor {
        let (saved, writer, archive, key_files) = match storage {
            Some(Storage { saved, writer, reader, key_files }) => {
                (saved, Some(writer), Some(Archive::start(reader, connector.clone())), key_files)
            }
            None => Default::default(),
        };
        let now = Now { moment: clock.now(), date: Timestamp::now() };
        let (lobby, outbox) =
            (Lobby::new(config, rand::make_rng(), saved, now), Outbox::new(writer));
        let (paused, committed_listing) = Default::default();
        let connector = connector.clone();
        Actor {
            lobby,
            outbox,
            archive,
            sink,
            jobs,
            connector,
            key_files,
            clock,
            paused,
            committed_listing,
        }
    }

    pub async fn run(
        mut self,
        mut queue: mpsc::UnboundedReceiver<Envelope>,
        stop: CancellationToken,
    ) -> anyhow::Result<()> {
        let _ended = stop.drop_guard_ref();
        self.reload_key_lists(self.clock.now());
        let mut stall_check = interval(STALL_CHECK_INTERVAL);
        stall_check.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            // The queue comes before the timer: a move stamped before a deadline beats it.
            tokio::select! {
                biased;
                () = stop.cancelled() => break,
                attempt = self.outbox.released() => self.on_commit(attempt)?,
                _ = stall_check.tick(), if !self.outbox.is_idle() => self.run_or_stop_clocks(),
                Some(envelope) = queue.recv() => self.accept(envelope),
                () = self.clock.wait_until(self.lobby.next_deadline()) => self.handle(Input::Tick, self.clock.now()),
            }
        }
        queue.close();
        while let Ok(unread) = queue.try_recv() {
            unread.mailbox.inspect(|mailbox| mailbox.close());
        }
        while !self.outbox.is_idle()
            && let Ok(released) = self.outbox.released().await
        {
            self.deliver(released.deliveries);
        }
        // The writer closes last, which folds its log into the database file.
        if let Some(archive) = self.archive {
            archive.stop().await;
        }
        self.outbox.stop().await;
        Ok(())
    }

    fn accept(&mut self, Envelope { at, input, mailbox }: Envelope) {
        if let (Input::Connect(connection, _), Some(mailbox)) = (&input, mailbox) {
            self.sink.register(*connection, mailbox);
        }
        if matches!(input, Input::Connect(..) | Input::Request(_, _, Command::Admin(_))) {
            self.reload_key_lists(at);
        }
        match input {
            Input::Request(_, _, Command::Query(_)) => {}
            // The archive reads only what is committed, so its answer need not wait for a commit.
            Input::QueryAnswered(connection, id, reply) => {
                return self.deliver(vec![Delivery::To(connection, Event::Reply(id, reply))]);
            }
            Input::Request(..) => _ = METRICS.commands.inc(),
            _ => {}
        }
        let Some(Arrivals { waiting, readers }) = &mut self.paused else {
            return self.handle(input, at);
        };
        let at_once = match input {
            Input::Connect(connection, ref visitor) if self.lobby.only_reads(visitor) => {
                readers.insert(connection);
                return self.handle(input, at);
            }
            Input::Request(connection, _, ref command)
                if readers.contains(&connection) && command.only_reads() =>
            {
                return self.handle(input, at);
            }
            Input::Request(connection, _, Command::Query(ref query))
                if *query != Query::Inbox && !waiting.contains_key(&connection) =>
            {
                return self.handle(input, at);
            }
            Input::Connect(connection, visitor) => {
                waiting.insert(connection, visitor);
                vec![Delivery::To(connection, Event::Paused(Some(Pause::Storage)))]
            }
            Input::Disconnect(connection) | Input::GatewayLost(connection)
                if waiting.remove(&connection).is_some() =>
            {
                vec![Delivery::Close(connection)]
            }
            // Chat is not stored, so it need not wait; the views that come with it must.
            Input::Request(connection, _, Command::Chat(..) | Command::Active)
                if !readers.contains(&connection) =>
            {
                let effects = self.lobby.handle(input, Now { moment: at, date: Timestamp::now() });
                let (chat, rest) =
                    effects.deliveries.into_iter().partition(Delivery::is_chat_or_reply);
                self.apply(Effects { deliveries: rest, ..effects }, at);
                chat
            }
            Input::Request(connection, id, _) => {
                vec![Delivery::To(connection, Event::Reply(id, Err(Refusal::Paused)))]
            }
            other => return self.handle(other, at),
        };
        self.deliver(at_once);
    }

    /// Costs a look at two files' dates, unless one has changed.
    fn reload_key_lists(&mut self, at: Moment) {
        if let Some(lists) =
            self.key_files.as_mut().and_then(|it| it.refresh().then(|| it.lists.clone()))
        {
            self.handle(Input::KeyLists(lists), at);
        }
    }

    fn handle(&mut self, input: Input, moment: Moment) {
        let effects = self.lobby.handle(input, Now { moment, date: Timestamp::now() });
        self.apply(effects, moment);
    }

    fn apply(&mut self, mut effects: Effects, at: Moment) {
        self.answer_readers(&mut effects.deliveries);
        self.lobby.record_metrics();
        effects.engine.into_iter().for_each(|command| self.jobs.submit(command));
        for tournament in effects.pairings {
            let connector = self.connector.clone();
            tokio::task::spawn_blocking(move || {
                connector.send(Input::Paired(tournament.clone(), tournament.pair_next_round()))
            });
        }
        let (reads, at_once) = effects.reads.into_iter().partition(Read::follows_writes);
        let mut released =
            self.outbox.add(effects.changes, Held { deliveries: effects.deliveries, reads });
        released.reads.extend::<Vec<_>>(at_once);
        self.release(released, at);
    }

    fn release(&mut self, Held { deliveries, reads }: Held, at: Moment) {
        self.deliver(deliveries);
        for read in reads {
            let refused = match &self.archive {
                Some(archive) => archive.submit(read),
                None => Some(read.refuse(Refusal::NotOffered)),
            };
            if let Some(input) = refused {
                // A later stamp would fire timers ahead of the moves that are still queued.
                self.accept(Envelope { at, input, mailbox: None });
            }
        }
    }

    fn answer_readers(&mut self, deliveries: &mut Vec<Delivery>) {
        let Some(Arrivals { readers, .. }) = &mut self.paused else { return };
        let is_theirs = |delivery: &mut Delivery| {
            delivery.connection_mut().is_some_and(|it| readers.contains(it))
        };
        let mut theirs: Vec<_> = deliveries.extract_if(.., is_theirs).collect();
        for delivery in &mut theirs {
            if let Some(listing) = delivery.listing_mut() {
                listing.clone_from(&self.committed_listing);
            } else if let Delivery::Close(connection) = delivery {
                readers.remove(connection);
            }
        }
        self.deliver(theirs);
    }

    fn deliver(&mut self, mut deliveries: Vec<Delivery>) {
        if let Some(listing) = deliveries.iter_mut().rev().find_map(Delivery::listing_mut) {
            self.committed_listing.clone_from(listing);
        }
        if !deliveries.is_empty() {
            self.sink.deliver_all(deliveries);
        }
    }

    /// Nobody can answer a move that the disk has yet to take.
    fn run_or_stop_clocks(&self) {
        self.clock.set_running(self.paused.is_none() && self.outbox.waited() < LONGEST_STALL);
    }

    fn announce_pause(&mut self, paused: bool) {
        METRICS.paused.set(paused.into());
        self.deliver(vec![Delivery::Broadcast(Event::Paused(paused.then_some(Pause::Storage)))]);
    }

    fn on_commit(&mut self, attempt: Result<Held, CommitError>) -> anyhow::Result<()> {
        match attempt {
            Err(CommitError::Fatal(error)) => return Err(error),
            Err(CommitError::Transient(_)) if self.paused.is_some() => {}
            Err(CommitError::Transient(error)) => {
                tracing::error!(
                    error = format!("{error:#}"),
                    "cannot write to the database; play is paused"
                );
                self.paused = Some(Arrivals::default());
                self.run_or_stop_clocks();
                self.announce_pause(true);
            }
            Ok(released) => {
                // The earliest stamp, which fires no timer.
                self.release(released, Moment::default());
                let arrivals = self.paused.take();
                self.run_or_stop_clocks();
                let Some(Arrivals { waiting, .. }) = arrivals else { return Ok(()) };
                tracing::info!("the database can be written again; play goes on");
                self.announce_pause(false);
                for (connection, visitor) in waiting {
                    self.handle(Input::Connect(connection, visitor), self.clock.now());
                }
            }
        }
        Ok(())
    }
}
