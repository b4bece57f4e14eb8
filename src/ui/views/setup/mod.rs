//! The dialog that starts a game.

mod fields;
mod form;
mod tournament;

pub use fields::{SetupForm, SetupKind};
