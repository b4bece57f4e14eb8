//! The data that front ends and the lobby exchange: commands, replies, events, views and checked text.
//!
//! A cluster sends these types as they stand: `build.rs` hashes this folder, so that builds in which
//! they differ do not talk.

mod address;
mod admin;
mod analysis;
mod archive;
mod code;
mod command;
mod correspondence;
mod event;
mod explorer;
mod ids;
mod learning;
mod moderation;
mod preferences;
mod rating;
mod refusal;
mod settings;
mod social;
mod study;
mod text;
mod time;
mod tournament;
mod view;

pub use address::Address;
pub use admin::{AdminCommand, SanctionRequest, SanctionTarget};
pub use analysis::{
    AnalysisRequest, AnalysisResult, Attack, Proofs, Remark, Review, ReviewedMove, Verdict,
};
pub use archive::*;
pub use code::{Code, SecretKind};
pub use command::{Command, ConnectionKind, EngineMove, ReconnectState, RoomCommand, Visitor};
pub use correspondence::{GameSummary, Holiday, Notes, NotesCommand, Turn};
pub use event::{ChatContent, ChatLine, Event, Notice, Pause, Reply, Response, SystemMessage};
pub use explorer::{Exploration, Explored, ExploredMove, Results, Source};
pub use ids::{ConnectionId, GameId, KeyId, PlayerId, RequestId, Revision, RoomId};
pub use learning::{
    Achievement, ComputerGame, LearningRecord, MissedWin, NumberSet, Theme, ThemeScore,
};
pub use moderation::{
    AdminReply, AuditEntry, DisconnectReason, Penalty, PlayerInfo, Report, Sanction,
};
pub use preferences::{BoardStyle, Depth, Language, Preferences, Symbols, ThemeName};
pub use rating::{Rating, RatingPool};
pub use refusal::Refusal;
pub use settings::{ColorChoice, Opponent, Preset, Settings};
pub use social::{AccountData, Friend, InboxContent, InboxItem, Mail, Score};
pub use study::*;
pub use text::{ChatText, Name, NameKey, RoomName, is_printable};
pub use time::{Moment, Timestamp};
pub use tournament::*;
pub use view::*;
