use crate::{
    key_lists::KeyLists,
    protocol::{AnalysisResult, Command, ConnectionId, EngineMove, Revision, RoomId, Visitor},
};

/// Everything that can happen to the lobby.
#[derive(Clone, Debug)]
pub enum Input {
    Connect(ConnectionId, Visitor),
    Request(ConnectionId, Command),
    Disconnect(ConnectionId),
    /// A disconnection that is the server's fault, and must cost the player no time.
    GatewayLost(ConnectionId),
    /// The computer's answer to a revision; `None` if the engine failed.
    EngineMove(RoomId, Revision, Option<EngineMove>),
    /// An answer to the question that the lobby gave this number.
    Analyzed(ConnectionId, u64, Box<AnalysisResult>),
    /// Work is waiting, and there is no engine to do it.
    NoEngine,
    /// The operator has changed a list of keys.
    KeyLists(KeyLists),
    /// Only time has passed.
    Tick,
}
