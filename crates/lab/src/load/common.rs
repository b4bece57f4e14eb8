//! The flags that every scenario takes.

use std::{env, path::PathBuf, time::Duration};

use clap::value_parser;

use super::{
    harness::{DEFAULT_WINDOW, Harness, Measurement},
    server::Server,
};
use crate::correspondence;

pub const MAX_CONNECTIONS: i64 = 15_000;

#[derive(clap::Args)]
pub struct Common {
    /// The server binary [default: the `gomoku` beside this program].
    #[arg(long, global = true, value_name = "PATH")]
    server: Option<PathBuf>,
    /// How long each measurement lasts.
    #[arg(long, global = true, default_value_t = 60, value_parser = value_parser!(u64).range(1..=3600))]
    pub seconds: u64,
    /// The time for one move, of three arrows and Enter.
    #[arg(long, global = true, default_value_t = 4000, value_parser = value_parser!(u64).range(20..=20_000))]
    move_ms: u64,
    /// Ask for the largest window, not 80x24.
    #[arg(long, global = true)]
    large: bool,
    /// Start with this many open games over days.
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(..=499_000))]
    days_games: Option<u32>,
}

impl Common {
    pub fn binary(&self) -> anyhow::Result<PathBuf> {
        Ok(self.server.clone().unwrap_or(env::current_exe()?.with_file_name("gomoku")))
    }

    pub async fn gomoku(&self) -> anyhow::Result<Server> {
        let binary = self.binary()?;
        match self.days_games {
            Some(games) => {
                Server::gomoku_in(correspondence::folder_with(games, &binary).await?, &binary).await
            }
            None => Server::gomoku(&binary).await,
        }
    }

    pub fn window(&self) -> (u32, u32) {
        if self.large { (320, 100) } else { DEFAULT_WINDOW }
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    pub fn key_interval(&self) -> Duration {
        Duration::from_millis(self.move_ms) / 4
    }

    /// Begins two moves after the last login, when the load is steady.
    pub async fn measure(&self, harness: &Harness<'_>) -> anyhow::Result<Measurement> {
        harness.pause(8 * self.key_interval()).await?;
        harness.measure(self.length()).await
    }
}
