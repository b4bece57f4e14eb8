use std::sync::Arc;

use gomoku_rules::Move;
use serde::{Deserialize, Serialize};

use crate::protocol::{
    ChatContent, ChatLine, Code, GameSummary, Holiday, KeyId, LearningRecord, Moment, Name,
    PlayerId, Preferences, RoomId, Settings, Timestamp,
};

/// What only the player sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    pub id: PlayerId,
    pub name: Name,
    /// Only a guest has one.
    pub resume_code: Option<Code>,
    pub keys: Vec<LinkedKey>,
    pub bot: bool,
    /// How many they play at once.
    pub live_games: u8,
    pub preferences: Preferences,
    pub learning: Arc<LearningRecord>,
    /// A guest, or an account that was made on this visit.
    pub newcomer: bool,
    /// Their seat in a room for two people.
    pub table: Option<RoomId>,
    /// Their game against the computer.
    pub practice: Option<RoomId>,
    pub ready_check: Option<ReadyCheck>,
    /// Those waiting for their answer: live ones before the others, and then the oldest first.
    pub challenges: Vec<Challenge>,
    /// The games over days, and a bot's live games if it plays several. The most urgent first.
    pub games: Vec<GameSummary>,
    pub holiday: Holiday,
    /// In the inbox, with the challenges to games over days.
    pub unread: u32,
    pub friends_only: bool,
    pub ignored: Vec<(PlayerId, Name)>,
    /// One of their keys is an admin's. Only a connection with that key can act as one.
    pub admin: bool,
}

impl PlayerView {
    pub fn ignores(&self, line: &ChatLine) -> bool {
        matches!(line.content, ChatContent::Player { player, .. } if self.ignored.iter().any(|&(id, _)| id == player))
    }

    pub fn is_guest(&self) -> bool {
        self.resume_code.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkedKey {
    pub id: KeyId,
    pub added: Timestamp,
}

/// An opponent has sat down, and the host is asked whether they are ready.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadyCheck {
    pub opponent: Name,
    pub deadline: Moment,
}

/// A room with a seat kept for this player. Joining it accepts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub room: RoomId,
    pub from: Name,
    pub from_bot: bool,
    pub settings: Settings,
    pub start: Vec<Move>,
}
