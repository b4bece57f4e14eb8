use std::sync::Arc;

use gomoku_rules::BySeat;

use super::Connection;
use crate::{
    protocol::{
        ChatLine, Code, ConnectionId, DisconnectReason, Mail, Name, Notice, PairingId, PlayerId,
        RoomId, RoomName, RoomView, Settings, SystemMessage, TournamentId,
    },
    store::Glicko,
};

pub struct PairedGame {
    pub pairing: PairingId,
    pub name: Option<RoomName>,
    pub settings: Settings,
    pub players: BySeat<PlayerId>,
}

/// What one owner tells the others. These never leave the lobby.
pub enum LobbyEvent {
    /// Something that the player's own view shows may have changed.
    PlayerChanged(PlayerId),
    PlayerRenamed {
        player: PlayerId,
        old: Name,
        new: Name,
    },
    /// The player's finished games are to show this name, and not the one that they were played under.
    NameErased(PlayerId, Name),
    AccountDeleted(PlayerId, Name),
    AccountMerged {
        from: PlayerId,
        into: PlayerId,
    },
    Banned(PlayerId),
    /// A ban, or a change to a list of keys, may exclude someone who is here.
    AccessChanged,

    RoomOpened(RoomId),
    /// A game over days has been loaded, with what its players have said.
    ChatRestored(RoomId, Vec<ChatLine>),
    RoomChanged(RoomId),
    /// The player's connections that are in the room go on to `next`.
    PlayerLeft {
        room: RoomId,
        player: PlayerId,
        next: Option<RoomId>,
    },
    /// Likewise, and the watchers go to the lobby.
    RoomClosed {
        room: RoomId,
        last_player: Option<PlayerId>,
        next: Option<RoomId>,
    },
    GameStarted(RoomId),
    /// `view` is the room as the game ended: players may have left it since.
    GameEnded {
        view: Arc<RoomView>,
        announced: bool,
        ratings: Option<BySeat<Glicko>>,
    },
    /// The engine has affected this room's game in the player's favour.
    GameAssisted(RoomId),

    TournamentChanged(TournamentId),
    /// Its players are to be seated.
    Paired(Box<PairedGame>),
    /// It has been given a result, so the game in this room is to stop.
    PairingDecided(PairingId, Code),
    /// Takes a connection to a hall or a study. Its player gives up any seat at a game that has ended.
    Visit(Connection, RoomId),
    /// The player gives up any seat at a game that has ended.
    ReleaseSeats(PlayerId),

    /// For a room's chat, or the lobby's.
    Message(Option<RoomId>, SystemMessage),
    /// For an inbox. `other` is the opponent, and mail that is `seen` does not count as unread.
    Mail {
        to: PlayerId,
        other: Option<PlayerId>,
        mail: Mail,
        seen: bool,
    },
    /// For all of a player's connections.
    Notify(PlayerId, Notice),
    /// Takes a connection to a room, or to the lobby.
    MoveConnection(ConnectionId, Option<RoomId>),
    /// Takes a connection to the lobby, and tells it why.
    Evict(ConnectionId, Notice),
    Disconnect(ConnectionId, DisconnectReason),
}
