//! The one vocabulary of front ends and lobby.
//!
//! A cluster sends these types as they stand: a change to one raises `VERSION` in `cluster/frame.rs`.

mod address;
mod admin;
mod analysis;
mod archive;
mod code;
mod code_attempts;
mod command;
mod delivery;
mod event;
mod handle;
mod ids;
mod mailbox;
mod moderation;
mod pacer;
mod preferences;
mod rate;
mod rating;
mod refusal;
mod router;
mod settings;
mod text;
mod time;
mod view;

pub use address::Address;
pub use admin::{AdminCommand, SanctionRequest, SanctionTarget};
pub use analysis::{
    AnalysisRequest, AnalysisResult, Attack, PuzzleRecord, Remark, Review, ReviewedMove, Verdict,
};
pub use archive::*;
pub use code::{Code, SecretKind};
pub use code_attempts::CodeAttemptLimiter;
pub use command::{Command, ConnectionKind, EngineMove, Input, ReconnectState, Visitor};
pub use delivery::{Delivery, Topic};
pub use event::{ChatContent, ChatLine, Event, Notice, Pause, Reply, Response, SystemMessage};
pub use handle::{Connector, Envelope, Handle, Inquiry};
pub use ids::{ConnectionId, GameId, KeyId, PlayerId, Revision, RoomId};
pub use mailbox::Mailbox;
pub use moderation::{
    AdminReply, AuditEntry, DisconnectReason, Penalty, PlayerInfo, Report, Sanction,
};
pub use preferences::{Depth, Language, Preferences, Symbols, ThemeName};
pub use rate::{KeyedRateLimiter, Rate, RateLimiter, SharedRateLimiter};
pub use rating::Rating;
pub use refusal::Refusal;
pub use router::{DeliverySink, Router};
pub use settings::{ColorChoice, Opponent, Preset, Settings};
pub use text::{ChatText, Name, NameKey, RoomName, is_printable};
pub use time::{LobbyClock, Moment, Timestamp};
pub use view::*;
