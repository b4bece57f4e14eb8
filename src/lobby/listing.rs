//! The room list, the online list and watcher counts. They go out on a coalescing tick, so that
//! the work for one move does not grow with the number of people online.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use super::{presence::Player, state::Lobby};
use crate::{
    bus::Topic,
    protocol::{Activity, Event, LobbyView, Moment, OnlinePlayer, PlayerId, RoomId},
};

const MIN_INTERVAL: Duration = Duration::from_millis(100);
const MAX_INTERVAL: Duration = Duration::from_secs(5);
const INTERVAL_PER_CONNECTION: Duration = Duration::from_millis(1);
/// With no more connections than this, someone who enters or asks gets a list made just then.
const FEW_CONNECTIONS: usize = 100;
const WATCHERS_NAMED: usize = 8;
/// The lists go to every screen, so they stop somewhere. Rooms with a free seat come first.
const ROOMS_LISTED: usize = 5_000;
const PLAYERS_LISTED: usize = 10_000;

#[derive(Default)]
pub struct Listing {
    published: Arc<LobbyView>,
    outdated: bool,
    not_before: Moment,
    audiences_changed: BTreeSet<RoomId>,
}

impl Listing {
    pub fn outdate(&mut self) {
        self.outdated = true;
    }

    pub fn due(&self) -> Option<Moment> {
        self.outdated.then_some(self.not_before)
    }
}

impl Lobby {
    pub(super) fn publish_listing_if_due(&mut self) {
        if self.listing.due().is_none_or(|due| due > self.now.moment) {
            return;
        }
        for id in std::mem::take(&mut self.listing.audiences_changed) {
            if let Some(room) = self.rooms.get(&id) {
                self.effects.publish(Topic::Room(id), Event::Room(room.snapshot()));
            }
        }
        let interval = INTERVAL_PER_CONNECTION * self.presence.connection_count() as u32;
        self.listing.not_before = self.now.moment + interval.clamp(MIN_INTERVAL, MAX_INTERVAL);
        self.listing.outdated = false;
        self.listing.published = Arc::new(self.list());
        self.effects.publish(Topic::Lobby, Event::Lobby(self.listing.published.clone()));
    }

    pub(super) fn fresh_listing(&self) -> Arc<LobbyView> {
        if self.presence.connection_count() <= FEW_CONNECTIONS {
            Arc::new(self.list())
        } else {
            self.listing.published.clone()
        }
    }

    pub(super) fn audience_changed(&mut self, id: RoomId) {
        if self.count_watchers(id) {
            self.listing.audiences_changed.insert(id);
            self.listing.outdate();
        }
    }

    /// Says whether the room's watchers have changed.
    pub(super) fn count_watchers(&mut self, id: RoomId) -> bool {
        let Some(room) = self.rooms.get_mut(&id) else { return false };
        let count = room.audience.len()
            - room.people().filter(|player| room.audience.contains_key(player)).count();
        let watching = room.audience.keys().filter(|&&player| room.seat_of(player).is_none());
        let mut names: Vec<_> = watching
            .take(WATCHERS_NAMED)
            .map(|&player| self.presence[player].name.clone())
            .collect();
        names.sort_by(|one, other| one.as_str().cmp(other.as_str()));
        let changed = (count, &names) != (room.watcher_count, &room.watchers);
        if changed {
            let view = room.edit();
            (view.watcher_count, view.watchers) = (count, names);
        }
        changed
    }

    fn list(&self) -> LobbyView {
        let listed = self.rooms.values().filter(|room| room.is_listed());
        let mut rooms: Vec<_> = listed.map(|room| (room.group(), room.serial, room)).collect();
        rooms.sort_unstable_by_key(|&(group, serial, _)| (group, serial));
        let exhibition = rooms.pop_if(|(.., room)| room.is_exhibition());
        let rooms = rooms
            .into_iter()
            .take(ROOMS_LISTED)
            .chain(exhibition)
            .map(|(.., room)| room.snapshot());
        let online = self.presence.online().take(PLAYERS_LISTED).map(|(id, player)| OnlinePlayer {
            id,
            name: player.name.clone(),
            bot: self.is_bot(id),
            guest: player.resume_code.is_some(),
            activity: self.activity(id, player),
        });
        let players: Vec<_> = online.collect();
        let bots = players
            .iter()
            .filter(|player| player.bot && player.activity != Activity::Playing)
            .cloned()
            .collect();
        LobbyView { rooms: rooms.collect(), players, online: self.presence.online_count(), bots }
    }

    fn activity(&self, id: PlayerId, player: &Player) -> Activity {
        let mut visited = self.presence.connections_of(id).filter_map(|connection| connection.room);
        match (player.table.map(|table| &self.rooms[&table]), visited.next()) {
            (Some(table), _) if table.is_live() => Activity::Playing,
            (_, Some(room)) if player.practice == Some(room) => Activity::Practising,
            (Some(table), _) if table.free_seat().is_some() => Activity::Waiting,
            (Some(_), _) => Activity::AtTable,
            (None, Some(_)) => Activity::Watching,
            (None, None) => Activity::Lobby,
        }
    }
}
