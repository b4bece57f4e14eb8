//! Puts the parts together for a role.

mod backend;
mod config;
mod monitor;

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::OnceLock,
};

use anyhow::Context;
pub use config::{Config, Role};

use self::{
    backend::Backend,
    monitor::{Dependencies, Monitor},
};
use crate::{
    bus::Connector,
    ssh::{self, Listener},
};

/// A running server.
pub struct Server {
    backend: Backend,
    listener: Option<Listener>,
    monitor: Option<Monitor>,
    failure: OnceLock<anyhow::Error>,
}

fn listen(config: &Config, connector: &Connector) -> anyhow::Result<Listener> {
    let socket =
        ssh::bind(config.listen).with_context(|| format!("cannot listen on {}", config.listen))?;
    let (settings, connector) = (
        config.listener(socket.local_addr()?)?,
        connector.clone().limiting(config.code_attempts()),
    );
    Ok(Listener::start(socket, settings, connector)?)
}

impl Server {
    /// Returns once connections are being accepted.
    pub async fn start(config: Config) -> anyhow::Result<Server> {
        // First, so that a second server on the folder is told that, and not that the port is busy.
        let (backend, broker) = Backend::start(&config).await?;
        let open = || {
            let dependencies = Dependencies { lobby: backend.connector().cloned(), broker };
            let monitor =
                config.metrics.map(|address| Monitor::start(address, dependencies)).transpose()?;
            let ssh_connector = backend.connector().filter(|_| config.role != Role::Lobby);
            anyhow::Ok((
                ssh_connector.map(|connector| listen(&config, connector)).transpose()?,
                monitor,
            ))
        };
        match open() {
            Ok((listener, monitor)) => {
                Ok(Server { backend, listener, monitor, failure: OnceLock::new() })
            }
            Err(error) => backend.stop().await.and(Err(error)),
        }
    }

    /// Where it serves metrics, with the real port.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.monitor.as_ref().map(|monitor| monitor.address)
    }

    /// Where it listens, with the real port; `0.0.0.0:0` in a role that does not.
    pub fn address(&self) -> SocketAddr {
        self.listener.as_ref().map_or((Ipv4Addr::UNSPECIFIED, 0).into(), |it| it.address)
    }

    pub(crate) fn join_command(&self) -> Option<String> {
        self.listener.as_ref().map(|it| format!("ssh {}", it.destination()))
    }

    /// Returns only if the server can no longer work; [`Server::shutdown`] then gives the cause.
    pub async fn failed(&self) {
        if let Some(cause) = self.backend.failure().await {
            self.failure.set(cause).ok();
        }
    }

    /// Says goodbye to everyone, restores their terminals and closes the connections.
    pub async fn shutdown(self) -> anyhow::Result<()> {
        drop(self.monitor);
        self.listener.iter().for_each(Listener::stop_accepting);
        let result = self.backend.stop().await;
        if let Some(listener) = self.listener {
            listener.close_connections().await;
        }
        self.failure.into_inner().map_or(result, Err)
    }
}
