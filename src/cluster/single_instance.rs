//! Makes sure that only one lobby runs. Of two that see each other's claims, the newer one stops.

use std::time::Duration;

use anyhow::{bail, ensure};
use async_nats::{Request, Subscriber};
use futures_util::StreamExt;
use tokio::time::interval;

use super::{
    broker::Broker,
    frame,
    messages::{CLAIMS, DATABASE},
};
use crate::protocol::Moment;

const REPLY_TIMEOUT: Duration = Duration::from_secs(2);
const CLAIM_INTERVAL: Duration = Duration::from_secs(1);

/// When a lobby started, and a number to break a tie.
type StartOrder = (Moment, u64);

pub struct Claim {
    start_order: StartOrder,
    claims: Subscriber,
}

pub async fn claim(broker: &Broker, database: i64) -> anyhow::Result<Claim> {
    let start_order = (Moment::from_system_time(), rand::random());
    let request = Request::new().payload(frame::encode(&start_order)).timeout(Some(REPLY_TIMEOUT));
    let reply = broker.client.send_request(CLAIMS, request).await;
    ensure!(reply.is_err(), "another lobby is answering on this NATS");
    let reply =
        broker.client.send_request(DATABASE, Request::new().timeout(Some(REPLY_TIMEOUT))).await;
    let served = reply.ok().and_then(|reply| frame::decode::<i64>(&reply.payload));
    ensure!(
        served.is_none_or(|served| served == database),
        "the gateways on this NATS serve another database; start the lobby on that database's folder, \
         or stop every gateway to change to this one"
    );
    Ok(Claim { start_order, claims: broker.client.subscribe(CLAIMS).await? })
}

impl Claim {
    /// Repeats the claim, for two lobbies that started at once or while one was cut off.
    pub async fn keep(mut self, broker: Broker) -> anyhow::Result<()> {
        let mut ticks = interval(CLAIM_INTERVAL);
        loop {
            tokio::select! {
                _ = ticks.tick() => broker.try_publish(&CLAIMS, &self.start_order),
                Some(message) = self.claims.next() => match message.reply {
                    Some(reply_to) => broker.try_publish(&reply_to, &self.start_order),
                    None if frame::decode(&message.payload).is_some_and(|other: StartOrder| other < self.start_order) => {
                        bail!("another lobby is answering on this NATS, and it was there first")
                    }
                    None => {}
                },
            }
        }
    }
}
