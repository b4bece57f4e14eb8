use std::sync::Arc;

use super::RoomView;
use crate::protocol::{Name, PlayerId};

#[derive(Debug, Default)]
pub struct LobbyView {
    /// By group, then oldest first.
    pub rooms: Vec<Arc<RoomView>>,
    /// By name.
    pub players: Vec<OnlinePlayer>,
}

#[derive(Clone, Debug)]
pub struct OnlinePlayer {
    pub id: PlayerId,
    pub name: Name,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Activity {
    Lobby,
    Waiting,
    Playing,
    Practising,
    Watching,
    AtTable,
}
