//! Runs a Gomocup engine as a bot on a server, through the JSON protocol.

mod board;
mod budget;
mod challenges;
mod child;
mod connection;
mod decline;
mod engine;
mod events;
mod game;
mod gomocup;
mod key;
mod names;
mod reply;
mod session;
mod text;
mod turn;

use std::{collections::VecDeque, path::PathBuf, time::Duration};

use anyhow::{Context, bail};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

#[cfg(feature = "lab")]
pub use self::reply::{Cell, Reply};
pub use self::{child::CommandLine, connection::SshTarget, engine::Engine};
use self::{
    connection::{Connection, ConnectionError},
    key::Key,
    session::Session,
};
use crate::protocol::Name;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(15);
/// About an hour's worth.
const MAX_RETRIES: u32 = 240;
/// A connection that breaks sooner counts as a failed try.
const STABLE_AFTER: Duration = Duration::from_secs(10);

pub struct Bridge {
    pub engine: Engine,
    pub target: SshTarget,
    pub games: u8,
    pub tournaments: Vec<String>,
    pub name: Option<Name>,
    pub key: Option<PathBuf>,
}

impl Bridge {
    /// Plays until `stop` or a failure, and returns once every child process has ended.
    pub async fn run(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let children = TaskTracker::new();
        let result = tokio::select! {
            result = self.stay_connected(&children) => result,
            () = stop => {
                tracing::info!("stopping");
                Ok(())
            }
        };
        children.close();
        children.wait().await;
        result
    }

    async fn stay_connected(self, children: &TaskTracker) -> anyhow::Result<()> {
        let Bridge { engine, target, games, tournaments, name, key } = self;
        let own_name = engine
            .detect_name(children)
            .await
            .with_context(|| format!("cannot start {}", engine.command))?;
        let key = Key::open(key, name.as_ref().unwrap_or(&own_name))?;
        let (connection, account) = match Connection::open(&target, &key, children).await {
            Ok(opened) => opened,
            Err(error) => bail!("cannot connect to {}: {error}", target.destination),
        };
        let new_names = match name {
            Some(name) => VecDeque::from([name]),
            // The engine's own name is only a suggestion for a new account.
            None if account.bot => VecDeque::new(),
            None => names::candidates(own_name),
        };
        let mut session = Session::new(engine, games, tournaments, new_names, children.clone());

        let (mut attempt, mut retries) = (Ok(connection), 0);
        loop {
            let error = match attempt {
                Ok(connection) => {
                    let since = Instant::now();
                    let error = session.serve(connection).await;
                    retries = if since.elapsed() < STABLE_AFTER { retries } else { 0 };
                    error
                }
                Err(error) => error,
            };
            match error {
                ConnectionError::Permanent(cause) => bail!(cause),
                ConnectionError::Temporary(cause) if retries == MAX_RETRIES => {
                    bail!("no connection after {MAX_RETRIES} tries: {cause}")
                }
                ConnectionError::Temporary(cause) => {
                    let pause =
                        FIRST_RETRY.saturating_mul(2u32.saturating_pow(retries)).min(SLOWEST_RETRY);
                    tracing::warn!("no connection, trying again in {pause:?}: {cause}");
                    tokio::time::sleep(pause).await;
                }
            }
            retries += 1;
            attempt =
                Connection::open(&target, &key, children).await.map(|(connection, _)| connection);
        }
    }
}
