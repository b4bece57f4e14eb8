//! What is saved of a room, and how a lobby starts again from it.

use gomoku_rules::BySeat;
use rand::rngs::StdRng;

use super::{
    Policy,
    room::Room,
    state::{Lobby, Now},
};
use crate::{
    protocol::{RoomId, StoredGame, SystemMessage},
    store::{Change, Finished, Saved, SavedRoom},
};

impl Lobby {
    /// Every game comes back with its clocks stopped and its players away.
    pub fn restore(policy: Policy, rng: StdRng, saved: Saved, now: Now) -> Lobby {
        let mut lobby = Lobby::new(policy, rng);
        lobby.now = now;
        (lobby.games_started, lobby.recent_wins) = (saved.games_started, saved.recent_wins);
        let moderation = &mut lobby.moderation;
        moderation.reports_made = saved.reports_made;
        (moderation.sanctions, moderation.reports, moderation.log) =
            (saved.sanctions, saved.reports.into(), saved.log.into());
        saved.accounts.into_iter().for_each(|account| lobby.accounts.insert(account));
        saved.rooms.into_iter().for_each(|room| lobby.reopen(room));
        if lobby.policy.exhibition {
            lobby.open_exhibition();
        }
        lobby
    }

    fn reopen(&mut self, SavedRoom { view, secret, answered, resume_codes }: SavedRoom) {
        self.rooms_opened += 1;
        let mut room = Room::open(view.clone(), self.rooms_opened, secret);
        (room.answered, room.saved) = (answered, true);
        for seat in gomoku_rules::Seat::ALL {
            let Some((player, seated)) = view.person(seat).zip(view.participant(seat)) else {
                continue;
            };
            self.presence.admit(player, seated.name.clone(), resume_codes[seat]);
            let present = &mut self.presence[player];
            *(if view.settings.between_people() {
                &mut present.table
            } else {
                &mut present.practice
            }) = Some(view.id);
            // Nobody knows when the server is back, so everyone gets the long grace at least.
            let grace =
                self.grace_for(&room, player).unwrap_or_default().max(self.policy.long_grace());
            room.mark_away(player, Some(self.now.moment + grace), self.now.moment);
        }
        self.private_rooms.extend(secret.map(|secret| (secret, view.id)));
        self.rooms.insert(view.id, room);
        self.tell_room(view.id, SystemMessage::Restarted);
        self.refresh(view.id);
    }

    pub(super) fn save_if_changed(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(&id).filter(|room| room.is_live() && !room.saved)
        else {
            return;
        };
        room.saved = true;
        let resume_codes = BySeat::from_fn(|seat| self.presence[room.person(seat)?].resume_code);
        let saved = SavedRoom {
            view: room.snapshot(),
            secret: room.secret,
            answered: room.answered.clone(),
            resume_codes,
        };
        self.effects.changes.push(Change::Room(Box::new(saved)));
        // From its first step a game stays on the disk.
        if !room.answered.is_empty() {
            let address = room.asked_from.take();
            self.charge_games(address, 1);
        }
    }

    /// Moves a game that has just ended to the history, with its ratings, in one transaction.
    pub(super) fn file_away(&mut self, id: RoomId) {
        self.effects.changes.push(Change::ForgetRoom(id));
        let room = self.rooms[&id].snapshot();
        let Some(view) = room.game.as_ref().filter(|game| game.counts()) else { return };
        let (ratings, rating_changes) = self.rate(view, &room.settings).unzip();
        if let Some(shown) = self.rooms.get_mut(&id).and_then(|room| room.edit().game.as_mut()) {
            shown.rating_changes = rating_changes;
        }
        let (game, players) = (view.game.clone(), view.players.clone());
        let game = StoredGame {
            id: view.id,
            ended: self.now.date,
            settings: room.settings,
            game,
            players,
            rating_changes,
            assisted: view.assisted,
        };
        self.effects.changes.push(Change::Finish(Box::new(Finished { game, ratings })));
    }
}
