//! There is one lobby. This is no election: the younger of two that hear each other stops.

use std::time::Duration;

use anyhow::{bail, ensure};
use async_nats::{Request, Subscriber};
use futures_util::StreamExt;
use tokio::time::interval;

use super::{
    Broker,
    frame::{self, CLAIMS, DATABASE},
};
use crate::protocol::Moment;

const PATIENCE: Duration = Duration::from_secs(2);
const CLAIM_INTERVAL: Duration = Duration::from_secs(1);

/// When a lobby started, and a number to break a tie.
type Seniority = (Moment, u64);

pub struct Claim {
    seniority: Seniority,
    rivals: Subscriber,
}

pub async fn claim(broker: &Broker, database: i64) -> anyhow::Result<Claim> {
    let seniority = (Moment::from_system_time(), rand::random());
    let question = Request::new().payload(frame::encode(&seniority)).timeout(Some(PATIENCE));
    let answer = broker.client.send_request(CLAIMS, question).await;
    ensure!(answer.is_err(), "another lobby is answering on this NATS");
    let answer = broker.client.send_request(DATABASE, Request::new().timeout(Some(PATIENCE))).await;
    let served = answer.ok().and_then(|answer| frame::decode::<i64>(&answer.payload));
    ensure!(
        served.is_none_or(|served| served == database),
        "the gateways on this NATS serve another database; start the lobby on that database's folder, \
         or stop every gateway to change to this one"
    );
    Ok(Claim { seniority, rivals: broker.client.subscribe(CLAIMS).await? })
}

impl Claim {
    /// For two that started at once, or while one was cut off.
    pub async fn defend(mut self, broker: Broker) -> anyhow::Result<()> {
        let mut again = interval(CLAIM_INTERVAL);
        loop {
            tokio::select! {
                _ = again.tick() => broker.post(&CLAIMS, &self.seniority),
                Some(message) = self.rivals.next() => match message.reply {
                    Some(newcomer) => broker.post(&newcomer, &self.seniority),
                    None if frame::decode(&message.payload).is_some_and(|rival: Seniority| rival < self.seniority) => {
                        bail!("another lobby is answering on this NATS, and it was there first")
                    }
                    None => {}
                },
            }
        }
    }
}
