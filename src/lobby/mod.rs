//! The actor that owns all shared game state.
//!
//! [`state::Lobby`] is a plain function of state, input and time; `actor` feeds it and carries
//! out its effects.

mod actor;
mod chat;
mod effects;
mod listing;
mod names;
mod play;
mod presence;
mod room;
mod seating;
mod state;
mod switchboard;
mod visits;

pub use actor::Running;
pub use state::Policy;
