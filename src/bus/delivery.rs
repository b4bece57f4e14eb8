use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::protocol::{ChatContent, ConnectionId, Event, LobbyView, Response, RoomId};

/// Where a connection is, and so which events it gets.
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
    PublishExcept(Topic, Event, Vec<ConnectionId>),
    /// To every connection, wherever it is.
    Broadcast(Event),
    Subscribe(ConnectionId, Topic),
    Close(ConnectionId),
}

impl Delivery {
    pub fn connection_mut(&mut self) -> Option<&mut ConnectionId> {
        match self {
            Delivery::To(connection, _)
            | Delivery::Subscribe(connection, _)
            | Delivery::Close(connection) => Some(connection),
            Delivery::Publish(..) | Delivery::PublishExcept(..) | Delivery::Broadcast(_) => None,
        }
    }

    pub fn listing_mut(&mut self) -> Option<&mut Arc<LobbyView>> {
        match self {
            Delivery::To(
                _,
                Event::Lobby(listing) | Event::Reply(_, Ok(Response::Listing(listing))),
            )
            | Delivery::Publish(_, Event::Lobby(listing)) => Some(listing),
            _ => None,
        }
    }

    /// Such a delivery shows no game, so it need not wait for a commit.
    pub fn is_chat_or_reply(&self) -> bool {
        match self {
            Delivery::Publish(_, Event::Chat(line)) => {
                matches!(line.content, ChatContent::Player { .. })
            }
            other => {
                matches!(other, Delivery::To(_, Event::Reply(..)) | Delivery::PublishExcept(..))
            }
        }
    }
}
