//! The games of tournaments, which begin without anyone's asking.

use std::sync::Arc;

use gomoku_rules::{BySeat, Seat};

use super::{Games, policy::RoomPolicy};
use crate::{
    lobby::{
        context::{LobbyEvent, PairedGame},
        scope::Scoped,
    },
    protocol::{Code, Mail, PairingId, PlayerId, RoomId, RoomView, SecretKind, Settings},
};

impl Games {
    /// Whether a tournament can seat the player now. They need not be online.
    pub fn can_seat(&self, player: PlayerId, settings: &Settings) -> bool {
        settings.is_correspondence() || !self.is_busy(player)
    }

    /// By its id or its secret.
    pub fn room_with_code(&self, code: Code) -> Option<&super::Room> {
        self.rooms.with_code(code)
    }
}

impl Scoped<'_, Games> {
    /// Returns the room's code, unless a player is busy or the server has no room to spare.
    pub fn open_paired(
        &mut self,
        PairedGame { pairing, name, settings, players }: PairedGame,
    ) -> Option<Code> {
        let both = [players.first, players.second];
        both.iter().all(|&it| self.state.can_seat(it, &settings)).then_some(())?;
        let seated = BySeat {
            first: self.participant(players.first).ok()?,
            second: self.participant(players.second).ok()?,
        };
        let view = |id| RoomView {
            pairing: Some(pairing),
            ..RoomView::empty(id, name, settings, Seat::First)
        };
        let id = if settings.is_correspondence() {
            self.state.has_space_for_correspondence().then_some(())?;
            self.insert_correspondence(view, settings)
        } else {
            self.make_space().ok()?;
            both.into_iter()
                .for_each(|player| self.give_up_seats(player, RoomPolicy::of(&settings)));
            let view = Arc::new(view(self.state.rooms.unused_id(&mut self.cx.rng)));
            let secret = settings.private.then(|| Code::secret(SecretKind::Room, &mut self.cx.rng));
            self.insert(view.clone(), RoomPolicy::of_room(&view), secret)
        };
        self.update(id, |room, _| {
            Seat::ALL.into_iter().for_each(|seat| room.sit(seat, seated[seat].clone()))
        });
        self.start_game(id);
        for (seat, player) in Seat::ALL.into_iter().zip(both) {
            if settings.is_correspondence() {
                self.cx.emit(LobbyEvent::Mail {
                    to: player,
                    other: Some(players[!seat]),
                    mail: Mail::Paired(id.0),
                    seen: false,
                });
            } else if !self.presence.is_online(player) {
                self.update(id, |room, cx| {
                    room.mark_away(player, Some(cx.now.moment + cx.config.grace))
                });
            }
        }
        self.state.room(id).map(|room| room.secret.unwrap_or(id.0))
    }

    /// For a game whose result the organiser has decided. A live room's code may since have gone to another.
    pub fn cancel_paired(&mut self, code: Code, pairing: PairingId) {
        match self.state.rooms.with_code(code).map(|room| (room.id, room.pairing == Some(pairing)))
        {
            Some((id, true)) => self.update(id, |room, cx| _ = room.cancel_game(cx.now.moment)),
            Some(_) => {}
            None => self.discard_correspondence(RoomId(code)),
        }
    }
}
