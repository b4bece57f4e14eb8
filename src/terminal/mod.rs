//! A terminal at the far end of a byte stream: what it can do, what is typed at it, and how to
//! paint it. Nothing here knows what the application is.

mod capabilities;
mod decoder;
mod desktop;
mod escape;
mod glyphs;
pub mod graphics;
mod input;
mod keyboard;
mod modes;
mod painter;
mod parse;
mod paste;
mod probe;
mod sequence;
mod text;
mod window;

pub use capabilities::{Capabilities, ColorDepth, Environment};
#[cfg(feature = "lab")]
pub use decoder::Decoder;
pub use desktop::copy_to_clipboard;
pub use glyphs::{DOUBLE_WIDTH, Glyphs};
pub use input::{Input, InputSource, Key};
pub use keyboard::{Keyboard, Packet, PacketSource};
pub use modes::{Modes, restore_terminal};
pub use painter::{PICTURE, Painter, Patch, with_scratch};
pub use probe::{ImageProtocol, Probe};
pub use window::{CellSize, Window};
