//! From a room to its stored form, after each change.

use gomoku_rules::{BySeat, Seat};

use super::Correspondence;
use crate::{
    lobby::{
        context::{Context, LobbyEvent},
        games::Room,
        presence::Presence,
    },
    protocol::{Mail, RoomId},
    store::{Change, CorrespondenceGame, Play},
};

fn stored_form(room: &Room, cx: &Context) -> Option<CorrespondenceGame> {
    let play = room.game.as_ref().map(|view| Play {
        game: view.game.clone(),
        answered: room.answered.clone(),
        under_way: view.timing.under_way,
        ratings: BySeat::from_fn(|seat| view.players[seat].rating),
        offer: room.offer,
    });
    Some(CorrespondenceGame {
        id: room.id,
        name: room.name.clone(),
        settings: room.settings,
        start: room.start.clone(),
        pairing: room.pairing,
        host: room.host,
        seats: BySeat::from_fn(|seat| room.person(seat)),
        invited: room.invitation.as_ref().map(|it| it.player),
        rev: room.rev,
        deadline: cx.calendar.running_time(room.deadline()?),
        play,
        notes: room.notes.clone(),
        chat: room.chat.clone(),
    })
}

fn mail_results(room: &Room, cx: &mut Context, presence: &Presence) {
    let Some(view) = &room.game else { return };
    for seat in Seat::ALL {
        let Some(to) = room.person(seat) else { continue };
        let mail = match view.game.outcome().filter(|_| view.counts()) {
            Some(outcome) => {
                let won = outcome.winner.map(|color| view.game.seat_of(color) == seat);
                Mail::Result { game: view.id.0, won, reason: outcome.reason }
            }
            None => Mail::Lapsed(room.id.0),
        };
        cx.emit(LobbyEvent::Mail {
            to,
            other: room.person(!seat),
            mail,
            seen: presence.is_in(room.id, to),
        });
    }
}

impl Correspondence {
    pub fn on_change(&mut self, room: &Room, ended: bool, cx: &mut Context, presence: &Presence) {
        self.loaded.insert(room.id, cx.now.moment);
        if ended {
            mail_results(room, cx, presence);
            self.forget(room.id, cx);
        } else if let Some(game) = stored_form(room, cx) {
            self.index.set(cx, room.id, game.summary());
            cx.store(Change::Correspondence(Box::new(game)));
            cx.store_running_time();
        }
    }

    pub(super) fn forget(&mut self, id: RoomId, cx: &mut Context) {
        if self.index.get(id).is_some() {
            self.index.set(cx, id, None);
            cx.store(Change::ForgetCorrespondence(id));
        }
    }
}
