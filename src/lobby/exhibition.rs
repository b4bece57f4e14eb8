//! Always something to watch: the best live game, or else the computer against itself.

use std::{sync::Arc, time::Duration};

use gomoku_engine::Level;
use gomoku_rules::Seat;

use super::{names, presence::Connection, room::Room, state::Lobby};
use crate::protocol::{Opponent, Participant, Refusal, Reply, RoomId, RoomView, Settings, Who};

/// Close enough for either to win.
const LEVELS: [Level; 2] = [Level::new(5).unwrap(), Level::new(6).unwrap()];
pub const TIME_A_MOVE: Duration = Duration::from_millis(2500);
pub const TIME_BETWEEN_GAMES: Duration = Duration::from_secs(10);

pub fn computer(level: Level) -> Participant {
    Participant {
        who: Who::Computer(level),
        name: names::computer(level),
        bot: false,
        rating: None,
    }
}

impl Lobby {
    pub(super) fn open_exhibition(&mut self) {
        let settings = Settings { opponent: Opponent::Computer(LEVELS[1]), ..Settings::default() };
        let id = self.unused_room_id();
        let mut room =
            Room::open(Arc::new(RoomView::empty(id, None, settings, Seat::First)), 0, None);
        Seat::ALL.into_iter().zip(LEVELS).for_each(|(seat, level)| room.sit(seat, computer(level)));
        self.rooms.insert(id, room);
        self.start_game(id);
    }

    /// A pause is over: between two moves, or two games of the exhibition.
    pub(super) fn go_on(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        room.held_until = None;
        if room.is_exhibition() && !room.is_live() {
            room.exchange_seats();
            return self.start_game(id);
        }
        self.refresh(id);
    }

    pub(super) fn watch_best(&mut self, caller: Connection) -> Reply {
        let interest = |room: &&Room| {
            let players =
                room.game.iter().flat_map(|game| Seat::ALL.map(|seat| game.players[seat].rating));
            let strength: i32 = players.flatten().map(|rating| rating.value).sum();
            (
                room.settings.between_people(),
                !room.has_bot(),
                strength,
                room.watcher_count,
                room.serial,
            )
        };
        // A person against the computer may sit still for days, which is nothing to watch.
        let worthy = |room: &&Room| {
            room.is_exhibition()
                || room.is_live() && room.is_listed() && room.settings.between_people()
        };
        let best =
            self.rooms.values().filter(worthy).max_by_key(interest).ok_or(Refusal::NoSuchRoom)?;
        self.watch(caller, best.id.0)
    }
}
