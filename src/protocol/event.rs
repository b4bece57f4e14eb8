use std::sync::Arc;

use gomoku_rules::{ByColor, Outcome, Variant};
use serde::{Deserialize, Serialize};

use super::{
    AdminReply, AnalysisResult, Batch, ChapterTitle, ChatText, Code, DisconnectReason, GameSummary,
    HallView, Holiday, LobbyView, Name, NameKey, Notes, OfferKind, Participant, PlayerId,
    PlayerView, QueryResult, Refusal, RequestId, RoomView, StudyId, StudyView, Timestamp,
    TournamentSummary,
};

/// What the lobby tells a connection. A command's reply follows the events that it causes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Player(Arc<PlayerView>),
    /// The connection is now in this room, or in the lobby. That place's view follows.
    Entered {
        room: Option<Code>,
        chat: Vec<Arc<ChatLine>>,
    },
    Lobby(Arc<LobbyView>),
    Room(Arc<RoomView>),
    Hall(Arc<HallView>),
    Study(Arc<StudyView>),
    /// The last state of a game that ended while its player was away. They have left that room.
    Missed {
        room: Code,
        view: Arc<RoomView>,
    },
    /// The player's own, for the room that they are in.
    Notes(Box<Notes>),
    Chat(Arc<ChatLine>),
    /// An account has been deleted: the chat lines that concern it are to go.
    Forget(PlayerId, Name),
    Analysis(RequestId, Box<AnalysisResult>),
    Notice(Notice),
    /// Play is paused, or goes on again. It may come before all else.
    Paused(Option<Pause>),
    /// The last event.
    Disconnected(DisconnectReason),
    /// Each command gets one, not always in the order in which they were sent.
    Reply(RequestId, Reply),
}

/// The part of the server that is failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Pause {
    Storage,
    Link,
}

pub type Reply = Result<Response, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    Ok,
    /// The room that the command led to.
    Room(Code),
    Peek(Code, Arc<RoomView>),
    /// The most urgent first.
    Games(Vec<GameSummary>),
    Notes(Box<Notes>),
    Holiday(Holiday),
    Tournament(Arc<HallView>),
    Tournaments(Vec<TournamentSummary>),
    /// The study that has been stored.
    Study(StudyId),
    Chapters(Vec<ChapterTitle>),
    /// With a number that changes whenever the study does.
    StudyParts(u64, Batch),
    Sgf(String),
    LinkCode(Code),
    Listing(Arc<LobbyView>),
    Found(Box<QueryResult>),
    Admin(Box<AdminReply>),
}

/// Something that happened to this connection without its asking.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Notice {
    AlsoConnected,
    ChallengeDeclined(Option<ChatText>),
    ChallengeLapsed,
    ClosedToWatchers,
    KeyFailed,
    KeyLinked,
    ClosedByAdmin,
    Following,
    Ignoring,
    MessageSent,
    Muted,
    NewReport,
    NoAccount,
    NoEngine,
    NotFollowing,
    NotIgnoring,
    RenamedByAdmin,
    Reported,
    RoomClosed,
    SeatLost,
    StudyClosed,
    TournamentBye,
    TournamentCancelled,
    TournamentNoShow,
    TournamentOver,
    TournamentRemoved,
    TournamentWaiting,
}

impl Notice {
    pub fn is_good_news(&self) -> bool {
        use Notice::*;
        matches!(
            self,
            Following
                | NotFollowing
                | Ignoring
                | NotIgnoring
                | MessageSent
                | NewReport
                | Reported
                | TournamentBye
                | TournamentOver
        )
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatLine {
    pub at: Timestamp,
    pub content: ChatContent,
}

impl ChatLine {
    /// Whether it is by this player or about them.
    pub fn concerns(&self, player: PlayerId, name: &NameKey) -> bool {
        match &self.content {
            ChatContent::Player { player: speaker, .. } => *speaker == player,
            ChatContent::System(SystemMessage::Result { players, .. }) => {
                [&players.black, &players.white].iter().any(|it| it.person() == Some(player))
            }
            ChatContent::System(SystemMessage::Renamed(old, new)) => {
                old.key() == *name || new.key() == *name
            }
            ChatContent::System(
                SystemMessage::Joined(about)
                | SystemMessage::Left(about)
                | SystemMessage::Dropped(about)
                | SystemMessage::Returned(about)
                | SystemMessage::NewHost(about)
                | SystemMessage::GaveTime(about)
                | SystemMessage::HasBoard(about, _)
                | SystemMessage::Solved(about)
                | SystemMessage::Declined(about, _)
                | SystemMessage::TookBack(about, _),
            ) => about.key() == *name,
            ChatContent::System(_) => false,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ChatContent {
    Player { player: PlayerId, from: Name, text: ChatText },
    System(SystemMessage),
}

/// What the server itself says in a chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SystemMessage {
    Joined(Name),
    Left(Name),
    Dropped(Name),
    Returned(Name),
    NewHost(Name),
    Declined(Name, OfferKind),
    /// With the number of moves.
    TookBack(Name, usize),
    GaveTime(Name),
    /// In a study, with whether they now have it.
    HasBoard(Name, bool),
    Solved(Name),
    Renamed(Name, Name),
    Restarted,
    NotCounted,
    NotRecorded,
    /// The computer plays this move at its lowest level.
    WeakMove,
    /// From an admin, to everyone.
    Announcement(ChatText),
    /// A line of the message of the day.
    Greeting(ChatText),
    Result {
        players: ByColor<Participant>,
        outcome: Outcome,
        variant: Variant,
    },
}
