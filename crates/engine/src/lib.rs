//! A computer opponent for five-in-a-row, at several [`Level`]s.
//!
//! ```
//! use gomoku_engine::{Engine, Level, Limits};
//! use gomoku_rules::{Action, Game, Variant};
//!
//! let mut game = Game::new(Variant::default());
//! for point in "h8 g8 i8 a1 j8 a3 k8".split(' ') {
//!     game.act(Action::Place(point.parse()?))?;
//! }
//! let action = Engine::new().choose(&game, Level::MAX, 7, &Limits::default());
//! assert_eq!(action, Some(Action::Place("l8".parse()?)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, clippy::missing_errors_doc)]

mod analysis;
mod beginner;
mod board;
mod engine;
mod hash;
mod level;
mod limits;
mod network;
mod opening;
mod progress;
mod search;
mod solve;
mod threat_map;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use analysis::{Analysis, Forced};
pub use engine::Engine;
pub use level::Level;
pub use limits::Limits;
pub use progress::Progress;
pub use solve::{Forcing, Proof};
pub use threat_map::{Makes, Row, Sight};
