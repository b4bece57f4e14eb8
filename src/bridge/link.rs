//! The JSON stream, through the system's `ssh`.

use std::time::Duration;

use serde_json::Value;
use tokio_util::task::TaskTracker;

use super::{
    child::{Child, CommandLine},
    key::Key,
    text::Text,
    wire::{Account, Event},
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

/// The way to the server, in the terms of `ssh`.
pub struct Route {
    pub destination: String,
    pub port: Option<u16>,
    pub config: Option<String>,
    pub options: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Broken {
    #[error("{0}")]
    ForNow(String),
    /// Trying again would not help.
    #[error("{0}")]
    ForGood(String),
}

pub struct Link(Child);

impl Route {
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

    fn explain(&self, broken: Broken) -> Broken {
        match broken {
            Broken::ForNow(cause) if cause.contains("Host key verification failed") => {
                Broken::ForGood(format!(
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

impl Link {
    /// Connects, and makes sure that the account is the engine's before anything is sent.
    pub async fn open(
        route: &Route,
        key: &Key,
        children: &TaskTracker,
    ) -> Result<(Link, Account), Broken> {
        let before = [vec!["-T".into(), "-i".into(), key.path.clone()], as_options(FIXED)].concat();
        let after = [as_options(DEFAULTS), vec!["--".into()]].concat();
        let mut link = Child::spawn(&route.ssh(before, after, "api"), "ssh", |_| true, children)
            .map(Link)
            .map_err(|error| Broken::ForGood(format!("cannot run ssh: {error}")))?;
        let first = tokio::time::timeout(HELLO_TIME, link.next())
            .await
            .map_err(|_| Broken::ForNow(format!("no answer in {HELLO_TIME:?}")))?
            .map_err(|broken| route.explain(broken))?;
        let Event::Hello(account @ Account { protocol: PROTOCOL, .. }) = first else {
            return Err(Broken::ForGood(format!("it does not speak protocol {PROTOCOL}")));
        };
        let obstacle = if !account.keys.iter().any(|held| held.key == key.fingerprint) {
            format!(
                "ssh did not log in with {}; check the user name and your ssh configuration",
                key.path
            )
        } else if !account.bot && account.keys.len() > 1 {
            format!("{} is one of several keys of a person's account", key.path)
        } else {
            return Ok((link, account));
        };
        Err(Broken::ForGood(format!("{obstacle}. {} is left as it is", account.name)))
    }

    /// The request's `cmd` serves as its `id`.
    pub fn send(&self, mut request: Value) {
        request["id"] = request["cmd"].clone();
        self.0.send(format!("{request}\n"));
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Result<Event, Broken> {
        let line =
            self.0.next().await.map_err(|ending| Broken::ForNow(format!("ssh ended: {ending}")))?;
        serde_json::from_str(&line).map_err(|error| {
            let (error, line) = (Text::new(&error.to_string()), Text::new(&line));
            Broken::ForNow(format!("the server's line makes no sense ({error}): {line}"))
        })
    }
}
