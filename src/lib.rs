//! Five-in-a-row over SSH.
//!
//! ```
//! # #[tokio::main]
//! # async fn main() -> anyhow::Result<()> {
//! # let folder = tempfile::tempdir()?;
//! let mut config = gomoku_ssh::Config::default();
//! config.listen = "127.0.0.1:0".parse()?;
//! config.dir = folder.path().into();
//! let server = gomoku_ssh::Server::start(config).await?;
//! assert_ne!(server.address().port(), 0);
//! server.shutdown().await
//! # }
//! ```

#![warn(missing_docs)]

mod api;
mod bridge;
mod bus;
mod cli;
mod client;
mod clock;
mod cluster;
mod engine_pool;
mod explorer;
mod i18n;
mod key_file;
mod key_lists;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod lines;
mod lobby;
mod metrics;
mod platform;
mod protocol;
mod puzzles;
mod rate_limit;
mod server;
mod ssh;
mod store;
mod study;
mod tactics;
mod terminal;
mod text_file;
mod tournament;
mod ui;

pub use cli::main;
pub use cluster::Nats;
pub use key_lists::Admit;
pub use server::{Config, Role, Server};
