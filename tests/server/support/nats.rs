use std::{net::SocketAddr, process::Stdio};

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

/// A real `nats-server` on loopback.
pub struct NatsServer {
    child: Child,
    pub address: SocketAddr,
}

impl NatsServer {
    pub async fn start() -> NatsServer {
        NatsServer::with(&["--port", "-1"]).await
    }

    pub async fn with(arguments: &[&str]) -> NatsServer {
        let mut command = Command::new("nats-server");
        // Debian puts it in /usr/sbin.
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        command
            .args(["--addr", "127.0.0.1"])
            .args(arguments)
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        let mut child = command.spawn().expect("nats-server is installed");
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
        loop {
            let line = log.next_line().await.unwrap().expect("nats-server listens");
            if let Some((_, address)) = line.split_once("Listening for client connections on ") {
                tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
                return NatsServer { child, address: address.parse().unwrap() };
            }
        }
    }

    pub fn url(&self) -> String {
        format!("nats://{}", self.address)
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn start_again(&mut self) {
        *self = NatsServer::with(&["--port", &self.address.port().to_string()]).await;
    }
}
