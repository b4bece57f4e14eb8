//! Queries of the database, and their results.

use gomoku_engine::Level;
use gomoku_rules::{ByColor, BySeat, Color, Game, record::Record};
use serde::{Deserialize, Serialize};

use super::{
    AccountData, Code, Exploration, Explored, Friend, GameId, InboxItem, LearningRecord, MissedWin,
    Name, Participant, PastTournament, PlayerId, Rating, RatingPool, Score, Settings, StudySummary,
    Timestamp,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Games {
        of: GameFilter,
        from: Option<PageCursor>,
    },
    Game(Code),
    Leaderboard {
        pool: RatingPool,
        bots: bool,
        page: u32,
    },
    /// `None` for the caller's own.
    Profile(Option<Name>),
    Stats,
    /// In the caller's latest games that have been reviewed.
    MissedWins,
    Friends,
    /// Marks all of it as read.
    Inbox,
    Account,
    /// The caller's own, and the latest public ones.
    Studies,
    Explore(Box<Exploration>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameFilter {
    Everyone,
    Mine,
    Player(Name),
}

/// Where a page of games begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageCursor(pub i64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum QueryResult {
    Games(GamePage),
    Game(Box<StoredGame>),
    Leaderboard(Standings),
    Profile(Profile),
    Stats(Stats),
    MissedWins(Vec<MissedWin>),
    Friends(Vec<Friend>),
    /// Newest first.
    Inbox(Vec<InboxItem>),
    Account(Box<AccountData>),
    Studies(Vec<StudySummary>),
    Explored(Box<Explored>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub online: usize,
    /// Finished since midnight, UTC.
    pub games_today: u64,
    pub games_total: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: GameId,
    pub ended: Timestamp,
    pub settings: Settings,
    /// It has a result.
    pub game: Game,
    pub players: BySeat<Participant>,
    pub rating_changes: Option<BySeat<i32>>,
    pub assisted: bool,
}

impl StoredGame {
    /// Black's first.
    pub fn score(&self) -> &'static str {
        match self.game.outcome().and_then(|outcome| outcome.winner) {
            Some(Color::Black) => "1-0",
            Some(Color::White) => "0-1",
            None => "½-½",
        }
    }

    pub fn to_record(&self) -> Record {
        let mut record = Record::of_game(&self.game);
        record.names = ByColor::from_fn(|color| Some(self.player(color).name.to_string()));
        record.date = Some(self.ended.date());
        record
    }

    pub fn player(&self, color: Color) -> &Participant {
        &self.players[self.game.seat_of(color)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GamePage {
    pub of: GameFilter,
    /// Whose they are.
    pub player: Option<PlayerId>,
    /// Newest first.
    pub games: Vec<StoredGame>,
    pub older: Option<PageCursor>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub pool: RatingPool,
    pub bots: bool,
    pub page: u32,
    pub rows: Vec<Standing>,
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rank: u32,
    pub name: Name,
    pub rating: Rating,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    pub bot: bool,
    pub joined: Timestamp,
    /// Against people.
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub best_level: Option<Level>,
    /// Of the player who asks against this one, if they have met.
    pub score: Option<Score>,
    pub learning: LearningRecord,
    /// The latest first.
    pub tournaments: Vec<PastTournament>,
    /// The most played first.
    pub ratings: Vec<RatingHistory>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingHistory {
    pub pool: RatingPool,
    pub rating: Rating,
    pub games: u32,
    /// After each of the latest games, oldest first.
    pub values: Vec<i32>,
}
