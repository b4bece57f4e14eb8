//! The screens. They take keys and give bytes, and know nothing of what carries them.

mod abilities;
mod app;
mod canvas;
mod dialogs;
mod driver;
mod goodbye;
mod input;
mod intent;
mod look;
mod modes;
mod painter;
pub mod plain;
mod prompt;
mod proposal;
mod screens;
mod text;
mod theme;
mod widgets;

pub use abilities::{Abilities, Environment};
pub use driver::{InputSource, Start, Terminal, run};
pub use input::{Decoder, Input, window_size};
pub use modes::restore_terminal;
