use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
    time::Duration,
};

use gomoku_rules::Reason;
use rand::rngs::StdRng;

use super::{
    accounts::Accounts,
    chat::ChatLog,
    effects::{Effects, Topic},
    exhibition::TIME_BETWEEN_GAMES,
    identity::LinkCodes,
    listing::Listing,
    missed::Missed,
    pairing::Pairing,
    presence::{Connection, Presence},
    room::Room,
    studies::Studies,
};
use crate::protocol::{
    Allowance, Code, Command, ConnectionId, Done, Event, Input, Moment, PlayerId, PlayerView,
    Refusal, Reply, RoomId, Summons, Timestamp,
};

/// What differs between one lobby and another.
#[derive(Clone, Debug)]
pub struct Policy {
    /// How long a player whose link drops has before the opponent may claim the game.
    pub grace: Duration,
    /// A host who has pressed no key for this long is asked before a game starts.
    pub host_idle: Duration,
    pub max_rooms: usize,
    /// The lobby serves one local terminal.
    pub local: bool,
    pub exhibition: bool,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy {
            grace: Duration::from_secs(60),
            host_idle: Duration::from_secs(60),
            max_rooms: 10_000,
            local: false,
            exhibition: false,
        }
    }
}

impl Policy {
    /// For those with more to do than connect again.
    pub(super) fn long_grace(&self) -> Duration {
        3 * self.grace
    }
}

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
    pub(super) announcements: Allowance,
    /// Players whose own view may have changed during this input.
    pub(super) touched: BTreeSet<PlayerId>,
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
            announcements: Allowance::default(),
            touched: BTreeSet::new(),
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
            Input::Request(connection, command) => {
                reply = self
                    .request(connection, command)
                    .map(|reply| (connection, Event::Reply(reply)));
            }
            Input::Thought(room, rev, action) => self.thought(room, rev, action),
            Input::Studied(connection, number, finding) => {
                self.studied(connection, number, finding)
            }
            Input::Tick => {}
        }
        self.tell_players();
        self.publish_listing_if_due();
        if let Some((connection, reply)) = reply {
            self.effects.send(connection, reply);
        }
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

    fn request(&mut self, connection: ConnectionId, command: Command) -> Option<Reply> {
        if let (Some(&player), Command::Study(study)) =
            (self.studies.glances.get(&connection), &command)
        {
            self.study(connection, player, study.clone());
            return Some(Ok(Done::Ok));
        }
        let caller = self.presence.connection(connection)?;
        self.presence[caller.player].last_active = self.now.moment;
        let done = |result: Result<(), Refusal>| result.map(|()| Done::Ok);
        Some(match command {
            Command::Create { name, settings } => self.create(caller, name, settings),
            Command::Join(code) => self.join(caller, code),
            Command::Watch(code) => self.watch(caller, code),
            Command::Enter(code) => self.sit_or_watch(caller, code),
            Command::Challenge { opponent, settings } => {
                self.challenge(caller, &opponent, settings)
            }
            Command::DeclineChallenge(room) => done(self.decline_challenge(caller, room)),
            Command::OpenToWatchers(open) => done(self.open_to_watchers(caller, open)),
            Command::QuickMatch(settings) => self.quick_match(caller, settings),
            Command::Leave => done(self.leave(caller)),
            Command::StepOut => done(self.step_out(caller)),
            Command::Ready(ready) => done(self.answer_summons(caller, ready)),
            Command::Active => Ok(Done::Ok),
            Command::Act { action, rev } => done(self.act(caller, action, rev)),
            Command::Resign => done(
                self.at_seat(caller, |room, seat, now| room.lose(seat, Reason::Resignation, now)),
            ),
            Command::Abort => done(self.at_seat(caller, |room, _, now| room.abort(now))),
            Command::Claim => done(self.at_seat(caller, Room::claim)),
            Command::Offer(kind) => done(self.offer(caller, kind)),
            Command::Answer { kind, accept } => done(self.answer(caller, kind, accept)),
            Command::Chat(text) => done(self.say(caller, text)),
            Command::Rename(name) => done(self.rename(caller, name)),
            Command::Prefer(preferences) => {
                self.prefer(caller, preferences);
                Ok(Done::Ok)
            }
            Command::DeclareBot(bot) => done(self.declare_bot(caller, bot)),
            Command::Study(study) => {
                self.study(connection, caller.player, study);
                Ok(Done::Ok)
            }
            Command::PlayOn { settings, moves } => self.play_on(caller, settings, &moves),
            Command::WatchBest => self.watch_best(caller),
            Command::Puzzle { number, solved } => {
                self.note_puzzle(caller.player, number, solved);
                Ok(Done::Ok)
            }
            Command::List => Ok(Done::Listing(self.fresh_listing())),
            Command::OfferLink => self.offer_link(caller),
            Command::Link(code) => done(self.link(caller, code)),
            Command::RemoveKey(key) => done(self.remove_key(caller, key)),
            Command::Resume(code) => done(self.resume(caller, code)),
        })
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
        let Some(room) = self.rooms.get_mut(&id) else { return };
        if room.settings.rated && room.is_live() {
            self.studies.live_rated.insert(id);
        } else {
            self.studies.live_rated.remove(&id);
        }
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
        let player = &self.presence[id];
        let summons = self.summoning_room(id).and_then(|room| {
            Some(Summons {
                opponent: room.participant(!room.host)?.name.clone(),
                deadline: room.ready_by?,
            })
        });
        PlayerView {
            id,
            name: player.name.clone(),
            resume_code: player.resume_code,
            bot: self.is_bot(id),
            preferences: self.accounts.get(id).map(|it| it.preferences).unwrap_or_default(),
            newcomer: player.newcomer,
            puzzles: self.puzzle_record(id),
            keys: self.accounts.get(id).map(|account| account.keys.clone()).unwrap_or_default(),
            table: player.table,
            practice: player.practice,
            summons,
            challenges: self.challenges_to(id),
        }
    }
}
