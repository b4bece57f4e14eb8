//! The open rooms. Only this file can change one, so no change can go unsaved, unpublished or
//! without its timer.

use std::{collections::BTreeMap, sync::Arc};

use foldhash::HashMap;
use gomoku_rules::Seat;
use rand::Rng;

use super::{Games, correspondence, persistence, policy::RoomPolicy, room::Room};
use crate::{
    bus::Topic,
    lobby::{
        context::{Context, LobbyEvent, Timer},
        scope::Scoped,
    },
    protocol::{Code, Event, PlayerId, Refusal, RoomId, RoomView},
};

const ROOM_ID_LENGTH: usize = 4;
const WATCHERS_NAMED: usize = 8;

#[derive(Default)]
pub struct Rooms {
    by_id: BTreeMap<RoomId, Room>,
    by_secret: HashMap<Code, RoomId>,
    /// The rooms in which each player sits or has a seat kept, exclusive ones first, then oldest first.
    by_player: HashMap<PlayerId, Vec<RoomId>>,
    opened: u64,
}

/// Those who are seated, and whoever is invited. Games over days have an index of their own.
fn members(room: &RoomView) -> impl Iterator<Item = PlayerId> + Clone + use<> {
    let indexed = !room.settings.is_correspondence();
    let invited = room.invitation.as_ref().map(|invitation| invitation.player);
    [room.person(Seat::First), room.person(Seat::Second), invited]
        .into_iter()
        .flatten()
        .filter(move |_| indexed)
}

impl Rooms {
    pub fn get(&self, id: RoomId) -> Option<&Room> {
        self.by_id.get(&id)
    }

    /// By its id or its secret.
    pub fn with_code(&self, code: Code) -> Option<&Room> {
        self.get(self.by_secret.get(&code).copied().unwrap_or(RoomId(code)))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Room> {
        self.by_id.values()
    }

    fn of_player(&self, player: PlayerId) -> impl Iterator<Item = &Room> {
        self.by_player.get(&player).into_iter().flatten().filter_map(|&id| self.get(id))
    }

    pub fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = &Room> {
        self.of_player(player).filter(move |room| room.seat_of(player).is_some())
    }

    pub fn invitations_to(&self, player: PlayerId) -> impl Iterator<Item = &Room> {
        self.of_player(player).filter(move |room| room.seat_of(player).is_none())
    }

    pub fn unused_id(&self, rng: &mut impl Rng) -> RoomId {
        loop {
            let id = RoomId(Code::random(ROOM_ID_LENGTH, rng));
            if !self.by_id.contains_key(&id) {
                return id;
            }
        }
    }

    /// Brings `by_player` up to date, and reports everyone whom the room concerns or concerned.
    fn reindex(&mut self, cx: &mut Context, id: RoomId, before: Option<&RoomView>) {
        let before = before.map(members).into_iter().flatten();
        let after = self.get(id).map(|room| members(room)).into_iter().flatten();
        for player in before.filter(|&player| after.clone().all(|it| it != player)) {
            let rooms = self.by_player.entry(player).or_default();
            rooms.retain(|&room| room != id);
            if rooms.is_empty() {
                self.by_player.remove(&player);
            }
            cx.emit(LobbyEvent::PlayerChanged(player));
        }
        for player in after {
            let rooms = self.by_player.entry(player).or_default();
            if !rooms.contains(&id) {
                rooms.push(id);
                rooms.sort_by_key(|id| {
                    self.by_id.get(id).map(|room| (!room.policy.exclusive, room.serial))
                });
            }
            cx.emit(LobbyEvent::PlayerChanged(player));
        }
    }

    #[cfg(test)]
    pub fn assert_indexes_match(&self) {
        use std::collections::BTreeSet;
        let indexed = self
            .by_player
            .iter()
            .flat_map(|(&player, rooms)| rooms.iter().map(move |&id| (player, id)));
        let actual = self.iter().flat_map(|room| members(room).map(|player| (player, room.id)));
        assert_eq!(indexed.collect::<BTreeSet<_>>(), actual.collect());
        assert!(self.by_player.values().all(|rooms| !rooms.is_empty()));
        assert_eq!(self.by_secret.len(), self.iter().filter(|room| room.settings.private).count());
    }
}

impl Scoped<'_, Games> {
    /// Follow it with [`Self::update`], to seat players.
    pub(super) fn insert(
        &mut self,
        view: Arc<RoomView>,
        policy: RoomPolicy,
        secret: Option<Code>,
    ) -> RoomId {
        let (rooms, id) = (&mut self.state.rooms, view.id);
        rooms.opened += 1;
        rooms.by_secret.extend(secret.map(|secret| (secret, id)));
        rooms.by_id.insert(id, Room::new(view, policy, rooms.opened, secret));
        self.cx.emit(LobbyEvent::RoomOpened(id));
        rooms.reindex(self.cx, id, None);
        id
    }

    pub(super) fn remove(&mut self, id: RoomId) {
        let rooms = &mut self.state.rooms;
        let Some(room) = rooms.by_id.remove(&id) else { return };
        room.secret.inspect(|secret| _ = rooms.by_secret.remove(secret));
        rooms.reindex(self.cx, id, Some(&room));
        self.cx.timers.set(Timer::Room(id), None);
    }

    /// Changes a room, and then saves, publishes and reschedules it. `change` must refuse
    /// before it changes anything.
    pub(super) fn try_update<T>(
        &mut self,
        id: RoomId,
        change: impl FnOnce(&mut Room, &mut Context) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let room = self.state.rooms.by_id.get_mut(&id).ok_or(Refusal::NoSuchRoom)?;
        let (before, paused_until) = (room.snapshot(), room.paused_until);
        let result = change(room, self.cx)?;
        if room.policy.correspondence && room.rev != before.rev {
            correspondence::wait_for_holiday(room, self.cx, self.accounts);
        }
        self.cx.timers.set(Timer::Room(id), room.next_deadline().map(|(at, _)| at));
        if Arc::ptr_eq(&before, &room.snapshot()) && room.paused_until == paused_until {
            return Ok(result);
        }

        let ended = before.is_live() && !room.is_live();
        let event = if ended {
            let ratings = persistence::archive_game(room, self.cx, self.accounts);
            let announced = room.policy.announced && !room.has_bot();
            LobbyEvent::GameEnded { view: room.snapshot(), announced, ratings }
        } else {
            persistence::save_if_changed(room, &before, self.cx, self.accounts);
            LobbyEvent::RoomChanged(id)
        };
        self.cx.emit(event);
        if room.policy.correspondence {
            self.state.correspondence.on_change(room, ended, self.cx, self.presence);
        }
        self.state.rooms.reindex(self.cx, id, Some(&before));
        if ended {
            self.unseat_absent_players(id);
        }
        Ok(result)
    }

    /// For a change that cannot be refused. It does nothing if the room has closed.
    pub(super) fn update(&mut self, id: RoomId, change: impl FnOnce(&mut Room, &mut Context)) {
        self.try_update(id, |room, cx| {
            change(room, cx);
            Ok(())
        })
        .ok();
    }

    /// Sends a room to those in it, unless they have it as it is. Several changes in a row are sent as one.
    pub fn publish(&mut self, id: RoomId) {
        self.count_watchers(id);
        let unsent =
            self.state.room(id).filter(|room| !Arc::ptr_eq(&room.published, &room.snapshot()));
        if let Some(view) = unsent.map(Room::snapshot) {
            self.publish_view(view);
        }
    }

    /// For a state that must be seen, even if the room has changed or closed since.
    pub fn publish_view(&mut self, view: Arc<RoomView>) {
        self.state.rooms.by_id.entry(view.id).and_modify(|room| room.published = view.clone());
        self.cx.publish(Topic::Room(view.id), Event::Room(view));
    }

    /// Says whether they have changed. This alone publishes nothing, or each arrival in a crowd
    /// would be sent to the whole crowd.
    pub fn count_watchers(&mut self, id: RoomId) -> bool {
        let Some(room) = self.state.rooms.by_id.get_mut(&id) else { return false };
        let seated = room.people().filter(|&player| self.presence.is_in(id, player)).count();
        let count = self.presence.players_in(id).len() - seated;
        let watching =
            self.presence.players_in(id).filter(|&player| room.seat_of(player).is_none());
        let named = watching.take(WATCHERS_NAMED).filter_map(|player| self.accounts.name(player));
        let mut names: Vec<_> = named.cloned().collect();
        names.sort_by(|one, other| one.as_str().cmp(other.as_str()));
        let changed = (count, &names) != (room.watcher_count, &room.watchers);
        if changed {
            let view = room.edit();
            (view.watcher_count, view.watchers) = (count, names);
        }
        changed
    }
}
