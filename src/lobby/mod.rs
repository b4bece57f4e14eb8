//! The actor that holds all shared state.
//!
//! The state is divided among *owners*, one module each, whose fields are private. An owner changes
//! only itself. It reads the owners that it is given, and reports what happened as
//! [`context::LobbyEvent`]s, which [`dispatch`] hands to the owners that care.
//!
//! Nothing here reads a clock or does I/O, except for [`actor`], which feeds the dispatcher and
//! carries out its effects.

mod accounts;
mod actor;
mod analysis;
mod chat;
mod computer;
mod config;
mod context;
mod dispatch;
mod games;
mod inbox;
mod listing;

mod matchmaking;
mod moderation;
mod outbox;
mod player_views;
mod presence;
mod queries;
mod running;
mod scope;
mod studies;
mod tournaments;

pub use actor::Storage;
pub use config::LobbyConfig;
pub use running::RunningLobby;
