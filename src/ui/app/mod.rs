//! The full screen: the stack of views, and what surrounds it (title bar, chat, prompt and footer).

mod alerts;
mod draw;
mod effects;
mod input;
mod paint;
mod patches;
mod prompt;
mod state;
#[cfg(test)]
mod tests;
mod timers;
mod title;
mod typing;
mod updates;

pub use state::App;
