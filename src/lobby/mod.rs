//! The actor that owns all shared game state.
//!
//! [`state::Lobby`] is a plain function of state, input and time; `actor` feeds it and carries
//! out its effects.

mod accounts;
mod actor;
mod challenges;
mod chat;
mod effects;
mod exhibition;
mod identity;
mod listing;
mod missed;
mod names;
mod outbox;
mod pairing;
mod play;
mod presence;
mod privacy;
mod puzzles;
mod ratings;
mod recovery;
mod room;
mod seating;
mod state;
mod studies;
mod switchboard;
#[cfg(test)]
mod tests;
mod visits;

pub use actor::{Running, Storage};
pub use state::Policy;
