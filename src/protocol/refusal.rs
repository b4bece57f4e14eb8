use gomoku_rules::Illegal;
use serde::{Deserialize, Serialize};

/// Why a command changed nothing. Front ends word it from the message `refusal-<code>`.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    AlreadyPlaying,
    AlreadyRated,
    ArchiveBusy,
    BadCode,
    #[strum(serialize = "bad_edict")]
    BadAdminCommand,
    BadLine,
    BadName,
    BadStart,
    BadSubject,
    BadTerm,
    BotsOnly,
    CannotAbort,
    CannotBeRated,
    CannotClaim,
    CannotGiveTime,
    ComputerPlaysOn,
    EmptyText,
    EngineBusy,
    EngineQuota,
    FriendsOnly,
    GameInProgress,
    GuestsCannotChat,
    HasOwnRating,
    InboxFull,
    Illegal(Illegal),
    /// The one exception: the command may have been carried out.
    Interrupted,
    IsAdmin,
    KeyInUse,
    LivePosition,
    Muted,
    NameTaken,
    NeedsClock,
    NeedsKey,
    NoAddress,
    NoEngine,
    NoEngineInGame,
    NoGame,
    NoHolidayLeft,
    NoOpponent,
    NoPuzzle,
    NoSuchGame,
    NoSuchKey,
    NoSuchLesson,
    NoSuchPlayer,
    NoSuchPuzzle,
    NoSuchReport,
    NoSuchRoom,
    NoSuchSanction,
    NoTakebacks,
    NotAccepting,
    NotAdmin,
    NotHost,
    NotInRoom,
    NotOffered,
    NotOverDays,
    NotSeated,
    NotYourGame,
    NotYourName,
    NotYourTurn,
    NothingToAnswer,
    NothingToPractise,
    NothingToTakeBack,
    OfferPending,
    OfferTooSoon,
    OwnPosition,
    Paused,
    PlayerBusy,
    PrivateRoom,
    RoomFull,
    SelfChallenge,
    StaleRevision,
    StillSeated,
    StrangerLimit,
    TooFast,
    TooLong {
        limit: usize,
    },
    TooManyFollowed,
    TooManyGames,
    TooManyIgnored,
    TooManyKeys,
    TooManyLines,
    TooManyOpenGames,
    TooManyRooms,
    TooManySanctions,
    TooManyWrongCodes,
    Yourself,
}

impl Refusal {
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Illegal(Illegal::GameOver) => "game_over",
            Refusal::Illegal(Illegal::OffBoard(_)) => "off_board",
            Refusal::Illegal(Illegal::Occupied(_)) => "occupied",
            Refusal::Illegal(Illegal::Forbidden(..)) => "forbidden",
            Refusal::Illegal(Illegal::OutsideZone(_)) => "outside_zone",
            Refusal::Illegal(Illegal::NotOffered(_)) => "not_among_offers",
            Refusal::Illegal(Illegal::SymmetricOffers(..)) => "symmetric_offers",
            Refusal::Illegal(Illegal::WrongCount(..)) => "wrong_count",
            Refusal::Illegal(Illegal::EarlyPass) => "early_pass",
            Refusal::Illegal(_) => "wrong_phase",
            other => other.into(),
        }
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal::Illegal(illegal)
    }
}
