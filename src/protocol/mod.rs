//! The one vocabulary of front ends and lobby.

mod archive;
mod code;
mod command;
mod event;
mod handle;
mod ids;
mod mailbox;
mod preferences;
mod rate;
mod rating;
mod refusal;
mod settings;
mod study;
mod text;
mod time;
mod view;

pub use archive::*;
pub use code::{Code, Grant};
pub use command::{Command, Errand, Input, Thought, Visitor};
pub use event::{ChatLine, Done, Event, News, Notice, Reply, Speech};
pub use handle::{Envelope, Handle, Inlet, Inquiry};
pub use ids::{ConnectionId, GameId, KeyId, PlayerId, Revision, RoomId};
pub use mailbox::Mailbox;
pub use preferences::{Depth, Language, Preferences, Symbols, ThemeName};
pub use rate::{Allowance, Rate};
pub use rating::Rating;
pub use refusal::Refusal;
pub use settings::{ColorChoice, Opponent, Preset, Settings};
pub use study::{Attack, Finding, Judged, PuzzleRecord, Remark, Review, Study, Verdict};
pub use text::{ChatText, Name, NameKey, RoomName, is_printable};
pub use time::{LobbyClock, Moment, Timestamp};
pub use view::*;
