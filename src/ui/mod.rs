//! The two front ends for people: the full screen, and line mode. They take input and give bytes,
//! and know nothing of what carries them.

mod app;
mod art;
mod cache;
mod canvas;
mod driver;
pub mod plain;
mod session;
mod theme;
mod views;
mod widgets;

pub use art::Diagram;
pub use driver::run;
pub use session::{Start, Terminal};
