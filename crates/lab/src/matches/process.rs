//! A child process that reads and writes lines, and can never block its caller.

use std::{
    fmt,
    io::{self, Write},
    os::unix::process::CommandExt,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    str::FromStr,
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use gomoku_ssh::lab::{Line, Lines};
use rustix::process::{Pid, Signal, kill_process_group};

use super::game::StopFlag;

/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: usize = 500;
const MAX_UNREAD_LINES: usize = 1024;
/// How soon a wait notices that the match has stopped.
const STOP_CHECK: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct CommandLine {
    typed: String,
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<CommandLine, &'static str> {
        let mut words = shlex::split(typed).ok_or("a quote or an escape is left open")?.into_iter();
        let program = words.next().ok_or("the command is empty")?;
        Ok(CommandLine { typed: typed.to_owned(), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

/// Dropping it kills the process and all that it started.
pub struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Process {
    pub fn spawn(command: &CommandLine) -> io::Result<Process> {
        // In a group of its own, so that Ctrl-C does not look like a crash, and so that an engine
        // behind a wrapper script can be killed.
        let mut child = Command::new(&command.program)
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .process_group(0)
            .spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::sync_channel(MAX_UNREAD_LINES);
        let process = Process { child, input, lines };
        rustix::io::ioctl_fionbio(&process.input, true)?;
        thread::Builder::new().spawn(move || forward(output, &sender))?;
        Ok(process)
    }

    /// Fails rather than waits if the process has left a whole pipe unread.
    pub fn send(&mut self, lines: &str) -> io::Result<()> {
        self.input.write_all(format!("{lines}\n").replace('\n', "\r\n").as_bytes())
    }

    /// The next line that is not empty. A stop counts as a timeout.
    pub fn receive(&self, deadline: Instant, stop: &StopFlag) -> Result<String, RecvTimeoutError> {
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && !stop.is_requested()
        {
            match self.lines.recv_timeout(left.min(STOP_CHECK)) {
                Err(RecvTimeoutError::Timeout) => {}
                other => return other,
            }
        }
        Err(RecvTimeoutError::Timeout)
    }

    /// Waits for the process to close its output, for no longer than `limit`.
    pub fn await_exit(&self, limit: Duration) {
        let (deadline, never) = (Instant::now() + limit, StopFlag::default());
        while self.receive(deadline, &never).is_ok() {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Before the wait, after which the id could be another's.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Runs on a thread of its own, until the output ends or nobody wants its lines.
fn forward(output: ChildStdout, sender: &SyncSender<String>) -> io::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let mut lines = Lines::new(tokio::process::ChildStdout::from_std(output)?);
        while let Some(line) = lines.next().await {
            let Line::Text(mut text) = line else { continue };
            text.truncate(MAX_LINE_BYTES);
            if sender.send(String::from_utf8_lossy(&text).into_owned()).is_err() {
                break;
            }
        }
        Ok(())
    })
}
