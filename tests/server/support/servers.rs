use std::net::SocketAddr;

use gomoku_ssh::{Config, Role, Server};

use super::NatsServer;

/// One server; or, with `GOMOKU_TEST_CLUSTER` set, a lobby, an engine and a gateway on NATS.
pub struct Servers {
    /// The one that serves SSH is last.
    parts: Vec<Server>,
    _nats: Option<NatsServer>,
}

impl Servers {
    pub async fn start(mut config: Config) -> Servers {
        if std::env::var_os("GOMOKU_TEST_CLUSTER").is_none() {
            return Servers { parts: vec![Server::start(config).await.unwrap()], _nats: None };
        }
        let (nats, mut parts) = (NatsServer::start().await, Vec::new());
        config.nats.url = Some(nats.url());
        for role in [Role::Lobby, Role::Engine, Role::Gateway] {
            config.role = role;
            parts.push(Server::start(config.clone()).await.unwrap());
        }
        Servers { parts, _nats: Some(nats) }
    }

    pub fn address(&self) -> SocketAddr {
        self.parts.last().unwrap().address()
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.parts.iter().find_map(Server::metrics_address)
    }

    pub async fn shutdown(self) -> anyhow::Result<()> {
        for part in self.parts {
            part.shutdown().await?;
        }
        Ok(())
    }
}
