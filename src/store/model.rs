use std::{collections::HashMap, sync::Arc};

use gomoku_rules::BySeat;
use serde::{Deserialize, Serialize};

use super::{
    correspondence::{CorrespondenceGame, RunningTime, Summary},
    inbox::{NewMail, Reading, UnreadCount},
    records::Stored,
    studies::{StudyRow, StudyUsage},
};
use crate::protocol::{
    AuditEntry, Code, GameId, KeyId, LearningRecord, LinkedKey, Name, PlayerId, Preferences,
    Rating, RatingPool, Report, Review, Revision, RoomId, RoomView, Sanction, StoredGame, StudyId,
    Timestamp, Tournament, TournamentId,
};

/// Above this deviation a rating is provisional.
const ESTABLISHED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glicko {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
    pub updated: Timestamp,
}

impl Glicko {
    pub fn shown(&self) -> Rating {
        Rating {
            value: self.rating.round() as i32,
            provisional: self.deviation > ESTABLISHED_DEVIATION,
        }
    }
}

/// What is kept of a player. Only one with a key is stored: a guest has this in memory alone.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: PlayerId,
    pub name: Name,
    pub bot: bool,
    pub preferences: Preferences,
    pub learning: Arc<LearningRecord>,
    pub keys: Vec<LinkedKey>,
    pub ratings: Vec<(RatingPool, Glicko)>,
    pub ignored: Vec<PlayerId>,
    pub social: SocialRecord,
}

/// It is stored as it stands, so its names never change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SocialRecord {
    pub following: Vec<PlayerId>,
    pub friends_only: bool,
    pub holiday_ends: RunningTime,
    /// The year in which the last holiday began, and the days taken in it.
    pub holiday_taken: (i16, u8),
}

impl Stored for SocialRecord {
    type Record = SocialRecord;

    fn into_record(self) -> SocialRecord {
        self
    }

    fn from_record(record: SocialRecord) -> SocialRecord {
        record
    }
}

impl Account {
    pub fn new(id: PlayerId, name: Name) -> Account {
        let (bot, preferences, learning, keys, ratings, ignored, social) = Default::default();
        Account { id, name, bot, preferences, learning, keys, ratings, ignored, social }
    }
}

/// A game in progress. The view's moments, offers and watchers are not kept.
#[derive(Debug)]
pub struct SavedRoom {
    pub view: Arc<RoomView>,
    pub secret: Option<Code>,
    pub answered: Vec<Revision>,
    pub resume_codes: BySeat<Option<Code>>,
}

#[derive(Debug)]
pub struct Finished {
    pub game: StoredGame,
    /// Both players' new ratings, if the game counted.
    pub ratings: Option<BySeat<Glicko>>,
}

/// One thing to write.
#[derive(Debug)]
pub enum Change {
    /// Makes the account, or renames it.
    Name {
        player: PlayerId,
        name: Name,
        at: Timestamp,
    },
    Key {
        player: PlayerId,
        key: LinkedKey,
    },
    RemoveKey(KeyId),
    Bot(PlayerId, bool),
    Preferences(PlayerId, Preferences),
    Learning(PlayerId, Arc<LearningRecord>),
    Review(GameId, Arc<Review>),
    /// Gives one account's games to another, and deletes it.
    Merge {
        from: PlayerId,
        into: PlayerId,
    },
    Ignored(PlayerId, Vec<PlayerId>),
    /// Puts this name on all of a player's finished games.
    RenameInGames(PlayerId, Name),
    DeleteAccount(PlayerId),
    Sanction(Box<Sanction>),
    DropSanction(u32),
    Report(Box<Report>),
    DropReport(u32),
    AuditEntry(Box<AuditEntry>),
    GamesStarted(u64),
    Room(Box<SavedRoom>),
    /// Its game has ended.
    ForgetRoom(RoomId),
    Finish(Box<Finished>),
    Social(PlayerId, SocialRecord),
    RunningTime(RunningTime),
    Correspondence(Box<CorrespondenceGame>),
    ForgetCorrespondence(RoomId),
    Mail(Box<NewMail>),
    MarkRead(PlayerId, Reading),
    /// Takes back what a player has sent that is still unread.
    DropUnreadFrom(PlayerId),
    Tournament {
        /// As it is stored.
        before: Option<Arc<Tournament>>,
        after: Arc<Tournament>,
    },
    DeleteTournament(TournamentId),
    Study(Box<StudyRow>, Vec<crate::study::Write>),
    DeleteStudy(StudyId),
}

/// What a lobby starts from. None of it grows with the number of finished games.
#[derive(Default)]
pub struct Saved {
    pub database_id: i64,
    pub accounts: Vec<Account>,
    pub rooms: Vec<SavedRoom>,
    pub games_started: u64,
    pub correspondence: foldhash::HashMap<RoomId, Summary>,
    pub running_time: RunningTime,
    pub unread: Vec<UnreadCount>,
    pub tournaments: Vec<Tournament>,
    pub study_usage: HashMap<PlayerId, StudyUsage>,
    /// Their uploads were cut off.
    pub unfinished_studies: Vec<StudyId>,
    pub moderation: SavedModeration,
    /// The latest day with a rated win, and its counts by winner and loser.
    pub recent_wins: (i64, HashMap<(PlayerId, PlayerId), u32>),
}

/// Oldest first.
#[derive(Default)]
pub struct SavedModeration {
    pub sanctions: Vec<Sanction>,
    pub reports: Vec<Report>,
    pub reports_made: u32,
    /// The end of the admins' log.
    pub log: Vec<AuditEntry>,
}
