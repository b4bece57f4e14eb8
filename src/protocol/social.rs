//! Friends, and the inbox.

use gomoku_rules::{Move, Reason};
use serde::{Deserialize, Serialize};

use super::{
    Activity, Challenge, ChatText, Code, Holiday, LinkedKey, Name, Notes, PlayerId, Profile,
    Timestamp,
};

/// Someone whom the player follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub id: PlayerId,
    pub name: Name,
    pub mutual: bool,
    /// `None` while they are offline.
    pub activity: Option<Activity>,
    /// Their live game, if anyone may watch it.
    pub room: Option<Code>,
    pub score: Score,
}

/// Of one player against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InboxItem {
    pub at: Timestamp,
    /// The sender or the opponent, if there is one and their account still exists.
    pub other: Option<Name>,
    pub unread: bool,
    pub content: InboxContent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum InboxContent {
    /// It is there for as long as it can be accepted.
    Challenge(Box<Challenge>),
    Mail(Mail),
}

/// What an inbox stores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mail {
    Message(ChatText),
    Follow,
    Accepted(Code),
    /// Its reason comes as a message.
    Declined,
    /// A challenge that nobody took, or a game that ended with no result.
    Lapsed(Code),
    /// A tournament's game over days has begun in this room.
    Paired(Code),
    Placed {
        tournament: Code,
        rank: usize,
        players: usize,
    },
    /// `won` is `None` in a draw.
    Result {
        game: Code,
        won: Option<bool>,
        reason: Reason,
    },
}

impl Mail {
    /// Whether anyone can send it unasked. Such mail has limits, and can be ignored.
    pub fn is_personal(&self) -> bool {
        matches!(self, Mail::Message(_) | Mail::Follow)
    }
}

/// All that is kept about an account, apart from its finished games and what it said in a game's chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AccountData {
    pub profile: Profile,
    pub keys: Vec<LinkedKey>,
    pub following: Vec<Name>,
    pub friends_only: bool,
    pub holiday: Holiday,
    pub ignored: Vec<Name>,
    pub inbox: Vec<InboxItem>,
    /// The latest messages that their recipients still have.
    pub sent: Vec<InboxItem>,
    pub games: Vec<(Code, Vec<Move>, Notes)>,
    pub studies: Vec<super::StudySummary>,
}
