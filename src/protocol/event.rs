use std::sync::Arc;

use gomoku_rules::{ByColor, Outcome, Variant};
use serde::{Deserialize, Serialize};

use super::{
    ChatText, Code, Dismissal, Docket, Finding, Found, LobbyView, Name, NameKey, OfferKind,
    Participant, PlayerId, PlayerView, Refusal, RoomView, Timestamp,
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
    /// The last state of a game that ended while its player was away. They have left that room.
    Missed {
        room: Code,
        view: Arc<RoomView>,
    },
    Chat(Arc<ChatLine>),
    /// An account has been deleted: the chat lines that concern it are to go.
    Forget(PlayerId, Name),
    Study(Box<Finding>),
    Notice(Notice),
    /// Play is paused, or goes on again. It may come before all else.
    Paused(Option<Pause>),
    /// The last event.
    Dismissed(Dismissal),
    Reply(Reply),
}

/// The part of the server that is failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Pause {
    Storage,
    Link,
}

pub type Reply = Result<Done, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Done {
    Ok,
    /// The room that the command led to.
    Room(Code),
    LinkCode(Code),
    Listing(Arc<LobbyView>),
    Found(Box<Found>),
    Docket(Box<Docket>),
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
    Ignoring,
    Muted,
    NewReport,
    NoAccount,
    NoEngine,
    NotIgnoring,
    RenamedByAdmin,
    Reported,
    RoomClosed,
    SeatLost,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatLine {
    pub at: Timestamp,
    pub speech: Speech,
}

impl ChatLine {
    /// Whether it is by this player or about them.
    pub fn concerns(&self, player: PlayerId, name: &NameKey) -> bool {
        match &self.speech {
            Speech::Said { player: speaker, .. } => *speaker == player,
            Speech::News(News::Result { players, .. }) => {
                [&players.black, &players.white].iter().any(|it| it.person() == Some(player))
            }
            Speech::News(News::Renamed(old, new)) => old.key() == *name || new.key() == *name,
            Speech::News(
                News::Joined(about)
                | News::Left(about)
                | News::Dropped(about)
                | News::Returned(about)
                | News::NewHost(about)
                | News::Declined(about, _)
                | News::TookBack(about, _),
            ) => about.key() == *name,
            Speech::News(_) => false,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Speech {
    Said { player: PlayerId, from: Name, text: ChatText },
    News(News),
}

/// What the server itself says in a chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum News {
    Joined(Name),
    Left(Name),
    Dropped(Name),
    Returned(Name),
    NewHost(Name),
    Declined(Name, OfferKind),
    /// With the number of moves.
    TookBack(Name, usize),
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
