//! Real processes around a real NATS.

mod faults;
mod proxy;
mod setup;
mod version;

use rustix::process::Signal;
use serde_json::json;
use tempfile::TempDir;
use tokio::process::Command;

use self::proxy::NatsProxy;
use crate::support::*;

fn role(role: &str, url: &str) -> Command {
    let mut command = gomoku();
    command.env("GOMOKU_ROLE", role).env("GOMOKU_NATS", url).env("GOMOKU_ENGINE_WORKERS", "1");
    command
}

struct Cluster {
    nats: NatsServer,
    dir: TempDir,
    lobby: Option<Binary>,
    /// Between the lobby and NATS.
    proxy: NatsProxy,
    gateways: Vec<Binary>,
}

impl Cluster {
    async fn start() -> Cluster {
        let nats = NatsServer::start().await;
        let (proxy, dir) = (NatsProxy::to(nats.address).await, tempfile::tempdir().unwrap());
        let mut cluster = Cluster { nats, dir, lobby: None, proxy, gateways: Vec::new() };
        cluster.start_lobby().await;
        for _ in 0..2 {
            cluster.gateways.push(
                Binary::serve_with(&mut role("gateway", &cluster.nats.url()), cluster.dir.path())
                    .await,
            );
        }
        cluster
    }

    async fn start_lobby(&mut self) {
        self.lobby =
            Some(Binary::start_with(&mut role("lobby", &self.proxy.url), self.dir.path()).await);
    }

    async fn kill_lobby(&mut self) {
        self.lobby.take().unwrap().stop(Signal::KILL).await;
    }

    async fn engine(&self) -> Binary {
        Binary::start_with(&mut role("engine", &self.nats.url()), self.dir.path()).await
    }

    async fn screen(&self, gateway: usize, name: &str) -> Screen {
        Screen::connect(self.gateways[gateway].address, name).await
    }

    async fn api(&self, gateway: usize, name: &str) -> Api {
        let mut api = Api::open(self.gateways[gateway].address, name, Login::Key(name)).await;
        api.expect(json!({ "type": "hello" })).await;
        api
    }

    /// ada on the first gateway and bob on the second, with a move each. ada's clock is running.
    async fn game(&self, clock: &str) -> (Api, Api) {
        let (mut ada, mut bob) = (self.api(0, "ada").await, self.api(1, "bob").await);
        ada.host(&mut bob, json!({ "clock": clock })).await;
        ada.place("h8").await;
        bob.place("h9").await;
        (ada, bob)
    }
}
