//! The screens. They take keys and give bytes, and know nothing of what carries them.

mod app;
mod canvas;
mod dialogs;
mod driver;
mod goodbye;
mod intent;
mod look;
pub mod plain;
mod prompt;
mod proposal;
mod theme;
mod views;
mod widgets;

pub use driver::{Start, Terminal, run};
