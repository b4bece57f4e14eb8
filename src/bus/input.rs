use std::sync::Arc;

use gomoku_rules::Game;

use crate::{
    key_lists::KeyLists,
    protocol::{
        AnalysisResult, Command, ConnectionId, EngineMove, GameId, Refusal, Reply, RequestId,
        Review, Revision, RoomId, Visitor,
    },
};

/// A finished game, with its review if one has been made.
#[derive(Clone, Debug)]
pub struct StoredReview {
    pub id: GameId,
    pub game: Game,
    pub review: Option<Arc<Review>>,
}

/// Everything that can happen to the lobby.
#[derive(Clone, Debug)]
pub enum Input {
    Connect(ConnectionId, Visitor),
    Request(ConnectionId, RequestId, Command),
    /// The archive's answer to a query.
    QueryAnswered(ConnectionId, RequestId, Reply),
    /// The archive's answer to [`AnalysisRequest::StoredReview`](crate::protocol::AnalysisRequest::StoredReview).
    ReviewLoaded(ConnectionId, RequestId, Result<Box<StoredReview>, Refusal>),
    Disconnect(ConnectionId),
    /// A disconnection that is the server's fault, and must cost the player no time.
    GatewayLost(ConnectionId),
    /// The computer's answer to a revision; `None` if the engine failed.
    EngineMove(RoomId, Revision, Option<EngineMove>),
    /// One step of the analysis that this request asked for.
    Analyzed(ConnectionId, RequestId, Box<AnalysisResult>),
    /// Work is waiting, and there is no engine to do it.
    NoEngine,
    /// The operator has changed a list of keys.
    KeyLists(KeyLists),
    /// Only time has passed.
    Tick,
}
