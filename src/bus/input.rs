use std::sync::Arc;

use gomoku_rules::Game;

use crate::{
    key_lists::KeyLists,
    protocol::{
        AnalysisResult, ChatText, Command, ConnectionId, EngineMove, GameId, Pairing, Refusal,
        Reply, RequestId, Review, Revision, RoomId, StudyId, Tournament, Visitor,
    },
    study::Study,
};

/// A finished game, with its review if one has been made.
#[derive(Clone, Debug)]
pub struct StoredReview {
    pub id: GameId,
    pub game: Game,
    pub review: Option<Arc<Review>>,
}

/// A request that is judged once the archive has read what it needs.
#[derive(Clone, Debug)]
pub struct Deferred {
    pub connection: ConnectionId,
    pub request: RequestId,
    pub command: Command,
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
    /// Games over days, as their rows hold them, and the request that has waited for them.
    GamesLoaded(Vec<(RoomId, String)>, Option<Box<Deferred>>),
    /// The latest private messages from the player whom this request reports.
    MessagesLoaded(Vec<ChatText>, Box<Deferred>),
    /// A tournament that ended a while ago, if there is one with that id.
    TournamentLoaded(Option<Box<Tournament>>, Box<Deferred>),
    /// With the size that its row gives.
    StudyLoaded(StudyId, Result<Box<(Study, usize)>, Refusal>),
    /// The next round of this tournament as it then stood, unless no pairing is legal.
    Paired(Arc<Tournament>, Option<Vec<Pairing>>),
    Disconnect(ConnectionId),
    /// The connection's gateway has fallen silent (`false`), or answers again.
    Reachable(ConnectionId, bool),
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
