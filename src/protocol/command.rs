use std::{sync::Arc, time::Duration};

use gomoku_rules::{Action, Move};
use serde::{Deserialize, Serialize};

use super::{
    Achievement, Address, AdminCommand, AnalysisRequest, ChatText, Code, KeyId, Name, NotesCommand,
    OfferKind, PlayerView, Preferences, Query, Refusal, Revision, RoomId, RoomName, Settings,
    StudyCommand, StudyId, TournamentCommand, TournamentTerms, Upload,
};

/// What a player asks of the lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Create {
        name: Option<RoomName>,
        settings: Settings,
        /// The moves that stand on the board as each game begins.
        start: Vec<Move>,
    },
    Join(Code),
    Watch(Code),
    /// Sits down if a seat is free, and otherwise watches.
    Enter(Code),
    /// Opens a room with a seat kept for someone.
    Challenge {
        opponent: Name,
        settings: Settings,
        start: Vec<Move>,
    },
    /// With a reason for the challenger.
    DeclineChallenge(RoomId, Option<ChatText>),
    /// Takes a matching open room, or opens one.
    QuickMatch(Settings),
    /// Goes to the lobby, keeping a waiting seat or a game against the computer.
    StepOut,
    /// A waiting host's answer to an opponent's arrival.
    Ready(bool),
    /// A key was pressed: the player is at the keyboard.
    Active,
    /// For a room in which the player sits, or which this connection watches.
    InRoom(Code, RoomCommand),
    /// In such a room, or else in the lobby.
    Chat(Option<Code>, ChatText),
    Rename(Name),
    /// Kept only for an account.
    SetPreferences(Preferences),
    /// Asks for a code with which another key can join this account.
    CreateLinkCode,
    /// Moves this connection's key to the account that gave the code.
    Link(Code),
    RemoveKey(KeyId),
    /// Becomes the guest whose code it is.
    Resume(Code),
    /// Says whether this account is a program's, and how many live games it can play at once.
    DeclareBot {
        bot: bool,
        games: u8,
    },
    /// Replaces this connection's analysis. The reply says whether it has begun, and its results
    /// come as [`Event::Analysis`](super::Event::Analysis).
    Analyze(Option<Box<AnalysisRequest>>),
    WatchBest,
    Record(Achievement),
    List,
    /// Lists the caller's games.
    Playing,
    /// Shows a room once, without going there.
    Peek(Code),
    /// Begins one of so many days. Zero ends it.
    Holiday(u8),
    Follow(Name, bool),
    /// Takes messages and challenges only from friends, or from anyone.
    FriendsOnly(bool),
    Message(Name, ChatText),
    /// With its entry list, if it has one.
    CreateTournament(Box<TournamentTerms>, Vec<Name>),
    Tournaments,
    InTournament(Code, TournamentCommand),
    UploadStudy(Box<Upload>),
    InStudy(Code, Box<StudyCommand>),
    /// Opens this room's finished game on a shared board. A player takes everyone there.
    ShareBoard(Code),
    /// Answered from the database, without delaying the lobby.
    Query(Query),
    /// Hides a player's chat and keeps them from one's games, or stops doing so.
    Ignore(Name, bool),
    Report(Name, ChatText),
    /// The account's own name confirms it.
    DeleteAccount(Name),
    Admin(Box<AdminCommand>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomCommand {
    Act {
        action: Action,
        rev: Option<Revision>,
        /// The connection's round trip, as the server has measured it. No client says it.
        lag: Duration,
    },
    Resign,
    Abort,
    /// Takes the game from an opponent who has stopped playing.
    Claim,
    /// Adds 15 seconds to the opponent's clock.
    GiveTime,
    /// Accepts instead, if the opponent has offered the same.
    Offer(OfferKind),
    Answer {
        kind: OfferKind,
        accept: bool,
    },
    /// Gives up the seat, resigning if need be.
    Leave,
    /// Lists a private room for watchers, or takes it off the list again.
    OpenToWatchers(bool),
    Notes(NotesCommand),
}

impl RoomCommand {
    pub fn act(action: Action, rev: Option<Revision>) -> RoomCommand {
        RoomCommand::Act { action, rev, lag: Duration::ZERO }
    }

    /// Addresses it to a front end's current room, if there is one.
    pub fn in_room(self, room: Option<Code>) -> Result<Command, Refusal> {
        Ok(Command::InRoom(room.ok_or(Refusal::NotInRoom)?, self))
    }
}

impl Command {
    pub fn visit_hall(code: Code) -> Command {
        Command::InTournament(code, TournamentCommand::Visit)
    }

    /// A room with no name, whose games begin on an empty board.
    pub fn create(settings: Settings) -> Command {
        Command::Create { name: None, settings, start: Vec::new() }
    }

    pub fn in_study(id: StudyId, command: StudyCommand) -> Command {
        Command::InStudy(id.0, Box::new(command))
    }

    /// The study that it needs in memory.
    pub fn study(&self) -> Option<StudyId> {
        match self {
            Command::InStudy(code, _) => StudyId::of(*code),
            Command::Query(Query::Explore(asked))
                if let super::Source::Study(id) = asked.source =>
            {
                Some(id)
            }
            _ => None,
        }
    }

    /// Whether its answer is right even if nothing can be stored.
    pub fn only_reads(&self) -> bool {
        matches!(self, Command::Analyze(_) | Command::Playing)
            || matches!(self, Command::Admin(command) if command.is_read_only())
    }
}

/// Who is at the other end of a new connection.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Visitor {
    pub key: Option<KeyId>,
    /// They offered a key, but could not log in with it.
    pub key_failed: bool,
    pub wanted_name: Option<Name>,
    pub kind: ConnectionKind,
    pub address: Option<Address>,
    /// The server is full, so they get in only as an admin or to go on with a game.
    pub overflow: bool,
    /// The code with which they are about to become a guest again.
    pub resume_code: Option<Code>,
    /// The connection is not new, but the lobby has forgotten it.
    pub reconnect: Option<Box<ReconnectState>>,
}

/// What a connection was last told.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReconnectState {
    pub player: Arc<PlayerView>,
    pub room: Option<Code>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConnectionKind {
    #[default]
    Screen,
    /// A stream of commands.
    Program,
    /// Is told who it is and who is here, and does not show as a visit. An unknown key gets an
    /// account only if `register` is set, so that a first look does not fix its name.
    OneShot { register: bool },
}

/// What the computer has decided on its turn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EngineMove {
    pub action: Action,
    /// Its answer to an offer, until it thinks again.
    pub takes_a_draw: bool,
    /// All that its clock is charged.
    pub took: Duration,
}
