//! What a process runs besides SSH: the lobby, a gateway to it, or engine workers.

use anyhow::ensure;

use super::config::{Config, Role};
use crate::{
    bus::Connector,
    cluster::{Broker, EngineWorkers, Gateway, Hub},
    key_lists::{KeyFiles, fingerprint},
    lobby::{RunningLobby, Storage},
    ssh,
};

pub enum Backend {
    Lobby { lobby: RunningLobby, hub: Option<Hub> },
    Gateway(Gateway),
    Engines(EngineWorkers),
}

impl Backend {
    /// Also returns the NATS connection, in a cluster.
    pub async fn start(config: &Config) -> anyhow::Result<(Backend, Option<Broker>)> {
        let broker = match config.role {
            Role::All => {
                ensure!(
                    config.nats.url.is_none(),
                    "--nats needs a --role: lobby, gateway or engine"
                );
                return Ok((Backend::lobby(config, None).await?, None));
            }
            role => Broker::connect(&config.nats, role.into()).await?,
        };
        let backend = match config.role {
            Role::Engine => Backend::Engines(EngineWorkers::start(&broker, config.workers())),
            Role::Gateway => {
                let host_key = fingerprint(ssh::host_key(&config.keys())?.public_key().key_data());
                Backend::Gateway(Gateway::start(broker.clone(), host_key).await?)
            }
            Role::All | Role::Lobby => Backend::lobby(config, Some(broker.clone())).await?,
        };
        Ok((backend, Some(broker)))
    }

    async fn lobby(config: &Config, broker: Option<Broker>) -> anyhow::Result<Backend> {
        let lobby_config = config.lobby_config()?;
        let storage = Storage::open(&config.dir, Some(KeyFiles::new(config.keys())))?;
        let builder = match broker {
            Some(broker) => Some(Hub::builder(broker, storage.saved.database_id).await?),
            None => None,
        };
        let storage = Some(storage);
        let Some((builder, sink)) = builder else {
            return Ok(Backend::Lobby {
                lobby: RunningLobby::start(lobby_config, config.workers(), storage),
                hub: None,
            });
        };
        let lobby =
            RunningLobby::without_engines(lobby_config, storage, builder.clock.clone(), sink);
        let hub = builder.start(lobby.connector().clone(), lobby.jobs().clone()).await?;
        Ok(Backend::Lobby { lobby, hub: Some(hub) })
    }

    pub fn connector(&self) -> Option<&Connector> {
        match self {
            Backend::Lobby { lobby, .. } => Some(lobby.connector()),
            Backend::Gateway(gateway) => Some(gateway.connector()),
            Backend::Engines(_) => None,
        }
    }

    /// Returns when it can no longer work. `None` means that [`Backend::stop`] will give the cause.
    pub async fn failure(&self) -> Option<anyhow::Error> {
        match self {
            Backend::Lobby { lobby, hub: Some(hub), .. } => tokio::select! {
                () = lobby.ended() => {}
                error = hub.failure() => return Some(error),
            },
            Backend::Lobby { lobby, .. } => lobby.ended().await,
            Backend::Gateway(gateway) => gateway.ended().await,
            Backend::Engines(workers) => return Some(workers.failure().await),
        }
        None
    }

    pub async fn stop(self) -> anyhow::Result<()> {
        match self {
            Backend::Lobby { lobby, hub } => {
                drop(hub);
                lobby.stop().await
            }
            Backend::Gateway(gateway) => gateway.stop().await,
            Backend::Engines(_) => Ok(()),
        }
    }
}
