//! The dialog that starts a game.

mod fields;
mod form;

pub use fields::{SetupForm, SetupKind};
