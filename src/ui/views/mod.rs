//! Everything that can be on the screen: the lobby and a room, the pages that cover them, and the
//! dialogs in front. Each is a [`View`] on the one [`Stack`].

mod analysis;
mod board_page;
mod engine_panel;
mod friends;
mod hall;
mod history;
mod layout;
mod leaderboard;
mod lobby;
mod menu;
mod moderation;
mod open;
mod players;
mod preferences;
mod profile;
mod ready_check;
mod replay;
mod room;
mod setup;
mod stack;
mod study;
mod text;
mod training;
mod view;

pub use hall::HallScreen;
pub use lobby::LobbyScreen;
pub use menu::MenuDialog;
pub use moderation::show_admin_reply;
pub use open::{open_page, open_record, show_result};
pub use ready_check::ReadyCheckDialog;
pub use room::{RoomScreen, is_short_of_time};
pub use stack::Stack;
pub use study::StudyScreen;
pub use text::TextDialog;
pub use view::{Context, Effect, Frame, Layer, PublicPanes, View};
