//! The rules of five-in-a-row, with no input, output or time of their own.
//!
//! A [`Position`] is stones and a side to move. A [`Game`] adds the seats, the opening and the history.
//!
//! ```
//! use gomoku_rules::{Action, Color, Game, Variant};
//!
//! let mut game = Game::new(Variant::default());
//! for point in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
//!     game.act(Action::Place(point.parse()?))?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, clippy::missing_errors_doc)]

/// Serializes a type as it prints, and deserializes it as it parses.
macro_rules! serde_as_text {
    ($type:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

mod action;
mod board;
mod classic;
mod clock;
mod game;
mod moves;
mod offers;
mod opening;
mod outcome;
mod point;
mod position;
pub mod record;
mod renju;
mod side;
mod size;
mod symmetry;
mod variant;

pub use action::Action;
pub use board::{Board, Run};
pub use classic::ClassicOpening;
pub use clock::{Clock, TimeControl, TimeControlError};
pub use game::{Game, Step};
pub use moves::{Move, ParseMovesError};
pub use offers::Offers;
pub use opening::{Phase, Zone};
pub use outcome::{Outcome, Reason};
pub use point::{Direction, ParsePointError, Point};
pub use position::{Illegal, Position, SetupError};
pub use renju::Foul;
pub use side::{ByColor, BySeat, Color, Seat};
pub use size::{Size, SizeError};
pub use symmetry::Symmetry;
pub use variant::{Opening, Rule, UnknownName, Variant, VariantError};
