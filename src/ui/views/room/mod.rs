//! The screen of a room: its board, seats, status and moves.

mod assist;
mod damage;
mod draw;
mod keys;
mod menu;
mod screen;
mod seats;

pub use screen::RoomScreen;
pub use seats::is_short_of_time;
