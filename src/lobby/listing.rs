//! The list of rooms and of who is online. It goes out on a timer, with the rooms whose watchers
//! have changed, so that the work for one move does not grow with the number of people online.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use super::{
    context::Timer, games::Games, presence::Presence, scope::Scoped, tournaments::Tournaments,
};
use crate::{
    bus::Topic,
    protocol::{
        Activity, Event, LobbyView, Moment, OnlinePlayer, PlayerId, RoomGroup, RoomId,
        TournamentStatus,
    },
};

const MIN_INTERVAL: Duration = Duration::from_millis(100);
const MAX_INTERVAL: Duration = Duration::from_secs(5);
const INTERVAL_PER_CONNECTION: Duration = Duration::from_millis(1);
/// With no more connections than this, someone who enters or asks gets a list made just then.
const FEW_CONNECTIONS: usize = 100;
/// The lists go to every screen, so they stop somewhere. Rooms with a free seat come first.
const ROOMS_LISTED: usize = 5_000;
const PLAYERS_LISTED: usize = 10_000;

#[derive(Default)]
pub struct Listing {
    published: Arc<LobbyView>,
    not_before: Moment,
    watchers_changed: BTreeSet<RoomId>,
}

impl Listing {
    pub fn take_rooms_with_new_watchers(&mut self) -> BTreeSet<RoomId> {
        std::mem::take(&mut self.watchers_changed)
    }
}

impl Scoped<'_, Listing> {
    pub fn invalidate(&mut self) {
        self.cx.timers.start(Timer::Listing, self.state.not_before);
    }

    pub fn on_watchers_changed(&mut self, room: RoomId) {
        self.state.watchers_changed.insert(room);
        self.invalidate();
    }

    pub fn publish(&mut self, games: &Games, tournaments: &Tournaments) {
        let interval = INTERVAL_PER_CONNECTION * self.presence.connections().len() as u32;
        self.state.not_before = self.cx.now.moment + interval.clamp(MIN_INTERVAL, MAX_INTERVAL);
        self.state.published = Arc::new(self.build(games, tournaments));
        self.cx.publish(Topic::Lobby, Event::Lobby(self.state.published.clone()));
    }

    pub fn current(&self, games: &Games, tournaments: &Tournaments) -> Arc<LobbyView> {
        if self.presence.connections().len() <= FEW_CONNECTIONS {
            Arc::new(self.build(games, tournaments))
        } else {
            self.state.published.clone()
        }
    }

    fn build(&self, games: &Games, tournaments: &Tournaments) -> LobbyView {
        let live = games.rooms().filter(|room| {
            room.is_listed()
                && !room.policy.correspondence
                && (room.is_live() || !room.policy.paired)
        });
        let listed = live.chain(games.listed_challenges());
        let mut rooms: Vec<_> = listed.map(|room| (room.group(), room.serial, room)).collect();
        rooms.sort_unstable_by_key(|&(group, serial, _)| (group, serial));
        let exhibition = rooms.pop_if(|(group, ..)| *group == RoomGroup::Exhibition);
        let rooms = rooms
            .into_iter()
            .take(ROOMS_LISTED)
            .chain(exhibition)
            .map(|(.., room)| room.snapshot());
        let online = self.presence.online().take(PLAYERS_LISTED).filter_map(|id| {
            let account = self.accounts.account_or_guest(id)?;
            let (guest, activity) =
                (self.accounts.resume_code(id).is_some(), activity(self.presence, games, id));
            Some(OnlinePlayer { id, name: account.name.clone(), bot: account.bot, guest, activity })
        });
        let players: Vec<_> = online.collect();
        let bots = players.iter().filter(|it| it.bot && !games.is_busy(it.id)).cloned().collect();
        let tournament =
            tournaments.listed().next().filter(|it| it.status != TournamentStatus::Over);
        LobbyView {
            rooms: rooms.collect(),
            players,
            online: self.presence.online().len(),
            bots,
            tournament,
        }
    }
}

pub fn activity(presence: &Presence, games: &Games, player: PlayerId) -> Activity {
    let visited = presence.connections_of(player).find_map(|connection| connection.room);
    match (games.table(player), visited) {
        _ if games.is_playing(player) => Activity::Playing,
        (_, Some(room)) if games.practice(player).is_some_and(|it| it.id == room) => {
            Activity::Practising
        }
        (Some(table), _) if table.free_seat().is_some() => Activity::Waiting,
        (Some(_), _) => Activity::AtTable,
        (None, Some(room)) if games.room(room).is_some_and(|it| it.seat_of(player).is_some()) => {
            Activity::AtTable
        }
        (None, Some(_)) => Activity::Watching,
        (None, None) => Activity::Lobby,
    }
}
