//! The screens. They take keys and give bytes, and know nothing of what carries them.

mod app;
mod canvas;
mod dialogs;
mod driver;
mod input;
mod intent;
mod painter;
mod prompt;
mod screens;
mod text;
mod theme;
mod widgets;

pub use driver::{InputSource, Start, Terminal, run};
pub use input::{Decoder, Input, window_size};
