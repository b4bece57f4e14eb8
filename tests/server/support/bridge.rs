use std::{
    fs,
    path::{Path, PathBuf},
};

use russh::keys::PrivateKey;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    sync::mpsc,
    time::timeout,
};

use super::{Process, TIMEOUT, TestServer, gomoku};

/// The home folder of an engine's author, whose `ssh` knows the server.
pub struct BridgeHome {
    home: TempDir,
    port: u16,
}

impl BridgeHome {
    pub fn of(server: &TestServer) -> BridgeHome {
        let home = BridgeHome { home: tempfile::tempdir().unwrap(), port: server.address().port() };
        let key =
            PrivateKey::read_openssh_file(server.dir.path().join("keys/ssh_host_ed25519_key"));
        let key = key.unwrap().public_key().to_openssh().unwrap();
        fs::write(home.file("known_hosts"), format!("[127.0.0.1]:{} {key}\n", home.port)).unwrap();
        home
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn command(&self, engine: &str) -> Command {
        let mut command = gomoku();
        command
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("XDG_DATA_HOME", self.home.path())
            .args(["bridge", "127.0.0.1", "-F", "/dev/null", "-p", &self.port.to_string(), "-o"])
            .arg(format!("UserKnownHostsFile={}", self.file("known_hosts").display()))
            .args(["--engine", engine]);
        command
    }

    /// The bridge to `engine.py` with these behaviours.
    pub fn mock(&self, behaviours: &str) -> Command {
        let transcript = self.file("the transcript");
        self.command(&format!(
            "tests/server/support/engine.py '{}' {behaviours}",
            transcript.display()
        ))
    }

    /// The bridge to the project's own engine.
    pub fn pbrain(&self) -> Command {
        let engine = Path::new(env!("CARGO_BIN_EXE_gomoku")).with_file_name("pbrain-gomoku");
        assert!(engine.exists(), "test with --workspace, which builds the engine");
        self.command(&format!("'{}' --level 1", engine.display()))
    }

    /// Every line that the mock has read, with `|` between the lines.
    pub fn transcript(&self) -> String {
        fs::read_to_string(self.file("the transcript")).unwrap().replace('\n', "|")
    }

    /// The transcript without `INFO` lines and process ids.
    pub fn commands(&self) -> String {
        let transcript = self.transcript();
        let lines = transcript.split_inclusive('|');
        lines.filter(|line| !line.starts_with("INFO ") && !line.starts_with("pid ")).collect()
    }

    pub fn has_engine_running(&self) -> bool {
        let transcript = self.transcript();
        let mut ids = transcript.split('|').filter_map(|line| line.strip_prefix("pid "));
        ids.any(|id| test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).is_ok())
    }
}

/// The real `gomoku bridge`, once it is connected.
pub struct Bridge {
    child: Child,
    log: mpsc::UnboundedReceiver<String>,
    /// The bot's name on the server.
    pub name: String,
}

impl Bridge {
    pub async fn start(command: &mut Command) -> Bridge {
        let mut child = command.piped();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        // A full pipe would stop the bridge.
        let (sender, log) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                println!("{line}");
                sender.send(line).ok();
            }
        });
        let mut bridge = Bridge { child, log, name: String::new() };
        let line = bridge.logs("connected as").await;
        bridge.name = line.rsplit(' ').next().unwrap().to_owned();
        bridge
    }

    /// Skips to the next line with this text. No line may hold an escape.
    pub async fn logs(&mut self, text: &str) -> String {
        loop {
            let line = timeout(TIMEOUT, self.log.recv()).await.expect(text).expect(text);
            assert!(!line.contains('\x1b'));
            if line.contains(text) {
                return line;
            }
        }
    }

    /// Says whether it ended in success.
    pub async fn stop(mut self, signal: Signal) -> bool {
        kill_process(Pid::from_raw(self.child.id().unwrap() as i32).unwrap(), signal).unwrap();
        timeout(TIMEOUT, self.child.wait()).await.unwrap().unwrap().success()
    }
}
