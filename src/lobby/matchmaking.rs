//! Quick match: the nearest rating among the open rooms that match.

use std::{collections::BTreeMap, time::Duration};

use super::{
    context::{Connection, Timer},
    games::Games,
    scope::Scoped,
};
use crate::protocol::{ColorChoice, Moment, Opponent, PlayerId, Refusal, RoomId, Settings};

/// How far apart two ratings may be in a rated game: at once, and for each second that one has waited.
const FIRST_RANGE: f64 = 150.0;
const RANGE_A_SECOND: f64 = 15.0;
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Matchmaking {
    open: BTreeMap<RoomId, OpenRoom>,
}

struct OpenRoom {
    since: Moment,
    /// Its host asked for a quick match, and is still being paired.
    seeking: bool,
}

/// What a quick match makes of the settings that were asked for.
pub fn quick_match_settings(wanted: Settings) -> Result<Settings, Refusal> {
    wanted.clock.ok_or(Refusal::NeedsClock)?;
    Ok(Settings {
        color: ColorChoice::Random,
        opponent: Opponent::Person,
        private: false,
        ..wanted
    })
}

impl Scoped<'_, Matchmaking> {
    pub fn on_room_changed(&mut self, id: RoomId, games: &Games) {
        if games.room(id).is_some_and(|room| room.is_open() && room.start.is_empty()) {
            self.state
                .open
                .entry(id)
                .or_insert(OpenRoom { since: self.cx.now.moment, seeking: false });
        } else {
            self.state.open.remove(&id);
        }
    }

    pub fn best_room(
        &self,
        games: &Games,
        player: PlayerId,
        wanted: &Settings,
        waiting_since: Moment,
    ) -> Option<RoomId> {
        let terms = |settings: &Settings| (settings.variant, settings.clock, settings.rated);
        let rating =
            |player| self.accounts.rating(player, wanted.rating_pool(), self.cx.now.date).rating;
        let own = rating(player);
        let candidates = self.state.open.iter().filter_map(|(&id, open)| {
            let room = games.room(id).filter(|room| terms(&room.settings) == terms(wanted))?;
            let host = room.person(room.host).filter(|&host| host != player)?;
            // Someone who wants a bot challenges one.
            if self.accounts.is_bot(host) != self.accounts.is_bot(player)
                || self.accounts.either_ignores(host, player)
            {
                return None;
            }
            let (gap, waited) = (
                (rating(host) - own).abs(),
                self.cx.now.moment.since(open.since.min(waiting_since)),
            );
            (!wanted.rated || gap <= FIRST_RANGE + RANGE_A_SECOND * waited.as_secs_f64())
                .then(|| (!room.host_is_ready(self.presence, self.cx), gap as u32, room.serial, id))
        });
        candidates.min().map(|(.., id)| id)
    }

    /// For a player who has opened a room for want of a match. Only a rating can keep two matching
    /// rooms apart, so only a rated one is tried again.
    pub fn keep_seeking(&mut self, games: &Games, player: PlayerId) {
        let table = games.seats(player).find(|room| room.is_open() && room.settings.rated);
        if let Some(open) = table.and_then(|room| self.state.open.get_mut(&room.id)) {
            open.seeking = true;
            self.cx.timers.start(Timer::Matchmaking, self.cx.now.moment + RETRY_INTERVAL);
        }
    }

    /// Returns the rooms to try again now, and sets the timer for the next try.
    pub fn on_timer(&mut self) -> Vec<RoomId> {
        let seeking: Vec<_> =
            self.state.open.iter().filter(|(_, open)| open.seeking).map(|(&id, _)| id).collect();
        if !seeking.is_empty() {
            self.cx.timers.start(Timer::Matchmaking, self.cx.now.moment + RETRY_INTERVAL);
        }
        seeking
    }

    /// A room for this one's host to join. Only a host who is at their own board is moved.
    pub fn match_for_host(&self, games: &Games, id: RoomId) -> Option<(Connection, RoomId)> {
        let (room, open) = (games.room(id)?, self.state.open.get(&id)?);
        let host =
            self.presence.connections_of(room.person(room.host)?).find(|it| it.room == Some(id))?;
        Some((host, self.best_room(games, host.player, &room.settings, open.since)?))
    }
}
