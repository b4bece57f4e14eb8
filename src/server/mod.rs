mod config;
mod monitor;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Context;
pub use config::Config;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use self::monitor::Monitor;
use crate::{
    archive::Archive,
    lobby,
    roster::Roster,
    ssh::{self, Door},
    store::{Store, Writer},
};

/// How long goodbyes may take, and then how long clients have to hang up by themselves.
const GOODBYE_TIME: Duration = Duration::from_secs(3);
const HANG_UP_TIME: Duration = Duration::from_secs(1);

/// A running server.
pub struct Server {
    address: SocketAddr,
    lobby: lobby::Running,
    archive: Archive,
    door: Arc<Door>,
    listener: AbortOnDropHandle<()>,
    monitor: Option<Monitor>,
}

impl Server {
    /// Returns once connections are being accepted.
    pub async fn start(config: Config) -> anyhow::Result<Server> {
        // First, so that a second server on the folder is told that, and not that the port is busy.
        let (store, saved) = Store::open(&config.dir)?;
        let listener = ssh::bind(config.listen)
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;
        let (setup, policy) = (config.door(address)?, config.policy()?);
        let monitor = config.metrics.map(monitor::bind).transpose()?;
        let archive = Archive::start(store.reader()?);
        let storage = lobby::Storage {
            saved,
            writer: Writer::start(store)?,
            archive: archive.inquiries.clone(),
            roster: Roster::new(config.keys()),
        };
        let lobby = lobby::Running::start(policy, config.workers(), Some(storage));
        let door = Door::new(setup, lobby.inlet().clone().limiting(config.guesses()));
        let listener = AbortOnDropHandle::new(tokio::spawn(door.clone().listen(listener)));
        let monitor = monitor.map(|it| Monitor::start(it, lobby.inlet().clone())).transpose()?;
        Ok(Server { address, lobby, archive, door, listener, monitor })
    }

    /// Where it serves metrics, with the real port.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.monitor.as_ref().map(|monitor| monitor.address)
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub(crate) fn join_command(&self) -> String {
        format!("ssh {}", self.door.destination)
    }

    /// Returns only if the server can no longer work; [`Server::shutdown`] then gives the cause.
    pub async fn failed(&self) {
        self.lobby.ended().await;
    }

    /// Says goodbye to everyone, restores their terminals and closes the connections.
    pub async fn shutdown(self) -> anyhow::Result<()> {
        drop((self.listener, self.monitor));
        // The writer closes last, which folds its log into the database file.
        self.archive.stop().await;
        let result = self.lobby.stop().await;
        let Door { sessions, connections, hang_up, .. } = &*self.door;
        sessions.close();
        connections.close();
        timeout(GOODBYE_TIME, sessions.wait()).await.ok();
        timeout(HANG_UP_TIME, connections.wait()).await.ok();
        hang_up.cancel();
        connections.wait().await;
        result
    }
}
