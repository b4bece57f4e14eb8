//! Starting and stopping a lobby.

use std::sync::Arc;

use anyhow::Context;
use tokio::task::JoinHandle;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::{
    actor::{Actor, LONGEST_STALL, STALL_CHECK_INTERVAL, Storage},
    config::LobbyConfig,
};
use crate::{
    bus::{Connector, DeliverySink, Input, Router},
    clock::LobbyClock,
    engine_pool::{JobQueue, Pool, Workers},
};

/// Keeps the clocks running for as long as this process does.
async fn renew_lease(clock: LobbyClock) {
    loop {
        clock.lease(LONGEST_STALL);
        tokio::time::sleep(STALL_CHECK_INTERVAL).await;
    }
}

pub struct RunningLobby {
    connector: Connector,
    jobs: Arc<JobQueue>,
    pool: Option<Pool>,
    _lease: Option<AbortOnDropHandle<()>>,
    stop: CancellationToken,
    task: JoinHandle<anyhow::Result<()>>,
}

impl RunningLobby {
    /// With its connections and its engines in this process.
    pub fn start(config: LobbyConfig, workers: Workers, storage: Option<Storage>) -> RunningLobby {
        let clock = LobbyClock::start();
        let lobby = RunningLobby::without_engines(
            config,
            storage,
            clock.clone(),
            Box::new(Router::start()),
        );
        let lease = AbortOnDropHandle::new(tokio::spawn(renew_lease(clock)));
        RunningLobby { pool: Some(Pool::start(workers, &lobby.jobs)), _lease: Some(lease), ..lobby }
    }

    /// For a cluster. The caller runs the engine's jobs, and renews the clock's lease.
    pub fn without_engines(
        config: LobbyConfig,
        storage: Option<Storage>,
        clock: LobbyClock,
        sink: Box<dyn DeliverySink>,
    ) -> RunningLobby {
        let (connector, queue) = Connector::new(clock.clone());
        let jobs = Arc::new(JobQueue::new(connector.clone()));
        let actor = Actor::new(config, storage, clock, sink, &connector, jobs.clone());
        // Brings out the effects of restoring the games.
        connector.send(Input::Tick);
        let stop = CancellationToken::new();
        RunningLobby {
            connector,
            jobs,
            pool: None,
            _lease: None,
            task: tokio::spawn(actor.run(queue, stop.clone())),
            stop,
        }
    }

    pub fn connector(&self) -> &Connector {
        &self.connector
    }

    pub fn jobs(&self) -> &Arc<JobQueue> {
        &self.jobs
    }

    /// Returns when the actor has ended, which only a fault or [`Self::stop`] causes.
    pub async fn ended(&self) {
        self.stop.cancelled().await;
    }

    /// Every handle then reports the end of its events.
    pub async fn stop(self) -> anyhow::Result<()> {
        self.stop.cancel();
        drop(self.pool);
        self.task.await.context("the lobby failed")?
    }
}
