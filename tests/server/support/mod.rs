mod api;
mod bridge;
mod client;
mod nats;
mod pixels;
mod process;
mod relay;
mod screen;
mod servers;

use std::{net::SocketAddr, time::Duration};

pub use api::{Api, contains};
pub use bridge::{Bridge, BridgeHome};
pub use client::{Client, Login, Output, key};
use gomoku_ssh::Config;
pub use nats::NatsServer;
pub use pixels::Pixels;
pub use process::{Binary, Process, gomoku, local_terminal, on_a_pty, openssh};
pub use relay::TcpRelay;
pub use screen::{DOWN, ENTER, ESC, LEFT, RIGHT, Screen, TAB, Terminal, UP};
use servers::Servers;
use tempfile::TempDir;

/// How long a condition may take to come true. A passing test never waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(20);

pub struct TestServer {
    pub server: Servers,
    pub dir: TempDir,
}

impl TestServer {
    pub async fn start() -> TestServer {
        TestServer::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> TestServer {
        TestServer::on(tempfile::tempdir().unwrap(), adjust).await
    }

    pub async fn restart(self) -> TestServer {
        self.server.shutdown().await.unwrap();
        TestServer::on(self.dir, |_| {}).await
    }

    pub async fn on(dir: TempDir, adjust: impl FnOnce(&mut Config)) -> TestServer {
        let mut config = Config::default();
        config.listen = "127.0.0.1:0".parse().unwrap();
        config.dir = dir.path().into();
        adjust(&mut config);
        TestServer { server: Servers::start(config).await, dir }
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    /// The screen of the player whose key is made from `name`.
    pub async fn screen(&self, name: &str) -> Screen {
        Screen::connect(self.address(), name).await
    }

    /// The stream of the player whose key is made from `name`, after its `hello`.
    pub async fn api(&self, name: &str) -> Api {
        let mut api = Api::open(self.address(), name, Login::Key(name)).await;
        api.expect(serde_json::json!({ "type": "hello" })).await;
        api
    }

    /// A file with the key that is made from `name`.
    pub fn key_file(&self, name: &str) -> std::path::PathBuf {
        let file = self.dir.path().join(format!("{name}.key"));
        key(name).write_openssh_file(&file, Default::default()).unwrap();
        file
    }

    /// Writes `keys/LIST` with the keys that are made from these names.
    pub fn list_keys(&self, list: &str, names: &[&str]) {
        let lines = names
            .iter()
            .map(|name| format!("{} {name}\n", key(name).public_key().to_openssh().unwrap()));
        std::fs::write(self.dir.path().join("keys").join(list), lines.collect::<String>()).unwrap();
    }

    /// Runs `ssh play@host admin …` with the key that is made from "mod".
    pub async fn admin(&self, command: &str) -> Output {
        Client::connect(self.address(), "mod", Login::Key("mod"))
            .await
            .run(&format!("admin {command}"))
            .await
    }

    /// ada, with Black and the move, against bob.
    pub async fn game(&self) -> (Screen, Screen) {
        self.game_with(&[]).await
    }

    /// The same, with these values set in the new-room dialog.
    pub async fn game_with(&self, fields: &[(&str, &str)]) -> (Screen, Screen) {
        let (mut ada, mut bob) = (self.screen("ada").await, self.screen("bob").await);
        ada.fill_in("n", fields).await;
        bob.sit_down().await;
        ada.sees("Your turn").await;
        bob.sees("bob (you)").await;
        (ada, bob)
    }
}

/// Types the moves in turn, `first` beginning, and waits for each on both screens.
pub async fn play(first: &mut Screen, second: &mut Screen, moves: &str) {
    let mut players = [first, second];
    for point in moves.split(' ') {
        players[0].enter(point).await;
        for player in &mut players {
            player.until(point, |terminal| terminal.stone(point).is_some()).await;
        }
        players.swap(0, 1);
    }
}
