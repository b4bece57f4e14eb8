//! What one connection knows and can ask for, whether it is shown as a screen or as lines of text.
//!
//! A front end feeds each event to its [`Client`], and shows the [`Update`] that comes back. It
//! turns keys and typed lines into [`Intent`]s, and carries those out.

mod admin_command;
mod call;
pub mod explorer;
mod goodbye;
pub mod hall;
mod intent;
pub mod learning_menus;
pub mod menus;
mod opening;
mod proposal;
mod room;
pub mod social;
mod state;
mod status;
pub mod study;
mod terms;
mod tone;
mod tournament_terms;
mod training;
mod verb;
pub mod verbs;

pub use call::parse_position;
pub use hall::Hall;
pub use intent::{Intent, Menu, Page};
pub use proposal::Proposal;
pub use room::Room;
pub use state::{Client, Connection, Mode, Purpose, Update};
pub use study::Study;
pub use tone::Tone;
#[cfg(test)]
pub use tournament_terms::parse_tournament;
pub use tournament_terms::{parse_recurring, parse_start};
pub use training::{Material, Stage, Training};
