//! The lobby's side of a cluster: it talks to gateways, engine workers and any other lobby.

mod link;
mod links;
mod subscriptions;

use std::sync::Arc;

use tokio::{sync::mpsc, task::JoinSet};

use self::links::Links;
use super::{broker::Broker, dispatcher, messages::LOBBY, single_instance};
use crate::{
    bus::{Connector, Delivery, DeliverySink, Mailbox, Router},
    clock::LobbyClock,
    engine_pool::JobQueue,
    protocol::{ConnectionId, Moment},
};

/// Sends deliveries to the gateways, except those for this process's own health checks.
struct SplitSink {
    local: Router,
    remote: mpsc::UnboundedSender<Vec<Delivery>>,
}

impl DeliverySink for SplitSink {
    fn register(&mut self, connection: ConnectionId, mailbox: Arc<Mailbox>) {
        self.local.register(connection, mailbox);
    }

    fn deliver_all(&mut self, mut deliveries: Vec<Delivery>) {
        let is_local = |delivery: &mut Delivery| {
            delivery.connection_mut().is_some_and(|it| link::split_id(*it).0 == 0)
        };
        deliveries.extract_if(.., is_local).for_each(|delivery| self.local.deliver(delivery));
        self.remote.send(deliveries).ok();
    }
}

/// Dropping it disconnects the lobby from the cluster.
pub struct Hub {
    tasks: tokio::sync::Mutex<JoinSet<anyhow::Result<()>>>,
}

/// The lobby needs the hub's sink and clock, and the hub needs the lobby, so it starts in two steps.
pub struct HubBuilder {
    broker: Broker,
    database: i64,
    claim: single_instance::Claim,
    deliveries: mpsc::UnboundedReceiver<Vec<Delivery>>,
    pub clock: LobbyClock,
}

impl Hub {
    /// Fails if another lobby answers, or the gateways serve another database.
    pub async fn builder(
        broker: Broker,
        database: i64,
    ) -> anyhow::Result<(HubBuilder, Box<dyn DeliverySink>)> {
        let (claim, (remote, deliveries)) =
            (single_instance::claim(&broker, database).await?, mpsc::unbounded_channel());
        // Gateways follow this clock across a restart, and must not see it go back.
        let clock = LobbyClock::start_at(Moment::from_system_time());
        Ok((
            HubBuilder { broker, database, claim, deliveries, clock },
            Box::new(SplitSink { local: Router::start(), remote }),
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

impl HubBuilder {
    pub async fn start(self, lobby: Connector, queue: Arc<JobQueue>) -> anyhow::Result<Hub> {
        let (HubBuilder { broker, database, claim, deliveries, clock }, mut tasks) =
            (self, JoinSet::new());
        let messages = broker.client.subscribe(LOBBY).await?;
        tasks.spawn(Links::new(broker.clone(), database, lobby, clock).run(messages, deliveries));
        tasks.spawn(dispatcher::run(broker.clone(), queue));
        tasks.spawn(claim.keep(broker.clone()));
        broker.flush().await;
        Ok(Hub { tasks: tasks.into() })
    }
}
