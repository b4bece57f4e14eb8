//! Who may find a room, and by which code.

use super::{presence::Connection, room::Room, state::Lobby};
use crate::protocol::{Code, Event, Notice, PlayerId, Refusal, RoomId};

impl Room {
    /// Someone who came through the public list must not learn the secret.
    pub fn code_for(&self, player: PlayerId) -> Code {
        self.secret
            .filter(|_| !self.open_to_watchers || self.seat_of(player).is_some())
            .unwrap_or(self.id.0)
    }

    fn expects(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some()
            || self.invitation.as_ref().is_some_and(|invitation| invitation.player == player)
    }

    pub fn may_sit(&self, player: PlayerId, code: Code) -> bool {
        self.expects(player)
            || (self.invitation.is_none() && self.secret.is_none_or(|secret| secret == code))
    }
}

impl Lobby {
    /// To anyone without its secret, an unlisted room does not exist.
    pub(super) fn find_room(&self, player: PlayerId, code: Code) -> Result<&Room, Refusal> {
        let by_secret = self.private_rooms.get(&code).and_then(|id| self.rooms.get(id));
        let by_id = || {
            self.rooms.get(&RoomId(code)).filter(|room| room.is_listed() || room.expects(player))
        };
        by_secret.or_else(by_id).ok_or(Refusal::NoSuchRoom)
    }

    pub(super) fn open_to_watchers(
        &mut self,
        caller: Connection,
        open: bool,
    ) -> Result<(), Refusal> {
        let room = self.room_of(caller)?;
        if room.person(room.host) != Some(caller.player) {
            return Err(Refusal::NotHost);
        }
        if !room.settings.private || room.open_to_watchers == open {
            return Ok(());
        }
        (room.edit().open_to_watchers, room.saved) = (open, false);
        let watchers =
            room.audience.iter().filter(|(player, _)| !open && room.seat_of(**player).is_none());
        let (id, dismissed) = (
            room.id,
            watchers.flat_map(|(_, connections)| connections.clone()).collect::<Vec<_>>(),
        );
        for connection in dismissed {
            self.enter(connection, None);
            self.effects.send(connection, Event::Notice(Notice::ClosedToWatchers));
        }
        self.refresh(id);
        Ok(())
    }
}
