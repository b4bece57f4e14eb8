//! The one vocabulary of front ends and lobby.
//!
//! A cluster sends these types as they stand: a change to one raises `VERSION` in `cluster/frame.rs`.

mod address;
mod archive;
mod code;
mod command;
mod delivery;
mod edict;
mod event;
mod guesses;
mod handle;
mod ids;
mod mailbox;
mod moderation;
mod pacer;
mod preferences;
mod rate;
mod rating;
mod refusal;
mod settings;
mod study;
mod switchboard;
mod text;
mod time;
mod view;

pub use address::Address;
pub use archive::*;
pub use code::{Code, Grant};
pub use command::{Command, Errand, Former, Input, Thought, Visitor};
pub use delivery::{Delivery, Topic};
pub use edict::{Edict, Sentence, Subject};
pub use event::{ChatLine, Done, Event, News, Notice, Pause, Reply, Speech};
pub use guesses::Guesses;
pub use handle::{Envelope, Handle, Inlet, Inquiry};
pub use ids::{ConnectionId, GameId, KeyId, PlayerId, Revision, RoomId};
pub use mailbox::Mailbox;
pub use moderation::{Deed, Dismissal, Docket, Dossier, Penalty, Report, Sanction};
pub use preferences::{Depth, Language, Preferences, Symbols, ThemeName};
pub use rate::{Allowance, Allowances, Rate, Throttle};
pub use rating::Rating;
pub use refusal::Refusal;
pub use settings::{ColorChoice, Opponent, Preset, Settings};
pub use study::{Attack, Finding, Judged, PuzzleRecord, Remark, Review, Study, Verdict};
pub use switchboard::{Outlet, Switchboard};
pub use text::{ChatText, Name, NameKey, RoomName, is_printable};
pub use time::{LobbyClock, Moment, Timestamp};
pub use view::*;
