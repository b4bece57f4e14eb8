mod config;
mod core;
mod monitor;

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, OnceLock},
    time::Duration,
};

use anyhow::Context;
pub use config::{Config, Role};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use self::{
    core::Core,
    monitor::{Monitor, Vitals},
};
use crate::{
    bus::Connector,
    ssh::{self, Door},
};

/// How long goodbyes may take, and then how long clients have to hang up by themselves.
const GOODBYE_TIME: Duration = Duration::from_secs(3);
const HANG_UP_TIME: Duration = Duration::from_secs(1);

/// A running server.
pub struct Server {
    core: Core,
    entrance: Option<Entrance>,
    monitor: Option<Monitor>,
    failure: OnceLock<anyhow::Error>,
}

struct Entrance {
    address: SocketAddr,
    door: Arc<Door>,
    listener: AbortOnDropHandle<()>,
}

impl Entrance {
    fn open(config: &Config, connector: &Connector) -> anyhow::Result<Entrance> {
        let listener = ssh::bind(config.listen)
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;
        let door =
            Door::new(config.door(address)?, connector.clone().limiting(config.code_attempts()));
        Ok(Entrance {
            address,
            listener: AbortOnDropHandle::new(tokio::spawn(door.clone().listen(listener))),
            door,
        })
    }

    async fn see_everyone_out(&self) {
        let Door { sessions, connections, hang_up, .. } = &*self.door;
        sessions.close();
        connections.close();
        timeout(GOODBYE_TIME, sessions.wait()).await.ok();
        timeout(HANG_UP_TIME, connections.wait()).await.ok();
        hang_up.cancel();
        connections.wait().await;
    }
}

impl Server {
    /// Returns once connections are being accepted.
    pub async fn start(config: Config) -> anyhow::Result<Server> {
        // First, so that a second server on the folder is told that, and not that the port is busy.
        let (core, broker) = Core::start(&config).await?;
        let open = || {
            let vitals = Vitals { lobby: core.connector().cloned(), broker };
            let monitor =
                config.metrics.map(|address| Monitor::start(address, vitals)).transpose()?;
            let behind_a_door = core.connector().filter(|_| config.role != Role::Lobby);
            anyhow::Ok((
                behind_a_door.map(|connector| Entrance::open(&config, connector)).transpose()?,
                monitor,
            ))
        };
        match open() {
            Ok((entrance, monitor)) => {
                Ok(Server { core, entrance, monitor, failure: OnceLock::new() })
            }
            Err(error) => core.stop().await.and(Err(error)),
        }
    }

    /// Where it serves metrics, with the real port.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.monitor.as_ref().map(|monitor| monitor.address)
    }

    /// Where it listens, with the real port; `0.0.0.0:0` in a role that does not.
    pub fn address(&self) -> SocketAddr {
        self.entrance.as_ref().map_or((Ipv4Addr::UNSPECIFIED, 0).into(), |it| it.address)
    }

    pub(crate) fn join_command(&self) -> Option<String> {
        self.entrance.as_ref().map(|it| format!("ssh {}", it.door.destination))
    }

    /// Returns only if the server can no longer work; [`Server::shutdown`] then gives the cause.
    pub async fn failed(&self) {
        if let Some(cause) = self.core.failure().await {
            self.failure.set(cause).ok();
        }
    }

    /// Says goodbye to everyone, restores their terminals and closes the connections.
    pub async fn shutdown(self) -> anyhow::Result<()> {
        drop(self.monitor);
        self.entrance.iter().for_each(|entrance| entrance.listener.abort());
        let result = self.core.stop().await;
        if let Some(entrance) = self.entrance {
            entrance.see_everyone_out().await;
        }
        self.failure.into_inner().map_or(result, Err)
    }
}
