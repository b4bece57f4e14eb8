//! A program that is spoken to in lines: the engine, or `ssh`.

use std::{collections::VecDeque, fmt, io, process::Stdio, str::FromStr, time::Duration};

use rustix::process::{Pid, Signal, kill_process_group};
use tokio::{
    io::{AsyncRead, AsyncWriteExt},
    process::Command,
    sync::mpsc,
};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::TaskTracker,
};

use super::text::Text;
use crate::api::{Line, Lines};

/// How long a program has to exit by itself.
const GRACE: Duration = Duration::from_secs(1);
const MAX_QUEUED: usize = 64;
const LAST_WORDS_LINES: usize = 3;

#[derive(Clone)]
pub struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<CommandLine, Self::Err> {
        let mut words = shlex::split(line).ok_or("a quote or escape is left open")?.into_iter();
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
pub struct Ending(String);

/// Dropping it closes the program's input, and then kills it with all that it started.
pub struct Child {
    input: mpsc::Sender<String>,
    output: mpsc::Receiver<Result<String, Ending>>,
    _wanted: DropGuard,
}

impl Child {
    /// Lines that do not `matter` are only logged, so a talkative program never waits for a reader.
    pub fn spawn(
        line: &CommandLine,
        label: &'static str,
        matter: fn(&str) -> bool,
        children: &TaskTracker,
    ) -> io::Result<Child> {
        // In a group of its own, Ctrl-C does not reach it and a wrapper's children can be killed.
        let mut process = Command::new(&line.program)
            .args(&line.arguments)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (process.stdin.take(), process.stdout.take(), process.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (input, mut to_write) = mpsc::channel::<String>(MAX_QUEUED);
        let (heard, output) = mpsc::channel(MAX_QUEUED);
        let over = CancellationToken::new();
        let child = Child { input, output, _wanted: over.clone().drop_guard() };

        children.spawn(async move {
            let mut last_words = VecDeque::new();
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
                    if matter(&line) {
                        heard.send(Ok(line)).await.ok();
                    }
                }
                over.cancel();
            };
            let read_errors = async {
                let mut lines = Lines::new(stderr);
                while let Some(line) = next_line(&mut lines, label).await {
                    last_words.truncate(LAST_WORDS_LINES - 1);
                    last_words.push_front(Text::new(&line));
                }
            };
            tokio::select! {
                () = write => {}
                _ = async { tokio::join!(read, read_errors) } => {}
                () = async { over.cancelled().await; tokio::time::sleep(GRACE).await } => {}
            }
            // Until the process is waited for, no other can take its id.
            if let Some(group) = process.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)) {
                kill_process_group(group, Signal::KILL).ok();
            }
            process.start_kill().ok();
            let status = process.wait().await.map_or_else(|e| e.to_string(), |s| s.to_string());
            let cause = last_words.iter().rfold(status, |all, line| format!("{all}; {line}"));
            heard.send(Err(Ending(cause))).await.ok();
        });
        Ok(child)
    }

    /// A program that has stopped reading misses this, which shows when its answer is due.
    pub fn send(&self, text: String) {
        self.input.try_send(text).ok();
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Result<String, Ending> {
        self.output.recv().await.unwrap_or(Err(Ending::default()))
    }

    /// Forgets what the program has said unasked.
    pub fn catch_up(&mut self) -> Result<(), Ending> {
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
                tracing::debug!("{label} > {}", Text::new(&line));
                return Some(line);
            }
        }
    }
}
