//! The JSON stream, through the system's `ssh`.

use std::time::Duration;

use serde_json::Value;
use tokio_util::task::TaskTracker;

use super::{
    child::{Child, CommandLine},
    events::{Account, Event},
    key::Key,
    text::SafeText,
};

const PROTOCOL: u32 = 1;
const HELLO_TIME: Duration = Duration::from_secs(30);
/// `ssh` keeps the first value that it meets, so nothing overrides these.
const FIXED: &[&str] = &[
    "BatchMode=yes",
    "PreferredAuthentications=publickey",
    "IdentitiesOnly=yes",
    "IdentityAgent=none",
    "ForwardAgent=no",
    "ControlPath=none",
    "ClearAllForwardings=yes",
    "RemoteCommand=none",
];
/// These follow the operator's options, which may override them.
const DEFAULTS: &[&str] = &["ConnectTimeout=15", "ServerAliveInterval=5", "ServerAliveCountMax=3"];

/// The server's address, and the options for `ssh`.
pub struct SshTarget {
    pub destination: String,
    pub port: Option<u16>,
    pub config: Option<String>,
    pub options: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ConnectionError {
    #[error("{0}")]
    Temporary(String),
    /// Trying again would not help.
    #[error("{0}")]
    Permanent(String),
}

pub struct Connection(Child);

impl SshTarget {
    fn ssh(&self, before: Vec<String>, after: Vec<String>, command: &str) -> CommandLine {
        let mut arguments = before;
        arguments.extend(self.config.iter().flat_map(|file| ["-F".into(), file.clone()]));
        arguments.extend(self.port.iter().flat_map(|port| ["-p".into(), port.to_string()]));
        arguments.extend(as_options(&self.options).into_iter().chain(after));
        // The local user name would become the account's, and its owner may want that.
        let user = if self.destination.contains(['@', '/']) { "" } else { "play@" };
        arguments.extend([format!("{user}{}", self.destination), command.into()]);
        CommandLine { program: "ssh".into(), arguments }
    }

    fn explain(&self, error: ConnectionError) -> ConnectionError {
        match error {
            ConnectionError::Temporary(cause) if cause.contains("Host key verification failed") => {
                ConnectionError::Permanent(format!(
                    "{cause}\nThe server's host key is unknown, or has changed. Run this once, \
                     and check the fingerprint that it shows:\n  {}",
                    self.ssh(Vec::new(), Vec::new(), "help")
                ))
            }
            other => other,
        }
    }
}

fn as_options(options: &[impl AsRef<str>]) -> Vec<String> {
    options.iter().flat_map(|option| ["-o".into(), option.as_ref().into()]).collect()
}

impl Connection {
    /// Connects, and makes sure that the account is the engine's before anything is sent.
    pub async fn open(
        target: &SshTarget,
        key: &Key,
        children: &TaskTracker,
    ) -> Result<(Connection, Account), ConnectionError> {
        let before = [vec!["-T".into(), "-i".into(), key.path.clone()], as_options(FIXED)].concat();
        let after = [as_options(DEFAULTS), vec!["--".into()]].concat();
        let mut connection =
            Child::spawn(&target.ssh(before, after, "api"), "ssh", |_| true, children)
                .map(Connection)
                .map_err(|error| ConnectionError::Permanent(format!("cannot run ssh: {error}")))?;
        let first = tokio::time::timeout(HELLO_TIME, connection.next())
            .await
            .map_err(|_| ConnectionError::Temporary(format!("no answer in {HELLO_TIME:?}")))?
            .map_err(|error| target.explain(error))?;
        let Event::Hello(account @ Account { protocol: PROTOCOL, .. }) = first else {
            return Err(ConnectionError::Permanent(format!(
                "it does not speak protocol {PROTOCOL}"
            )));
        };
        let problem = if !account.keys.iter().any(|listed| listed.key == key.fingerprint) {
            format!(
                "ssh did not log in with {}; check the user name and your ssh configuration",
                key.path
            )
        } else if !account.bot && account.keys.len() > 1 {
            format!("{} is one of several keys of a person's account", key.path)
        } else {
            return Ok((connection, account));
        };
        Err(ConnectionError::Permanent(format!("{problem}. {} is left as it is", account.name)))
    }

    /// Its `id` is its `cmd` and the room.
    pub fn send_for(&self, room: &SafeText, mut request: Value) {
        request["id"] = format!("{} {room}", request["cmd"].as_str().unwrap_or_default()).into();
        request["room"] = room.as_str().into();
        self.0.send(format!("{request}\n"));
    }

    /// The request's `cmd` serves as its `id`.
    pub fn send(&self, mut request: Value) {
        request["id"] = request["cmd"].clone();
        self.0.send(format!("{request}\n"));
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Result<Event, ConnectionError> {
        let line = self
            .0
            .next()
            .await
            .map_err(|report| ConnectionError::Temporary(format!("ssh ended: {report}")))?;
        serde_json::from_str(&line).map_err(|error| {
            let (error, line) = (SafeText::new(&error.to_string()), SafeText::new(&line));
            ConnectionError::Temporary(format!(
                "the server's line makes no sense ({error}): {line}"
            ))
        })
    }
}
