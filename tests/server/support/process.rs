use std::{net::SocketAddr, path::Path, process::Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, Lines},
    process::{Child, ChildStdout, Command},
};

use super::{Output, Screen, TIMEOUT};

pub fn gomoku() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command.env_clear();
    command
}

/// `gomoku` with these arguments, on a pty of its own.
pub fn local_terminal(arguments: &str) -> Command {
    let mut command = on_a_pty(&format!("'{}' {arguments}", env!("CARGO_BIN_EXE_gomoku")));
    command.env("XDG_DATA_HOME", tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep());
    command
}

pub fn on_a_pty(line: &str) -> Command {
    let mut command = Command::new("script");
    command
        .args(["-qec", &format!("stty cols 80 rows 24; exec {line}"), "/dev/null"])
        .env("TERM", "xterm-256color");
    command
}

/// The system's `ssh`, cut off from the user's own configuration and keys.
pub fn openssh(address: SocketAddr, identity: Option<&Path>) -> Command {
    let mut command = Command::new("ssh");
    command
        .args(["-F", "/dev/null", "-p", &address.port().to_string()])
        .env("TERM", "xterm-256color");
    for option in [
        "StrictHostKeyChecking=no",
        "UserKnownHostsFile=/dev/null",
        "LogLevel=ERROR",
        "IdentityAgent=none",
    ] {
        command.args(["-o", option]);
    }
    match identity {
        Some(file) => command.args(["-o", "IdentitiesOnly=yes", "-i"]).arg(file),
        None => command.args(["-o", "PubkeyAuthentication=no"]),
    };
    command
}

pub trait Process {
    fn piped(&mut self) -> Child;

    fn on_screen(&mut self) -> (Child, Screen) {
        let mut child = self.piped();
        let screen = Screen::of(&mut child);
        (child, screen)
    }

    async fn finish(&mut self, input: impl AsRef<[u8]>) -> Output {
        let mut child = self.piped();
        let mut stdin = child.stdin.take().unwrap();
        let feed = async move { stdin.write_all(input.as_ref()).await.ok() };
        let (_, output) =
            tokio::join!(feed, tokio::time::timeout(TIMEOUT, child.wait_with_output()));
        as_text(output.unwrap().unwrap())
    }
}

fn as_text(output: std::process::Output) -> Output {
    Output {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().map(|code| code as u32),
    }
}

impl Process for Command {
    fn piped(&mut self) -> Child {
        let child = self
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn();
        child
            .unwrap_or_else(|error| panic!("cannot run {:?}: {error}", self.as_std().get_program()))
    }
}

/// The real `gomoku serve`, with no terminal and no environment.
pub struct Binary {
    child: Child,
    pub stdout: Lines<BufReader<ChildStdout>>,
    pub address: SocketAddr,
}

impl Binary {
    pub async fn serve(dir: &Path) -> Binary {
        Binary::serve_with(&mut gomoku(), dir).await
    }

    pub async fn serve_with(command: &mut Command, dir: &Path) -> Binary {
        let mut child =
            command.args(["serve", "--listen", "127.0.0.1:0", "--dir"]).arg(dir).piped();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let Some(first) = lines.next_line().await.unwrap() else {
            panic!("{:?}", child.wait_with_output().await)
        };
        let address: SocketAddr = first.strip_prefix("listening on ").unwrap().parse().unwrap();
        assert_eq!(
            lines.next_line().await.unwrap().unwrap(),
            format!("ssh -p {} play@127.0.0.1", address.port())
        );
        Binary { child, stdout: lines, address }
    }

    /// A role with no listener.
    pub async fn start_with(command: &mut Command, dir: &Path) -> Binary {
        let mut child = command.arg("--dir").arg(dir).piped();
        let mut stdout = BufReader::new(child.stdout.take().unwrap()).lines();
        if stdout.next_line().await.unwrap().as_deref() != Some("ready") {
            panic!("{:?}", child.wait_with_output().await)
        }
        Binary { child, stdout, address: ([0; 4], 0).into() }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().unwrap() as i32).unwrap()
    }

    pub async fn ended(self) -> Output {
        as_text(
            tokio::time::timeout(TIMEOUT, self.child.wait_with_output()).await.unwrap().unwrap(),
        )
    }

    /// Skips to the end of this text in its log.
    pub async fn logs(&mut self, text: &str) {
        let (log, mut read) = (self.child.stderr.as_mut().unwrap(), Vec::new());
        while !read.ends_with(text.as_bytes()) {
            let byte = tokio::time::timeout(TIMEOUT, log.read_u8()).await;
            read.push(
                byte.ok()
                    .and_then(Result::ok)
                    .unwrap_or_else(|| panic!("no {text:?} in {}", String::from_utf8_lossy(&read))),
            );
        }
    }

    /// Stops it, and returns all that it has logged.
    pub async fn log(self) -> String {
        self.signal(Signal::TERM);
        self.ended().await.stderr
    }

    /// Says whether it ended in success.
    pub async fn stop(mut self, signal: Signal) -> bool {
        self.signal(signal);
        tokio::time::timeout(TIMEOUT, self.child.wait()).await.unwrap().unwrap().success()
    }
}
