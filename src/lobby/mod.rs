//! The actor that owns all shared game state.
//!
//! [`state::Lobby`] is a plain function of state, input and time; `actor` feeds it and carries
//! out its effects.

mod accounts;
mod actor;
mod admin;
mod challenges;
mod chat;
mod door;
mod effects;
mod exhibition;
mod identity;
mod leaving;
mod listing;
mod live_positions;
mod missed;
mod name_index;
mod names;
mod neighbours;
mod outbox;
mod pairing;
mod play;
mod policy;
mod presence;
mod privacy;
mod puzzles;
mod quotas;
mod ratings;
mod recovery;
mod requests;
mod room;
mod sanctions;
mod seating;
mod state;
mod studies;
#[cfg(test)]
mod tests;
mod visits;

pub use actor::{RunningLobby, Storage};
pub use policy::Policy;
