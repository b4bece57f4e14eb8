//! Snapshots of the lobby's state. Each replaces the one before.

mod game;
mod lobby;
mod player;
mod room;

pub use game::{GameView, Participant, Status, Timing, Who};
pub use lobby::{Activity, LobbyView, OnlinePlayer};
pub use player::{Challenge, LinkedKey, PlayerView, ReadyCheck};
pub use room::{Invitation, Occupant, Offer, OfferKind, RoomGroup, RoomView};
