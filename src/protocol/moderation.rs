//! Reports, sanctions and the admins' log.

use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use super::{ChatText, KeyId, Name, PlayerId, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Penalty {
    Mute,
    Ban,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sanction {
    pub number: u32,
    pub penalty: Penalty,
    /// Whom it was meant for, as they were called then.
    pub name: Option<Name>,
    pub keys: Vec<KeyId>,
    pub networks: Vec<IpNet>,
    /// Whoever comes from those networks with a key is spared.
    pub guests_only: bool,
    pub until: Option<Timestamp>,
    pub reason: Option<ChatText>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub number: u32,
    pub at: Timestamp,
    pub by: Name,
    pub player: PlayerId,
    pub name: Name,
    pub reason: ChatText,
    /// Their last lines in the chat where the report was made.
    pub said: Vec<ChatText>,
    pub keys: Vec<KeyId>,
    /// Filled in for an admin: the name that leads to this player now, if any does.
    pub called: Option<Name>,
}

/// One line of the admins' log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AuditEntry {
    pub at: Timestamp,
    pub key: KeyId,
    pub name: Option<Name>,
    pub action: String,
}

/// What is known of a player who is here, has an account, or has just left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerInfo {
    pub player: PlayerId,
    pub name: Name,
    pub keys: Vec<KeyId>,
    pub networks: Vec<IpNet>,
    pub connections: usize,
}

/// The answer to an admin. Lists have the newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AdminReply {
    Reports(Vec<Report>),
    Sanctions(Vec<Sanction>),
    Log(Vec<AuditEntry>),
    PlayerInfo(PlayerInfo),
    /// As it went into the log.
    Done(String),
}

/// Why the lobby lets a connection go, or does not let it in.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum DisconnectReason {
    Full,
    KeysOnly,
    NotListed,
    NoNewAccounts,
    Kicked(Option<ChatText>),
    Banned {
        until: Option<Timestamp>,
        reason: Option<ChatText>,
    },
    KeyRemoved,
    AccountDeleted,
    /// It has left too many events unread.
    TooSlow,
    /// Its gateway lost the lobby while its one command was running.
    Interrupted,
}
