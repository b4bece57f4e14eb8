//! A server run as a child process.

use std::{
    fs::{self, File},
    net::SocketAddr,
    path::Path,
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, ensure};
use tempfile::TempDir;
use tokio::{
    io::{self, AsyncBufReadExt, BufReader},
    process::{Child, ChildStdout, Command},
    time::timeout,
};

use super::usage::Usage;

const START_TIMEOUT: Duration = Duration::from_secs(20);
const LOG_FILE: &str = "stderr.log";
const LOG_LINES_SHOWN: usize = 10;

/// Dropping it kills the process and removes its files.
pub struct Server {
    child: Child,
    address: SocketAddr,
    dir: TempDir,
}

impl Server {
    pub async fn gomoku(binary: &Path, max_connections: u32) -> anyhow::Result<Server> {
        Server::gomoku_in(TempDir::new()?, binary, max_connections).await
    }

    pub async fn gomoku_in(
        dir: TempDir,
        binary: &Path,
        max_connections: u32,
    ) -> anyhow::Result<Server> {
        let mut command = Command::new(binary);
        command.args(["serve", "--listen", "127.0.0.1:0", "--dir"]).arg(dir.path());
        command.args(["--max-connections", &max_connections.to_string(), "--max-per-address", "0"]);
        let started = Server::start(command, dir).await;
        started.with_context(|| format!("cannot start {}", binary.display()))
    }

    pub async fn echo(lab: &Path) -> anyhow::Result<Server> {
        let mut command = Command::new(lab);
        command.arg("echo-server");
        Server::start(command, TempDir::new()?).await.context("cannot start the echo server")
    }

    async fn start(mut command: Command, dir: TempDir) -> anyhow::Result<Server> {
        // A line for each login would bury the progress bar.
        let log = File::create(dir.path().join(LOG_FILE))?;
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log).kill_on_drop(true);
        let mut child = command.spawn()?;
        let mut stdout = BufReader::new(child.stdout.take().context("it has no standard output")?);
        let address = timeout(START_TIMEOUT, announced_address(&mut stdout))
            .await
            .context("it announced no address")?
            .map_err(|error| with_log(error, &dir))?;
        // A full or closed pipe would stall or kill the server.
        tokio::spawn(async move { io::copy(&mut stdout, &mut io::sink()).await });
        Ok(Server { child, address, dir })
    }

    /// Kills it, and keeps its files.
    pub async fn stop(mut self) -> anyhow::Result<TempDir> {
        self.child.kill().await?;
        Ok(self.dir)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn usage(&self) -> anyhow::Result<Usage> {
        Usage::of(self.child.id().context("the server has exited")?)
    }

    /// Adds the end of the server's log to an error.
    pub fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        with_log(error, &self.dir)
    }
}

async fn announced_address(stdout: &mut BufReader<ChildStdout>) -> anyhow::Result<SocketAddr> {
    let mut lines = stdout.lines();
    loop {
        let line = lines.next_line().await?.context("it exited without listening")?;
        if let Some(address) = line.strip_prefix("listening on ") {
            let address: SocketAddr = address.trim().parse()?;
            ensure!(address.ip().is_loopback(), "{address} is not a loopback address");
            return Ok(address);
        }
    }
}

fn with_log(error: anyhow::Error, dir: &TempDir) -> anyhow::Error {
    let log = fs::read_to_string(dir.path().join(LOG_FILE)).unwrap_or_default();
    let lines: Vec<_> = log.lines().collect();
    match &lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..] {
        [] => error,
        tail => anyhow::anyhow!("{error:#}\nThe server's log ends:\n{}", tail.join("\n")),
    }
}
