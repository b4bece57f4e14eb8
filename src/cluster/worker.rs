//! Engine workers in a process of their own, which take jobs from NATS.

use std::sync::atomic::Ordering;

use anyhow::Context;
use async_nats::Subject;
use futures_util::StreamExt;
use tokio::{sync::Mutex, task::JoinSet, time::interval};

use super::{
    broker::Broker,
    frame,
    messages::{HEARTBEAT, IDLE, JOBS, WorkerReport},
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
        broker.try_publish(&IDLE, &());
        let (job, reply_to) = loop {
            let message = jobs.next().await.context("the link to NATS has closed")?;
            if let Some(request) = frame::decode(&message.payload).zip(message.reply) {
                break request;
            }
        };
        // NATS learns of this before the first report lets the lobby offer its next job.
        jobs.unsubscribe().await?;
        run_job(&broker, &mut engine, job, &reply_to).await?;
    }
}

async fn run_job(
    broker: &Broker,
    engine: &mut EngineThread,
    job: Job,
    reply_to: &Subject,
) -> anyhow::Result<()> {
    let (cancel, inbox) = (CancelFlag::default(), broker.client.new_inbox());
    let (mut cancellations, mut heartbeat) =
        (broker.client.subscribe(inbox.clone()).await?, interval(HEARTBEAT));
    let working = WorkerReport::Working(inbox);
    let mut running = std::pin::pin!(engine.run(job, cancel.clone()));
    loop {
        tokio::select! {
            result = &mut running => {
                broker.try_publish(reply_to, &WorkerReport::Done(result.context("the engine's thread has failed")?));
                return Ok(());
            }
            _ = heartbeat.tick() => broker.try_publish(reply_to, &working),
            Some(_) = cancellations.next() => cancel.store(true, Ordering::Relaxed),
        }
    }
}
