//! Quick match: the nearest rating among the open rooms that match.

use std::{collections::BTreeMap, time::Duration};

use super::{presence::Connection, room::Room, state::Lobby};
use crate::protocol::{ColorChoice, Moment, Opponent, PlayerId, Refusal, Reply, RoomId, Settings};

/// How far apart two ratings may be in a rated game: at once, and for each second that one has waited.
const FIRST_REACH: f64 = 150.0;
const REACH_A_SECOND: f64 = 15.0;
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// The open rooms, and those among them whose hosts are still being paired.
#[derive(Default)]
pub struct Pairing {
    open: BTreeMap<RoomId, Opening>,
    retry: Option<Moment>,
}

struct Opening {
    since: Moment,
    seeking: bool,
}

impl Pairing {
    pub fn note(&mut self, id: RoomId, is_open: bool, now: Moment) {
        if is_open {
            self.open.entry(id).or_insert(Opening { since: now, seeking: false });
        } else {
            self.open.remove(&id);
        }
    }

    pub fn due(&self) -> Option<Moment> {
        self.retry
    }
}

impl Lobby {
    pub(super) fn quick_match(&mut self, caller: Connection, settings: Settings) -> Reply {
        settings.clock.ok_or(Refusal::NeedsClock)?;
        let settings = Settings {
            color: ColorChoice::Random,
            opponent: Opponent::Person,
            private: false,
            ..settings
        };
        self.ensure_may_play(caller, &settings)?;
        if let Some(room) = self.best_room(caller.player, &settings, self.now.moment) {
            return self.join(caller, room.0);
        }
        let opened = self.create(caller, None, settings)?;
        // Only a rating can keep two matching rooms apart.
        if settings.rated
            && let Some(opening) =
                self.presence[caller.player].table.and_then(|id| self.pairing.open.get_mut(&id))
        {
            opening.seeking = true;
            self.pairing.retry.get_or_insert(self.now.moment + RETRY_INTERVAL);
        }
        Ok(opened)
    }

    fn best_room(
        &self,
        player: PlayerId,
        wanted: &Settings,
        waiting_since: Moment,
    ) -> Option<RoomId> {
        let terms = |settings: &Settings| (settings.variant, settings.clock, settings.rated);
        let own = self.rating(player, wanted).rating;
        let candidate = |room: &Room, since: Moment| {
            let host = room
                .person(room.host)
                .filter(|&host| host != player && terms(&room.settings) == terms(wanted))?;
            // Someone who wants a bot challenges one.
            if self.is_bot(host) != self.is_bot(player) || self.keep_apart(host, player) {
                return None;
            }
            let gap = (self.rating(host, wanted).rating - own).abs();
            let reach = FIRST_REACH
                + REACH_A_SECOND * self.now.moment.since(since.min(waiting_since)).as_secs_f64();
            (!wanted.rated || gap <= reach)
                .then(|| (!self.host_is_there(room), gap as u32, room.serial, room.id))
        };
        let candidates = self
            .pairing
            .open
            .iter()
            .filter_map(|(id, opening)| candidate(&self.rooms[id], opening.since));
        candidates.min().map(|(.., id)| id)
    }

    /// Only someone who sits at their own board is moved; the other is asked if need be.
    pub(super) fn pair_if_due(&mut self) {
        if self.pairing.retry.take_if(|due| *due <= self.now.moment).is_none() {
            return;
        }
        let seekers = self.pairing.open.iter().filter(|(_, opening)| opening.seeking);
        for (id, since) in seekers.map(|(&id, opening)| (id, opening.since)).collect::<Vec<_>>() {
            let Some(room) = self.rooms.get(&id).filter(|room| room.is_open()) else { continue };
            let Some(host) = room.person(room.host) else { continue };
            let at_board =
                self.presence.connections_of(host).find(|connection| connection.room == Some(id));
            if let Some((connection, other)) =
                at_board.zip(self.best_room(host, &room.settings, since))
            {
                self.join(connection, other.0).ok();
            }
        }
        let someone_seeks = self.pairing.open.values().any(|opening| opening.seeking);
        self.pairing.retry = someone_seeks.then_some(self.now.moment + RETRY_INTERVAL);
    }
}
