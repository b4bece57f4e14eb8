use serde::{Deserialize, Serialize};
use std::sync::Arc;

use super::RoomView;
use crate::protocol::{Name, PlayerId, TournamentSummary};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LobbyView {
    /// By group, then oldest first.
    pub rooms: Vec<Arc<RoomView>>,
    /// By name. A very large crowd is cut short.
    pub players: Vec<OnlinePlayer>,
    pub online: usize,
    /// The bots that are free for a challenge.
    pub bots: Vec<OnlinePlayer>,
    /// The first of the list, unless all have ended.
    pub tournament: Option<TournamentSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnlinePlayer {
    pub id: PlayerId,
    pub name: Name,
    pub bot: bool,
    pub guest: bool,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Activity {
    Lobby,
    Waiting,
    Playing,
    Practising,
    Watching,
    AtTable,
}
