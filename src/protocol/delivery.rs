use super::{ConnectionId, Event, RoomId, Speech};

/// Where a connection is, and so what it hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Lobby,
    Room(RoomId),
}

#[derive(Debug)]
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
    /// Something said, or a reply: nothing that shows a game.
    pub fn is_talk(&self) -> bool {
        match self {
            Delivery::Publish(_, Event::Chat(line)) => matches!(line.speech, Speech::Said { .. }),
            other => matches!(other, Delivery::To(_, Event::Reply(_)) | Delivery::Aside(..)),
        }
    }
}
