//! A child process that reads and writes lines: the engine, or `ssh`.

use std::{collections::VecDeque, fmt, io, process::Stdio, str::FromStr, time::Duration};

use tokio::{
    io::{AsyncRead, AsyncWriteExt},
    process::Command,
    sync::mpsc,
};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::TaskTracker,
};

use super::text::SafeText;
use crate::{
    lines::{Line, Lines},
    platform,
};

/// How long a program has to exit by itself.
const GRACE: Duration = Duration::from_secs(1);
const MAX_QUEUED: usize = 64;
const STDERR_LINES_KEPT: usize = 3;

#[derive(Clone)]
pub struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<CommandLine, Self::Err> {
        let mut words =
            platform::split_command_line(line).ok_or("a quote or escape is left open")?.into_iter();
        let program = words.next().ok_or("it names no program")?;
        Ok(CommandLine { program, arguments: words.collect() })
    }
}

/// As it would be typed.
impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [&self.program].into_iter().chain(&self.arguments).map(String::as_str);
        f.write_str(&shlex::try_join(words).unwrap_or_default())
    }
}

/// A program's exit status, and the last lines of its stderr.
#[derive(Debug, Default, thiserror::Error)]
#[error("{0}")]
pub struct ExitReport(String);

/// Dropping it closes the program's input, and then kills it with all that it started.
pub struct Child {
    input: mpsc::Sender<String>,
    output: mpsc::Receiver<Result<String, ExitReport>>,
    _stop_on_drop: DropGuard,
}

impl Child {
    /// Lines that fail `is_relevant` are only logged, so a verbose program never waits for a reader.
    pub fn spawn(
        line: &CommandLine,
        label: &'static str,
        is_relevant: fn(&str) -> bool,
        children: &TaskTracker,
    ) -> io::Result<Child> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = platform::spawn_group(command)?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (process.stdin().take(), process.stdout().take(), process.stderr().take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (input, mut to_write) = mpsc::channel::<String>(MAX_QUEUED);
        let (to_owner, output) = mpsc::channel(MAX_QUEUED);
        let stop = CancellationToken::new();
        let child = Child { input, output, _stop_on_drop: stop.clone().drop_guard() };

        children.spawn(async move {
            let mut stderr_tail = VecDeque::new();
            let write = async move {
                while let Some(text) = to_write.recv().await {
                    tracing::debug!("{label} < {}", text.trim_end().replace("\r\n", " | "));
                    stdin.write_all(text.as_bytes()).await.ok();
                }
                drop(stdin);
                std::future::pending().await
            };
            let read = async {
                let mut lines = Lines::new(stdout);
                while let Some(line) = next_line(&mut lines, label).await {
                    if is_relevant(&line) {
                        to_owner.send(Ok(line)).await.ok();
                    }
                }
                stop.cancel();
            };
            let read_errors = async {
                let mut lines = Lines::new(stderr);
                while let Some(line) = next_line(&mut lines, label).await {
                    stderr_tail.truncate(STDERR_LINES_KEPT - 1);
                    stderr_tail.push_front(SafeText::new(&line));
                }
            };
            tokio::select! {
                () = write => {}
                _ = async { tokio::join!(read, read_errors) } => {}
                () = async { stop.cancelled().await; tokio::time::sleep(GRACE).await } => {}
            }
            // Until the process is waited for, no other can take its id.
            process.start_kill().ok();
            // It may have left its group.
            process.inner_mut().start_kill().ok();
            let status = process.wait().await.map_or_else(|e| e.to_string(), |s| s.to_string());
            let cause = stderr_tail.iter().rfold(status, |all, line| format!("{all}; {line}"));
            to_owner.send(Err(ExitReport(cause))).await.ok();
        });
        Ok(child)
    }

    /// A program that has stopped reading misses this, which shows when its answer is due.
    pub fn send(&self, text: String) {
        self.input.try_send(text).ok();
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Result<String, ExitReport> {
        self.output.recv().await.unwrap_or(Err(ExitReport::default()))
    }

    /// Drops the lines that are waiting to be read. Fails if the program has exited.
    pub fn discard_output(&mut self) -> Result<(), ExitReport> {
        (0..self.output.len())
            .map_while(|_| self.output.try_recv().ok())
            .try_for_each(|line| line.map(drop))
    }
}

async fn next_line(lines: &mut Lines<impl AsyncRead + Unpin>, label: &str) -> Option<String> {
    loop {
        match lines.next().await? {
            Line::TooLong => tracing::warn!("{label} wrote a line that is too long to read"),
            Line::Text(bytes) => {
                let line = String::from_utf8_lossy(&bytes).into_owned();
                tracing::debug!("{label} > {}", SafeText::new(&line));
                return Some(line);
            }
        }
    }
}
