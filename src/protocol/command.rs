use gomoku_rules::Action;

use super::{ChatText, Code, ConnectionId, KeyId, Name, Revision, RoomId, RoomName, Settings};

/// What a player asks of the lobby. Those about a game apply to the connection's room.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Create {
        name: Option<RoomName>,
        settings: Settings,
    },
    Join(Code),
    Watch(Code),
    /// Takes a matching open room, or opens one.
    QuickMatch(Settings),
    /// Gives up the seat, resigning if need be.
    Leave,
    /// Goes to the lobby, keeping a waiting seat or a game against the computer.
    StepOut,
    /// A waiting host's answer to an opponent's arrival.
    Ready(bool),
    /// A key was pressed: the player is at the keyboard.
    Active,
    Act {
        action: Action,
        rev: Option<Revision>,
    },
    Resign,
    /// Offers a rematch, or accepts one.
    Rematch,
    Chat(ChatText),
}

/// Who is at the other end of a new connection.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub key: Option<KeyId>,
    pub wanted_name: Option<Name>,
}

/// Everything that can happen to the lobby.
#[derive(Clone, Debug)]
pub enum Input {
    Connect(ConnectionId, Visitor),
    Request(ConnectionId, Command),
    Disconnect(ConnectionId),
    /// The computer's answer to a revision.
    Thought(RoomId, Revision, Action),
    /// Only time has passed.
    Tick,
}
