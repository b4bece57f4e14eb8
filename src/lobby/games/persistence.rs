//! What is saved of a room, and how it is opened again after a restart.

use gomoku_rules::{BySeat, Seat};

use super::{Games, policy::RoomPolicy, room::Room};
use crate::{
    lobby::{
        accounts::Accounts,
        context::{Context, LobbyEvent},
        scope::Scoped,
    },
    protocol::{GameView, RoomView, StoredGame, SystemMessage},
    store::{Change, Finished, Glicko, SavedRoom},
};

/// All else that is saved changes only together with one of these.
fn saved_part(room: &RoomView) -> impl PartialEq {
    (
        room.rev,
        room.open_to_watchers,
        room.game.as_ref().map(|game| (game.assisted, game.timing.clock, &game.players)),
    )
}

pub fn save_if_changed(room: &mut Room, before: &RoomView, cx: &mut Context, accounts: &Accounts) {
    if !room.policy.stored
        || room.policy.correspondence
        || !room.is_live()
        || saved_part(room) == saved_part(before)
    {
        return;
    }
    cx.store(Change::Room(Box::new(SavedRoom {
        view: room.snapshot(),
        secret: room.secret,
        answered: room.answered.clone(),
        resume_codes: BySeat::from_fn(|seat| accounts.resume_code(room.person(seat)?)),
    })));
    // From its first step a game stays on the disk.
    if room.answered.len() > room.start.len() {
        cx.charge_games(room.charged_to.take(), 1);
    }
}

/// Moves a game that has just ended to the history, with its ratings, in one transaction. Returns
/// those ratings.
pub fn archive_game(
    room: &mut Room,
    cx: &mut Context,
    accounts: &Accounts,
) -> Option<BySeat<Glicko>> {
    if !room.policy.stored {
        return None;
    }
    cx.store(Change::ForgetRoom(room.id));
    // A game from a position is stored even if it ends before a move.
    if room.game.as_ref().is_some_and(GameView::counts) {
        cx.charge_games(room.charged_to.take(), 1);
    }
    let settings = room.settings;
    let view = room.edit().game.as_mut().filter(|game| game.counts())?;
    let (ratings, rating_changes) = settings
        .rated
        .then(|| accounts.rate(view, settings.rating_pool(), cx.now.date))
        .flatten()
        .unzip();
    view.rating_changes = rating_changes;
    let game = StoredGame {
        id: view.id,
        ended: cx.now.date,
        settings,
        game: view.game.clone(),
        players: view.players.clone(),
        rating_changes,
        assisted: view.assisted,
    };
    cx.store(Change::Finish(Box::new(Finished { game, ratings })));
    ratings
}

impl Scoped<'_, Games> {
    /// Every game comes back with its clocks stopped and its players away.
    pub fn restore(&mut self, rooms: Vec<SavedRoom>, games_started: u64) {
        self.state.games_started = games_started;
        for SavedRoom { view, secret, answered, .. } in rooms {
            let id = self.insert(view.clone(), RoomPolicy::of_room(&view), secret);
            self.cx.emit(LobbyEvent::Message(Some(id), SystemMessage::Restarted));
            self.update(id, |room, _| room.answered = answered);
            for player in Seat::ALL.into_iter().filter_map(|seat| view.person(seat)) {
                // Nobody knows when the server is back, so everyone gets the long grace at least.
                let grace =
                    self.grace(id, player).unwrap_or_default().max(self.cx.config.long_grace());
                self.update(id, |room, cx| room.mark_away(player, Some(cx.now.moment + grace)));
            }
        }
    }
}
