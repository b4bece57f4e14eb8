//! Puts the parts together for a role.

mod addresses;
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
    destinations: Vec<String>,
    monitor: Option<Monitor>,
    failure: OnceLock<anyhow::Error>,
}

fn listen(config: &Config, connector: &Connector) -> anyhow::Result<(Listener, Vec<String>)> {
    let socket =
        ssh::bind(config.listen).with_context(|| format!("cannot listen on {}", config.listen))?;
    let destinations = config.destinations(socket.local_addr()?)?;
    let settings = config.listener(destinations[0].clone())?;
    let connector = connector.clone().limiting(config.code_attempts());
    Ok((Listener::start(socket, settings, connector)?, destinations))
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
            Ok((listening, monitor)) => {
                let (listener, destinations) = listening.unzip();
                let destinations = destinations.unwrap_or_default();
                Ok(Server { backend, listener, destinations, monitor, failure: OnceLock::new() })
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

    /// What follows `ssh` to get here, the invitations' first. None in a role that does not listen.
    pub(crate) fn destinations(&self) -> &[String] {
        &self.destinations
    }

    /// For a screen in this process. None for the engine role.
    pub(crate) fn connector(&self) -> Option<&Connector> {
        self.backend.connector()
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
