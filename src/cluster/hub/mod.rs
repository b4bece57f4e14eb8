//! The lobby's side: its gateways, its engine workers and any rival.

mod audiences;
mod link;
mod links;

use std::sync::Arc;

use tokio::{sync::mpsc, task::JoinSet};

use self::links::Links;
use super::{Broker, dispatcher, frame::LOBBY, rivals};
use crate::{
    bus::{Connector, Delivery, DeliverySink, Mailbox, Router},
    clock::LobbyClock,
    engine_pool::JobQueue,
    protocol::{ConnectionId, Moment},
};

/// The lobby's own process has connections too: its health checks.
struct Fork {
    local: Router,
    remote: mpsc::UnboundedSender<Vec<Delivery>>,
}

impl DeliverySink for Fork {
    fn register(&mut self, connection: ConnectionId, mailbox: Arc<Mailbox>) {
        self.local.register(connection, mailbox);
    }

    fn deliver_all(&mut self, mut deliveries: Vec<Delivery>) {
        let is_local = |delivery: &mut Delivery| {
            delivery.connection_mut().is_some_and(|it| link::split(*it).0 == 0)
        };
        deliveries.extract_if(.., is_local).for_each(|delivery| self.local.deliver(delivery));
        self.remote.send(deliveries).ok();
    }
}

/// Dropping it cuts the lobby off.
pub struct Hub {
    tasks: tokio::sync::Mutex<JoinSet<anyhow::Result<()>>>,
}

/// A hub that waits for its lobby to be made.
pub struct Founding {
    broker: Broker,
    database: i64,
    claim: rivals::Claim,
    deliveries: mpsc::UnboundedReceiver<Vec<Delivery>>,
    pub clock: LobbyClock,
}

impl Hub {
    /// Fails if another lobby answers, or the gateways serve another database.
    pub async fn found(
        broker: Broker,
        database: i64,
    ) -> anyhow::Result<(Founding, Box<dyn DeliverySink>)> {
        let (claim, (remote, deliveries)) =
            (rivals::claim(&broker, database).await?, mpsc::unbounded_channel());
        // Gateways follow this clock across a restart, and must not see it go back.
        let clock = LobbyClock::start_at(Moment::from_system_time());
        Ok((
            Founding { broker, database, claim, deliveries, clock },
            Box::new(Fork { local: Router::start(), remote }),
        ))
    }

    /// Returns only if the lobby must stop.
    pub async fn failure(&self) -> anyhow::Error {
        match self.tasks.lock().await.join_next().await {
            Some(Ok(Err(error))) => error,
            _ => anyhow::anyhow!("the lobby's link to NATS has failed"),
        }
    }
}

impl Founding {
    pub async fn start(self, lobby: Connector, queue: Arc<JobQueue>) -> anyhow::Result<Hub> {
        let (Founding { broker, database, claim, deliveries, clock }, mut tasks) =
            (self, JoinSet::new());
        let messages = broker.client.subscribe(LOBBY).await?;
        tasks.spawn(Links::new(broker.clone(), database, lobby, clock).run(messages, deliveries));
        tasks.spawn(dispatcher::run(broker.clone(), queue));
        tasks.spawn(claim.defend(broker.clone()));
        broker.flush().await;
        Ok(Hub { tasks: tasks.into() })
    }
}
