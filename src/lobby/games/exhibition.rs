//! Always something to watch: the best live game, or else the computer against itself.

use std::sync::Arc;

use gomoku_engine::Level;
use gomoku_rules::Seat;

use super::{Games, policy::RoomPolicy, room::Room, seating::computer};
use crate::{
    lobby::{context::Connection, scope::Scoped},
    protocol::{Code, Opponent, Refusal, RoomId, RoomView, Settings},
};

/// Close enough for either to win.
const LEVELS: [Level; 2] = [Level::new(5).unwrap(), Level::new(6).unwrap()];

impl Games {
    pub fn exhibition(&self) -> Option<RoomId> {
        self.exhibition
    }
}

impl Scoped<'_, Games> {
    pub fn open_exhibition(&mut self) {
        let settings = Settings { opponent: Opponent::Computer(LEVELS[1]), ..Settings::default() };
        let view = RoomView::empty(
            self.state.rooms.unused_id(&mut self.cx.rng),
            None,
            settings,
            Seat::First,
        );
        let id = self.insert(Arc::new(view), RoomPolicy::EXHIBITION, None);
        for (seat, level) in Seat::ALL.into_iter().zip(LEVELS) {
            self.update(id, |room, _| room.sit(seat, computer(level)));
        }
        self.state.exhibition = Some(id);
        self.start_game(id);
    }

    pub fn watch_best(&mut self, caller: Connection) -> Result<Code, Refusal> {
        let interest = |room: &&Room| {
            let ratings =
                room.game.iter().flat_map(|game| Seat::ALL.map(|seat| game.players[seat].rating));
            let strength: i32 = ratings.flatten().map(|rating| rating.value).sum();
            (!room.policy.autoplay, !room.has_bot(), strength, room.watcher_count, room.serial)
        };
        let featured = self.state.rooms().filter(|room| room.policy.featured && room.is_listed());
        let best =
            featured.filter(|room| room.is_live() || room.policy.autoplay).max_by_key(interest);
        self.watch(caller, best.ok_or(Refusal::NoSuchRoom)?.id.0)
    }
}
