//! Seats a Gomocup engine on a server: the JSON protocol on one side, the engine's on the other.

mod board;
mod brain;
mod budget;
mod challenges;
mod child;
mod contest;
mod decline;
mod engine;
mod key;
mod link;
mod names;
mod reply;
mod session;
mod text;
mod turn;
mod wire;

use std::{collections::VecDeque, path::PathBuf, time::Duration};

use anyhow::{Context, bail};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

#[cfg(feature = "lab")]
pub use self::reply::Reply;
pub use self::{child::CommandLine, engine::Engine, link::Route};
use self::{
    key::Key,
    link::{Broken, Link},
    session::Session,
};
use crate::protocol::Name;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(15);
/// About an hour's worth.
const MAX_RETRIES: u32 = 240;
/// A link that breaks sooner counts as a failed try.
const STEADY: Duration = Duration::from_secs(10);

pub struct Bridge {
    pub engine: Engine,
    pub route: Route,
    pub name: Option<Name>,
    pub key: Option<PathBuf>,
}

impl Bridge {
    /// Plays until `stop` or a failure, and returns once every child process has ended.
    pub async fn run(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let children = TaskTracker::new();
        let result = tokio::select! {
            result = self.stay_seated(&children) => result,
            () = stop => {
                tracing::info!("stopping");
                Ok(())
            }
        };
        children.close();
        children.wait().await;
        result
    }

    async fn stay_seated(self, children: &TaskTracker) -> anyhow::Result<()> {
        let Bridge { engine, route, name, key } = self;
        let own_name = engine
            .introduce(children)
            .await
            .with_context(|| format!("cannot start {}", engine.command))?;
        let key = Key::open(key, name.as_ref().unwrap_or(&own_name))?;
        let (link, account) = match Link::open(&route, &key, children).await {
            Ok(opened) => opened,
            Err(broken) => bail!("cannot connect to {}: {broken}", route.destination),
        };
        let new_names = match name {
            Some(name) => VecDeque::from([name]),
            // The engine's own name is only a suggestion for a new account.
            None if account.bot => VecDeque::new(),
            None => names::candidates(own_name),
        };
        let mut session = Session::new(engine, new_names, children.clone());

        let (mut attempt, mut retries) = (Ok(link), 0);
        loop {
            let broken = match attempt {
                Ok(link) => {
                    let since = Instant::now();
                    let broken = session.serve(link).await;
                    retries = if since.elapsed() < STEADY { retries } else { 0 };
                    broken
                }
                Err(broken) => broken,
            };
            match broken {
                Broken::ForGood(cause) => bail!(cause),
                Broken::ForNow(cause) if retries == MAX_RETRIES => {
                    bail!("no connection after {MAX_RETRIES} tries: {cause}")
                }
                Broken::ForNow(cause) => {
                    let pause =
                        FIRST_RETRY.saturating_mul(2u32.saturating_pow(retries)).min(SLOWEST_RETRY);
                    tracing::warn!("no connection, trying again in {pause:?}: {cause}");
                    tokio::time::sleep(pause).await;
                }
            }
            retries += 1;
            attempt = Link::open(&route, &key, children).await.map(|(link, _)| link);
        }
    }
}
