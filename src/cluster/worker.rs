//! Engines in a process of their own.

use std::sync::atomic::Ordering;

use anyhow::Context;
use async_nats::Subject;
use futures_util::StreamExt;
use tokio::{sync::Mutex, task::JoinSet, time::interval};

use super::{
    Broker,
    frame::{self, HEARTBEAT, IDLE, JOBS, Report},
};
use crate::engine_pool::{CancelFlag, EngineThread, Job, Workers};

const QUEUE_GROUP: &str = "engines";

/// Dropping it stops them.
pub struct EngineWorkers(Mutex<JoinSet<anyhow::Result<()>>>);

impl EngineWorkers {
    pub fn start(broker: &Broker, workers: Workers) -> EngineWorkers {
        let worker = |_| take_jobs(broker.clone(), EngineThread::start(workers.memory));
        EngineWorkers(Mutex::new((0..workers.count.max(1)).map(worker).collect()))
    }

    /// Returns only if one has failed.
    pub async fn failure(&self) -> anyhow::Error {
        match self.0.lock().await.join_next().await {
            Some(Ok(Err(error))) => error,
            _ => anyhow::anyhow!("an engine worker has failed"),
        }
    }
}

async fn take_jobs(broker: Broker, mut engine: EngineThread) -> anyhow::Result<()> {
    loop {
        let mut jobs = broker.client.queue_subscribe(JOBS, QUEUE_GROUP.into()).await?;
        broker.post(&IDLE, &());
        let (work, asker) = loop {
            let job = jobs.next().await.context("the link to NATS has closed")?;
            if let Some(asked) = frame::decode(&job.payload).zip(job.reply) {
                break asked;
            }
        };
        // NATS learns of this before the first report lets the lobby offer its next job.
        jobs.unsubscribe().await?;
        carry_out(&broker, &mut engine, work, &asker).await?;
    }
}

async fn carry_out(
    broker: &Broker,
    engine: &mut EngineThread,
    work: Job,
    asker: &Subject,
) -> anyhow::Result<()> {
    let (cancel, inbox) = (CancelFlag::default(), broker.client.new_inbox());
    let (mut stops, mut heartbeat) =
        (broker.client.subscribe(inbox.clone()).await?, interval(HEARTBEAT));
    let working = Report::Working(inbox);
    let mut thinking = std::pin::pin!(engine.run(work, cancel.clone()));
    loop {
        tokio::select! {
            progress = &mut thinking => {
                broker.post(asker, &Report::Done(progress.context("the engine's thread has failed")?));
                return Ok(());
            }
            _ = heartbeat.tick() => broker.post(asker, &working),
            Some(_) = stops.next() => cancel.store(true, Ordering::Relaxed),
        }
    }
}
