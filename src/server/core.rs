//! What stands behind the door: a lobby, a way to one, or only engines.

use anyhow::ensure;

use super::{Config, Role};
use crate::{
    bus::Connector,
    cluster::{Broker, EngineWorkers, Gateway, Hub},
    key_lists::{KeyFiles, fingerprint},
    lobby::{RunningLobby, Storage},
    ssh,
    store::{Store, Writer},
};

pub enum Core {
    Lobby { lobby: RunningLobby, hub: Option<Hub> },
    Gateway(Gateway),
    Engines(EngineWorkers),
}

impl Core {
    /// With its link to NATS, if it has one.
    pub async fn start(config: &Config) -> anyhow::Result<(Core, Option<Broker>)> {
        let broker = match config.role {
            Role::All => {
                ensure!(
                    config.nats.url.is_none(),
                    "--nats needs a --role: lobby, gateway or engine"
                );
                return Ok((Core::lobby(config, None).await?, None));
            }
            role => Broker::connect(&config.nats, role.into()).await?,
        };
        let core = match config.role {
            Role::Engine => Core::Engines(EngineWorkers::start(&broker, config.workers())),
            Role::Gateway => {
                let host_key = fingerprint(ssh::host_key(&config.keys())?.public_key().key_data());
                Core::Gateway(Gateway::start(broker.clone(), host_key).await?)
            }
            Role::All | Role::Lobby => Core::lobby(config, Some(broker.clone())).await?,
        };
        Ok((core, Some(broker)))
    }

    async fn lobby(config: &Config, broker: Option<Broker>) -> anyhow::Result<Core> {
        let (policy, (store, saved)) = (config.policy()?, Store::open(&config.dir)?);
        let founding = match broker {
            Some(broker) => Some(Hub::found(broker, saved.database_id).await?),
            None => None,
        };
        let reader = store.reader()?;
        let (writer, key_files) = (Writer::start(store)?, KeyFiles::new(config.keys()));
        let storage = Some(Storage { saved, writer, reader, key_files });
        let Some((founding, sink)) = founding else {
            return Ok(Core::Lobby {
                lobby: RunningLobby::start(policy, config.workers(), storage),
                hub: None,
            });
        };
        let lobby = RunningLobby::bare(policy, storage, founding.clock.clone(), sink);
        let hub = founding.start(lobby.connector().clone(), lobby.backlog().clone()).await?;
        Ok(Core::Lobby { lobby, hub: Some(hub) })
    }

    pub fn connector(&self) -> Option<&Connector> {
        match self {
            Core::Lobby { lobby, .. } => Some(lobby.connector()),
            Core::Gateway(gateway) => Some(gateway.connector()),
            Core::Engines(_) => None,
        }
    }

    /// Returns only if it can no longer work: with the cause, unless stopping it will give that.
    pub async fn failure(&self) -> Option<anyhow::Error> {
        match self {
            Core::Lobby { lobby, hub: Some(hub), .. } => tokio::select! {
                () = lobby.ended() => {}
                error = hub.failure() => return Some(error),
            },
            Core::Lobby { lobby, .. } => lobby.ended().await,
            Core::Gateway(gateway) => gateway.ended().await,
            Core::Engines(workers) => return Some(workers.failure().await),
        }
        None
    }

    pub async fn stop(self) -> anyhow::Result<()> {
        match self {
            Core::Lobby { lobby, hub } => {
                drop(hub);
                lobby.stop().await
            }
            Core::Gateway(gateway) => gateway.stop().await,
            Core::Engines(_) => Ok(()),
        }
    }
}
