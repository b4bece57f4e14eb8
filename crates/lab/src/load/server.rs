//! A server run as a child process.

use std::{
    fs::{self, File},
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, ensure};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    process::{Child, ChildStdout, Command},
    time::timeout,
};

use super::usage::Usage;

/// A start may have to migrate a million games.
const START_TIMEOUT: Duration = Duration::from_secs(600);
const HIGH_LIMITS: [&str; 4] = ["--max-connections", "30000", "--max-per-address", "0"];
const LOG_FILE: &str = "stderr.log";
const LOG_LINES_SHOWN: usize = 10;

/// Dropping it kills the process and removes its files.
pub struct Server {
    child: Child,
    address: SocketAddr,
    metrics: Option<SocketAddr>,
    stdout: BufReader<ChildStdout>,
    dir: TempDir,
}

impl Server {
    pub async fn gomoku(binary: &Path) -> anyhow::Result<Server> {
        Server::gomoku_in(TempDir::new()?, binary).await
    }

    pub async fn gomoku_in(dir: TempDir, binary: &Path) -> anyhow::Result<Server> {
        Server::serve(dir, binary, &HIGH_LIMITS).await
    }

    pub async fn with_default_limits(binary: &Path) -> anyhow::Result<Server> {
        Server::serve(TempDir::new()?, binary, &[]).await
    }

    pub async fn part(binary: &Path, task: &str, nats: &str) -> anyhow::Result<Server> {
        let limits = ["--max-rooms", "500000", "--max-accounts", "1000000"];
        Server::serve(
            TempDir::new()?,
            binary,
            &[&["--role", task, "--nats", nats][..], &HIGH_LIMITS, &limits].concat(),
        )
        .await
    }

    async fn serve(dir: TempDir, binary: &Path, flags: &[&str]) -> anyhow::Result<Server> {
        let mut command = Command::new(binary);
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--metrics", "0", "--dir"])
            .arg(dir.path());
        command.args(flags);
        let started = Server::start(command, dir).await;
        let mut server = started.with_context(|| format!("cannot start {}", binary.display()))?;
        server.metrics = Some(announced_address(&mut server.stdout, "metrics on http://").await?);
        Ok(server)
    }

    pub async fn echo() -> anyhow::Result<Server> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("echo-server");
        Server::start(command, TempDir::new()?).await.context("cannot start the echo server")
    }

    async fn start(mut command: Command, dir: TempDir) -> anyhow::Result<Server> {
        // A line for each login would bury the progress bar.
        let log = File::create(dir.path().join(LOG_FILE))?;
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log).kill_on_drop(true);
        let mut child = command.spawn()?;
        let mut stdout = BufReader::new(child.stdout.take().context("it has no standard output")?);
        let address = timeout(START_TIMEOUT, announced_address(&mut stdout, "listening on "))
            .await
            .context("it announced no address")?
            .map_err(|error| with_log(error, &dir))?;
        Ok(Server { child, address, metrics: None, stdout, dir })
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

    /// The size of the database's write-ahead log.
    pub fn log_kib(&self) -> anyhow::Result<u64> {
        Ok(fs::metadata(self.dir.path().join("data/gomoku.db-wal"))?.len() >> 10)
    }

    /// From one request, since a second could count the first one's socket and task.
    pub async fn metrics(&self, names: [&str; 2]) -> anyhow::Result<[u64; 2]> {
        let (mut socket, mut page) =
            (TcpStream::connect(self.metrics.context("it has no metrics")?).await?, String::new());
        socket.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await?;
        socket.read_to_string(&mut page).await?;
        let [first, second] = names.map(|name| {
            let value = page.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
            value.with_context(|| format!("there is no metric {name}"))
        });
        Ok([first?, second?])
    }

    /// Adds the end of the server's log to an error.
    pub fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        with_log(error, &self.dir)
    }
}

async fn announced_address(
    stdout: &mut BufReader<ChildStdout>,
    prefix: &str,
) -> anyhow::Result<SocketAddr> {
    let mut lines = stdout.lines();
    loop {
        let line = lines.next_line().await?.context("it exited without listening")?;
        if line == "ready" {
            return Ok((Ipv4Addr::LOCALHOST, 0).into());
        }
        if let Some(address) = line.strip_prefix(prefix) {
            let address: SocketAddr = address.trim_end_matches("/metrics").parse()?;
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
