use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ConnectionId, Done, Event, LobbyView, RoomId, Speech};

/// Where a connection is, and so what it hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Lobby,
    Room(RoomId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Delivery {
    To(ConnectionId, Event),
    Publish(Topic, Event),
    /// To all but these.
    Aside(Topic, Event, Vec<ConnectionId>),
    /// To every connection, wherever it is.
    Everyone(Event),
    Tune(ConnectionId, Topic),
    Close(ConnectionId),
}

impl Delivery {
    pub fn connection_mut(&mut self) -> Option<&mut ConnectionId> {
        match self {
            Delivery::To(connection, _)
            | Delivery::Tune(connection, _)
            | Delivery::Close(connection) => Some(connection),
            Delivery::Publish(..) | Delivery::Aside(..) | Delivery::Everyone(_) => None,
        }
    }

    pub fn listing_mut(&mut self) -> Option<&mut Arc<LobbyView>> {
        match self {
            Delivery::To(_, Event::Lobby(listing) | Event::Reply(Ok(Done::Listing(listing))))
            | Delivery::Publish(_, Event::Lobby(listing)) => Some(listing),
            _ => None,
        }
    }

    /// Something said, or a reply: nothing that shows a game.
    pub fn is_talk(&self) -> bool {
        match self {
            Delivery::Publish(_, Event::Chat(line)) => matches!(line.speech, Speech::Said { .. }),
            other => matches!(other, Delivery::To(_, Event::Reply(_)) | Delivery::Aside(..)),
        }
    }
}
