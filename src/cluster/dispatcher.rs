//! Hands the lobby's engine jobs to workers, and to another if one stops reporting.
//!
//! A worker is in the queue group only while it is idle. So jobs wait here, in its fair order, and
//! never behind a long search.

use std::{
    collections::VecDeque,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use async_nats::{Message, Subscriber};
use bytes::Bytes;
use futures_util::StreamExt;
use tokio::{
    task::JoinSet,
    time::{Instant, timeout},
};

use super::{
    broker::Broker,
    frame,
    messages::{IDLE, JOBS, WorkerReport},
};
use crate::engine_pool::{CancelFlag, JobQueue};

/// A worker that sends no report for this long is treated as dead.
const WORKER_TIMEOUT: Duration = Duration::from_secs(2);
/// In case a worker's idle message is lost.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const WARNING_INTERVAL: Duration = Duration::from_secs(30);

struct EncodedJob {
    payload: Bytes,
    cancel: CancelFlag,
}

impl EncodedJob {
    fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }
}

pub async fn run(broker: Broker, queue: Arc<JobQueue>) -> anyhow::Result<()> {
    let mut idle = broker.client.subscribe(IDLE).await?.ready_chunks(1024);
    let (mut running, mut retries) = (JoinSet::new(), VecDeque::new());
    loop {
        while let Some(ended) = running.try_join_next() {
            retries.extend(ended?);
        }
        let job: EncodedJob = match retries.pop_front() {
            Some(retry) => retry,
            None => tokio::select! {
                (job, cancel) = queue.take() => EncodedJob { payload: frame::encode(&job), cancel },
                Some(ended) = running.join_next() => {
                    retries.extend(ended?);
                    continue;
                }
            },
        };
        let mut warn_at = Instant::now() + WARNING_INTERVAL;
        let mut report_at = Instant::now() + WORKER_TIMEOUT;
        while !job.is_cancelled() {
            if let Some((first, reports)) = offer(&broker, &job).await {
                running.spawn(await_result(broker.clone(), queue.clone(), job, first, reports));
                break;
            }
            while let Some(ended) = running.try_join_next() {
                retries.extend(ended?);
            }
            // Players are not told if the workers are only busy.
            if !running.is_empty() || !broker.is_connected() {
                report_at = Instant::now() + WORKER_TIMEOUT;
            } else if Instant::now() > report_at {
                queue.report_no_workers();
                report_at += WORKER_TIMEOUT;
            }
            if Instant::now() > warn_at {
                tracing::warn!("no engine worker takes work; start one with --role engine");
                warn_at += WARNING_INTERVAL;
            }
            timeout(RETRY_INTERVAL, idle.next()).await.ok();
        }
    }
}

/// The first report, and the rest to come, if a worker takes it.
async fn offer(broker: &Broker, job: &EncodedJob) -> Option<(Message, Subscriber)> {
    let (client, inbox) =
        (broker.is_connected().then_some(&broker.client)?, broker.client.new_inbox());
    let mut reports = client.subscribe(inbox.clone()).await.ok()?;
    client.publish_with_reply(JOBS, inbox, job.payload.clone()).await.ok()?;
    // A message with a status comes from NATS, and means that nobody is subscribed.
    let first =
        timeout(WORKER_TIMEOUT, reports.next()).await.ok()?.filter(|it| it.status.is_none())?;
    Some((first, reports))
}

/// Returns the job if it has to go to another worker.
async fn await_result(
    broker: Broker,
    queue: Arc<JobQueue>,
    job: EncodedJob,
    first: Message,
    mut reports: Subscriber,
) -> Option<EncodedJob> {
    let mut latest = Some(first);
    while let Some(report) = latest.and_then(|message| frame::decode(&message.payload)) {
        match report {
            WorkerReport::Done(result) => {
                queue.finish(result, &job.cancel);
                return None;
            }
            WorkerReport::Working(stop) if job.is_cancelled() => {
                broker.try_publish(&stop.into(), &());
                return None;
            }
            WorkerReport::Working(_) => {
                latest = timeout(WORKER_TIMEOUT, reports.next()).await.ok().flatten()
            }
        }
    }
    tracing::warn!("an engine worker has fallen silent; its work goes to another");
    Some(job)
}
