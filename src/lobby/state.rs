use crate::key_lists::KeyLists;
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use rand::rngs::StdRng;

use super::{
    Policy,
    accounts::Accounts,
    admin::Moderation,
    chat::ChatLog,
    effects::Effects,
    exhibition::TIME_BETWEEN_GAMES,
    identity::LinkCodes,
    listing::Listing,
    missed::Missed,
    pairing::Pairing,
    presence::{Connection, Presence},
    quotas::{Daily, Spender},
    room::Room,
    studies::Studies,
};
use crate::{
    bus::{Input, Topic},
    protocol::{
        Code, ConnectionId, DisconnectReason, Event, Moment, PlayerId, PlayerView, ReadyCheck,
        Refusal, RoomId, Timestamp,
    },
    rate_limit::{KeyedRateLimiter, RateLimiter},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub moment: Moment,
    pub date: Timestamp,
}

/// All shared state. It reads no clock and draws only on the generator that it was given.
pub struct Lobby {
    pub(super) policy: Policy,
    pub(super) rng: StdRng,
    pub(super) now: Now,
    pub(super) accounts: Accounts,
    pub(super) link_codes: LinkCodes,
    pub(super) presence: Presence,
    /// Those who run one command, and are not present.
    pub(super) glances: HashMap<ConnectionId, Connection>,
    pub(super) lists: KeyLists,
    pub(super) moderation: Moderation,
    pub(super) allowances: KeyedRateLimiter<Spender>,
    pub(super) daily: KeyedRateLimiter<Daily>,
    pub(super) missed: Missed,
    pub(super) studies: Studies,
    pub(super) rooms: BTreeMap<RoomId, Room>,
    pub(super) rooms_opened: u64,
    pub(super) private_rooms: HashMap<Code, RoomId>,
    pub(super) deadlines: BTreeSet<(Moment, RoomId)>,
    pub(super) games_started: u64,
    /// A day, and its rated wins by winner and loser.
    pub(super) recent_wins: (i64, HashMap<(PlayerId, PlayerId), u32>),
    pub(super) pairing: Pairing,
    pub(super) listing: Listing,
    pub(super) chat: ChatLog,
    pub(super) announcements: RateLimiter,
    /// Players whose own view may have changed during this input.
    pub(super) touched: BTreeSet<PlayerId>,
    /// Connections to let go once this input has had its reply.
    pub(super) parting: Vec<(ConnectionId, DisconnectReason)>,
    pub(super) effects: Effects,
}

impl Lobby {
    pub fn new(policy: Policy, rng: StdRng) -> Lobby {
        Lobby {
            policy,
            rng,
            now: Now::default(),
            accounts: Accounts::default(),
            link_codes: LinkCodes::new(),
            presence: Presence::default(),
            glances: HashMap::new(),
            lists: KeyLists::default(),
            moderation: Moderation::default(),
            allowances: KeyedRateLimiter::default(),
            daily: KeyedRateLimiter::default(),
            missed: Missed::default(),
            studies: Studies::default(),
            rooms: BTreeMap::new(),
            rooms_opened: 0,
            private_rooms: HashMap::new(),
            deadlines: BTreeSet::new(),
            games_started: 0,
            recent_wins: Default::default(),
            pairing: Pairing::default(),
            listing: Listing::default(),
            chat: ChatLog::default(),
            announcements: RateLimiter::default(),
            touched: BTreeSet::new(),
            parting: Vec::new(),
            effects: Effects::default(),
        }
    }

    /// When [`Input::Tick`] is next needed.
    pub fn next_deadline(&self) -> Option<Moment> {
        self.deadlines
            .first()
            .map(|&(at, _)| at)
            .into_iter()
            .chain(self.listing.due())
            .chain(self.pairing.due())
            .min()
    }

    pub fn handle(&mut self, input: Input, now: Now) -> Effects {
        self.pass_time(now);
        let mut reply = None;
        match input {
            Input::Connect(connection, visitor) => self.connect(connection, visitor),
            Input::Disconnect(connection) => self.disconnect(connection),
            Input::GatewayLost(connection) => self.strand(connection),
            Input::Request(connection, id, command) => {
                reply = self
                    .request(connection, id, command)
                    .map(|reply| (connection, Event::Reply(id, reply)));
            }
            Input::QueryAnswered(connection, id, answer) => {
                reply = Some((connection, Event::Reply(id, answer)))
            }
            Input::EngineMove(room, rev, action) => self.engine_move(room, rev, action),
            Input::Analyzed(connection, number, finding) => {
                self.studied(connection, number, finding)
            }
            Input::ReviewLoaded(connection, id, loaded) => {
                reply =
                    Some((connection, Event::Reply(id, self.review_loaded(connection, id, loaded))))
            }
            Input::NoEngine => self.tell_of_no_engine(),
            Input::KeyLists(lists) => self.take_lists(lists),
            Input::Tick => {}
        }
        self.tell_players();
        self.publish_listing_if_due();
        if let Some((connection, reply)) = reply {
            self.effects.send(connection, reply);
        }
        for (connection, why) in std::mem::take(&mut self.parting) {
            self.dismiss(connection, why);
        }
        self.tell_players();
        std::mem::take(&mut self.effects)
    }

    /// Settles each deadline at its own moment, so a late tick changes no result.
    fn pass_time(&mut self, now: Now) {
        self.now.date = now.date;
        while let Some(&(at, room)) = self.deadlines.first().filter(|(at, _)| *at <= now.moment) {
            self.deadlines.pop_first();
            self.now.moment = self.now.moment.max(at);
            self.fall_due(room);
        }
        self.now.moment = self.now.moment.max(now.moment);
        self.pair_if_due();
    }

    pub(super) fn room_of(&mut self, caller: Connection) -> Result<&mut Room, Refusal> {
        caller.room.and_then(|id| self.rooms.get_mut(&id)).ok_or(Refusal::NotInRoom)
    }

    /// Follows every change to a room: saves and shows it, and keeps its timer and engine job in step.
    pub(super) fn refresh(&mut self, id: RoomId) {
        let ended = self.rooms.get_mut(&id).is_some_and(Room::take_ending);
        match self.rooms.get_mut(&id).filter(|room| room.is_exhibition()) {
            Some(room) if ended => room.held_until = Some(self.now.moment + TIME_BETWEEN_GAMES),
            Some(_) => {}
            None if ended => self.file_away(id),
            None => self.save_if_changed(id),
        }
        self.count_watchers(id);
        self.note_rated_game(id);
        let Some(room) = self.rooms.get_mut(&id) else { return };
        let due = room.next_due().map(|(at, _)| at);
        if let Some(old) = std::mem::replace(&mut room.scheduled, due) {
            self.deadlines.remove(&(old, id));
        }
        self.deadlines.extend(due.map(|at| (at, id)));
        self.touched.extend(room.people());
        self.effects.publish(Topic::Room(id), Event::Room(room.snapshot()));
        self.listing.outdate();
        self.pairing.note(id, room.is_open(), self.now.moment);
        self.direct_engine(id);
        if ended {
            self.conclude(id);
        }
    }

    pub(super) fn tell_players(&mut self) {
        for id in std::mem::take(&mut self.touched) {
            if !self.presence.keep_if_present(id) {
                continue;
            }
            let view = self.player_view(id);
            let player = &mut self.presence[id];
            if player.view.as_deref() != Some(&view) {
                let view = player.view.insert(Arc::new(view));
                for &connection in &player.connections {
                    self.effects.send(connection, Event::Player(view.clone()));
                }
            }
        }
    }

    pub(super) fn player_view(&self, id: PlayerId) -> PlayerView {
        let (player, account) = (&self.presence[id], self.accounts.get(id));
        let ready_check = self.summoning_room(id).and_then(|room| {
            Some(ReadyCheck {
                opponent: room.participant(!room.host)?.name.clone(),
                deadline: room.ready_by?,
            })
        });
        PlayerView {
            id,
            name: player.name.clone(),
            resume_code: player.resume_code,
            bot: self.is_bot(id),
            preferences: account.map(|it| it.preferences).unwrap_or_default(),
            newcomer: player.newcomer,
            puzzles: self.puzzle_record(id),
            keys: account.map(|account| account.keys.clone()).unwrap_or_default(),
            table: player.table,
            practice: player.practice,
            ready_check,
            challenges: self.challenges_to(id),
            ignored: self.named_ignored(id),
            admin: account
                .is_some_and(|it| it.keys.iter().any(|key| self.lists.is_admin(Some(key.id)))),
        }
    }
}
