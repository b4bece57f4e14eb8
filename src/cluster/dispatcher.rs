//! Hands the lobby's backlog to engine workers, and asks again when one falls silent.
//!
//! A worker is in the queue group only while it is idle. So work waits here, in its fair order, and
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
    Broker,
    frame::{self, IDLE, JOBS, Report},
};
use crate::engine_pool::{CancelFlag, JobQueue};

/// A worker that says nothing for this long is taken for dead.
const PATIENCE: Duration = Duration::from_secs(2);
/// In case a worker's word that it is idle is lost.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const WARNING_INTERVAL: Duration = Duration::from_secs(30);

struct ConnectionKind {
    work: Bytes,
    cancel: CancelFlag,
}

impl ConnectionKind {
    fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }
}

pub async fn run(broker: Broker, queue: Arc<JobQueue>) -> anyhow::Result<()> {
    let mut idle = broker.client.subscribe(IDLE).await?.ready_chunks(1024);
    let (mut taken, mut orphans) = (JoinSet::new(), VecDeque::new());
    loop {
        while let Some(ended) = taken.try_join_next() {
            orphans.extend(ended?);
        }
        let kind: ConnectionKind = match orphans.pop_front() {
            Some(orphan) => orphan,
            None => tokio::select! {
                (work, cancel) = queue.take() => ConnectionKind { work: frame::encode(&work), cancel },
                Some(ended) = taken.join_next() => {
                    orphans.extend(ended?);
                    continue;
                }
            },
        };
        let mut warn_at = Instant::now() + WARNING_INTERVAL;
        let mut tell_at = Instant::now() + PATIENCE;
        while !kind.is_cancelled() {
            if let Some((first, reports)) = offer(&broker, &kind).await {
                taken.spawn(follow(broker.clone(), queue.clone(), kind, first, reports));
                break;
            }
            while let Some(ended) = taken.try_join_next() {
                orphans.extend(ended?);
            }
            // A worker that is only busy is no reason to tell anyone.
            if !taken.is_empty() || !broker.is_connected() {
                tell_at = Instant::now() + PATIENCE;
            } else if Instant::now() > tell_at {
                queue.report_no_workers();
                tell_at += PATIENCE;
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
async fn offer(broker: &Broker, kind: &ConnectionKind) -> Option<(Message, Subscriber)> {
    let (client, inbox) =
        (broker.is_connected().then_some(&broker.client)?, broker.client.new_inbox());
    let mut reports = client.subscribe(inbox.clone()).await.ok()?;
    client.publish_with_reply(JOBS, inbox, kind.work.clone()).await.ok()?;
    // A status is NATS itself, saying that nobody listens.
    let first = timeout(PATIENCE, reports.next()).await.ok()?.filter(|it| it.status.is_none())?;
    Some((first, reports))
}

/// Returns the errand if it has to be given to another.
async fn follow(
    broker: Broker,
    queue: Arc<JobQueue>,
    kind: ConnectionKind,
    first: Message,
    mut reports: Subscriber,
) -> Option<ConnectionKind> {
    let mut latest = Some(first);
    while let Some(report) = latest.and_then(|message| frame::decode(&message.payload)) {
        match report {
            Report::Done(progress) => {
                queue.finish(progress, &kind.cancel);
                return None;
            }
            Report::Working(stop) if kind.is_cancelled() => {
                broker.post(&stop.into(), &());
                return None;
            }
            Report::Working(_) => latest = timeout(PATIENCE, reports.next()).await.ok().flatten(),
        }
    }
    tracing::warn!("an engine worker has fallen silent; its work goes to another");
    Some(kind)
}
