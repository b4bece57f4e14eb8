use gomoku_rules::Illegal;

/// Why a command changed nothing. Front ends word it from the message `refusal-<code>`.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    AlreadyPlaying,
    BadName,
    EmptyText,
    GameInProgress,
    Illegal(Illegal),
    NoGame,
    NoOpponent,
    NoSuchRoom,
    NotInRoom,
    NotOffered,
    NotSeated,
    NotYourTurn,
    NothingToAnswer,
    RoomFull,
    StaleRevision,
    TooFast,
    TooLong { limit: usize },
    TooManyRooms,
}

impl Refusal {
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Illegal(Illegal::GameOver) => "game_over",
            Refusal::Illegal(Illegal::OffBoard(_)) => "off_board",
            Refusal::Illegal(Illegal::Occupied(_)) => "occupied",
            other => other.into(),
        }
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal::Illegal(illegal)
    }
}
