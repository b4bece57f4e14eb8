//! The full screen: the stack of views, and what surrounds it (title bar, chat, prompt and footer).

mod draw;
mod effects;
mod input;
mod state;
#[cfg(test)]
mod tests;
mod title;
mod updates;

pub use state::App;
