//! Tournaments: their terms, entrants and pairings. What follows from these is worked out in [`crate::tournament`].

use std::{fmt, sync::Arc};

use gomoku_rules::Seat;
use serde::{Deserialize, Serialize};

use super::{Code, Name, PlayerId, RoomId, RoomName, RoomView, SecretKind, Settings, Timestamp};

/// For a private tournament it is a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub Code);

impl TournamentId {
    /// No room or game has a code of this length.
    pub const LENGTH: usize = 7;

    /// `None` if it is a code of another kind.
    pub fn of(code: Code) -> Option<TournamentId> {
        (code.as_str().len() == Self::LENGTH || code.is_kind(SecretKind::Tournament))
            .then_some(TournamentId(code))
    }

    /// Its hall has a chat and an audience, as a room has.
    pub fn hall(self) -> RoomId {
        RoomId(self.0)
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Names one pairing. Rounds and boards count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingId {
    pub tournament: TournamentId,
    pub round: usize,
    pub board: usize,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum TournamentFormat {
    #[default]
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    /// All of its games are in one round.
    Arena,
}

/// When each round after the first starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    ByHand,
    /// Soon after the last game of the one before.
    WhenDone,
    /// So many minutes after the one before began, or when it ends if that is later.
    Every(u32),
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Eligible {
    #[default]
    Anyone,
    People,
    Bots,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TournamentTerms {
    pub name: Option<RoomName>,
    pub format: TournamentFormat,
    /// Of each game. If they are private, so is the tournament.
    pub settings: Settings,
    /// Until it starts, `None` leaves the number to the size of the field.
    pub rounds: Option<u32>,
    /// Of an arena.
    pub minutes: u32,
    /// `None` if the organiser starts it.
    pub starts: Option<Timestamp>,
    pub pace: Pace,
    pub eligible: Eligible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EntrantState {
    Active,
    /// Will sit out the next round, for half a point.
    AsksForBye,
    Left,
    /// Missed a game, and is not paired until they return.
    Absent,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: Name,
    pub bot: bool,
    /// As they joined.
    pub rating: i32,
    pub state: EntrantState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PairingResult {
    Won(Seat),
    Drawn,
    /// With the seat that wins by it, unless neither came.
    Forfeit(Option<Seat>),
    Bye,
    HalfBye,
    /// The free round of a round robin with an odd field.
    Rest,
}

/// Players are given by their places among the entrants.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// Opens the game.
    pub first: usize,
    pub second: Option<usize>,
    /// `None` until its players have been seated.
    pub room: Option<Code>,
    /// Once it is in the history.
    pub game: Option<Code>,
    pub result: Option<PairingResult>,
}

/// What the organiser, or the server, has done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Decision {
    Paused,
    Resumed,
    Removed(PlayerId),
    Swapped(PlayerId, PlayerId),
    Corrected {
        round: usize,
        board: usize,
        result: PairingResult,
    },
    EndedEarly,
    /// The field has changed since the next round was drafted.
    DraftDropped,
    /// To this many, for want of players.
    RoundsCut(u32),
    NoPairingLeft,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Timestamp,
    pub decision: Decision,
}

/// How far a tournament has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TournamentProgress {
    pub round_began: Timestamp,
    /// Before there is any, when it was made.
    pub last_result: Timestamp,
    pub started: Option<Timestamp>,
    /// When the next round starts by itself, or an arena stops pairing.
    pub due: Option<Timestamp>,
    pub paused: bool,
    pub ended: Option<Timestamp>,
    /// The next round, if the organiser has asked to see it first.
    pub draft: Vec<Pairing>,
    pub log: Vec<LogEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub terms: TournamentTerms,
    /// `None` for one that the operator has scheduled.
    pub organiser: Option<(PlayerId, Name)>,
    /// If there is one, nobody else may join.
    pub entry_list: Vec<PlayerId>,
    /// By rating, and then the late entries. From the start on, none changes place.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Arc<Vec<Pairing>>>,
    pub progress: TournamentProgress,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum TournamentStatus {
    Running,
    Open,
    Over,
}

/// Counted in quarters, since a tie-break can be half of a half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub u32);

/// One line of the standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub entrant: usize,
    pub rank: usize,
    pub points: Points,
    pub games: usize,
    pub buchholz: Points,
    pub buchholz_cut: Points,
    pub sonneborn_berger: Points,
    pub head_to_head: Points,
}

/// All that a hall shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HallView {
    pub tournament: Arc<Tournament>,
    /// The best first.
    pub standings: Arc<Vec<Placing>>,
    /// The first few of the games that are going on.
    pub boards: Vec<Arc<RoomView>>,
}

/// One line of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentSummary {
    pub id: TournamentId,
    pub terms: TournamentTerms,
    pub organiser: Option<Name>,
    pub status: TournamentStatus,
    pub players: usize,
    /// The number that have begun.
    pub round: usize,
    /// The viewer organises it, or has joined.
    pub mine: bool,
}

/// How a player did, for their profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastTournament {
    pub id: TournamentId,
    pub terms: TournamentTerms,
    pub ended: Timestamp,
    pub rank: usize,
    pub players: usize,
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentCommand {
    Show,
    /// Takes the connection to its hall.
    Visit,
    Join,
    Leave,
    /// Asks to sit out the next round. Joining takes that back.
    Bye,
    Organise(OrganiserCommand),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OrganiserCommand {
    StartRound,
    /// Pairs the next round, and shows it without starting it.
    Draft,
    /// Gives each the other's place in the draft.
    Swap(Name, Name),
    Pause(bool),
    Admit(Name),
    Remove(Name),
    SetResult {
        round: usize,
        board: usize,
        result: PairingResult,
    },
    /// Ends it as it stands, or cancels it before the start.
    End,
}
