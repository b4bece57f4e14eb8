//! Opening rooms and taking seats.

use std::{sync::Arc, time::Duration};

use gomoku_rules::{Action, Game, Illegal, Move, Seat};
use rand::RngExt;

use super::{exhibition::computer, presence::Connection, quotas::Quota, room::Room, state::Lobby};
use crate::protocol::{
    Code, ColorChoice, Invitation, Name, Opponent, Participant, PlayerId, Refusal, Reply, Response,
    RoomId, RoomName, RoomView, SecretKind, Settings, SystemMessage, Who,
};

const ROOM_ID_LENGTH: usize = 4;
/// How long a host who is asked has to answer.
const READY_TIME: Duration = Duration::from_secs(30);

impl Lobby {
    pub(super) fn create(
        &mut self,
        caller: Connection,
        name: Option<RoomName>,
        settings: Settings,
    ) -> Reply {
        self.open_room(caller, name, settings, None)
    }

    pub(super) fn play_on(
        &mut self,
        caller: Connection,
        settings: Settings,
        moves: &[Move],
    ) -> Reply {
        let actions = || moves.iter().map(|&played| Action::from(played));
        let mover = Game::replay(settings.variant, actions())?.turn().ok_or(Illegal::GameOver)?;
        let color = if mover == Seat::First { ColorChoice::Black } else { ColorChoice::White };
        if settings.between_people() || settings.clock.is_some() {
            return Err(Refusal::NotOffered);
        }
        let done = self.create(caller, None, Settings { color, ..settings })?;
        let room = self.presence[caller.player].practice.and_then(|id| self.rooms.get_mut(&id));
        let room = room.ok_or(Refusal::NoSuchRoom)?;
        for action in actions() {
            room.act(room.turn().ok_or(Illegal::GameOver)?, action, None, self.now.moment)?;
        }
        room.mark_assisted();
        let id = room.id;
        self.refresh(id);
        Ok(done)
    }

    pub(super) fn open_room(
        &mut self,
        caller: Connection,
        name: Option<RoomName>,
        settings: Settings,
        invitation: Option<Invitation>,
    ) -> Reply {
        self.ensure_may_play(caller, &settings)?;
        if settings.opponent == Opponent::SameKeyboard && !self.policy.local {
            return Err(Refusal::NotOffered);
        }
        // In an open room it is whoever sits down who asks for a game.
        let asked_from =
            caller.address.filter(|_| invitation.is_some() || !settings.between_people());
        self.ensure_may_store_a_game(asked_from)?;
        if name.is_some() {
            self.ensure_not_muted(caller)?;
        }
        self.spend(caller, Quota::Seat)?;
        if self.rooms.len() >= self.policy.max_rooms {
            let unattended = self.rooms.values().filter(|room| !room.settings.between_people());
            let oldest =
                unattended.filter_map(|room| Some((room.deserted_until()?, room.id))).min();
            self.clear_out(oldest.ok_or(Refusal::TooManyRooms)?.1);
        }
        let player = &self.presence[caller.player];
        if let Some(old) = if settings.between_people() { player.table } else { player.practice } {
            self.vacate(old, caller.player);
        }
        self.release_idle_seats(caller.player, None);

        let id = self.unused_room_id();
        let seat = if settings.color == ColorChoice::White { Seat::Second } else { Seat::First };
        self.rooms_opened += 1;
        let secret = settings.private.then(|| Code::secret(SecretKind::Room, &mut self.rng));
        let mut room = Room::open(
            Arc::new(RoomView::empty(id, name, settings, seat)),
            self.rooms_opened,
            secret,
        );
        match settings.opponent {
            Opponent::Person => room.sit(seat, self.participant(caller.player)),
            Opponent::Computer(level) => {
                room.sit(seat, self.participant(caller.player));
                room.sit(!seat, computer(level));
            }
            Opponent::SameKeyboard => {
                for (seat, number) in [(Seat::First, 1), (Seat::Second, 2)] {
                    let name = Name::generated(format_args!("Player {number}"));
                    room.sit(
                        seat,
                        Participant {
                            who: Who::Person(caller.player),
                            name,
                            bot: false,
                            rating: None,
                        },
                    );
                }
            }
        }

        self.private_rooms.extend(room.secret.map(|secret| (secret, id)));
        if let Some(Invitation { player, .. }) = invitation {
            self.presence[player].challenges.push(id);
            self.touched.insert(player);
        }
        (room.edit().invitation, room.asked_from) = (invitation, asked_from);
        let code = room.code_for(caller.player);
        self.rooms.insert(id, room);
        let player = &mut self.presence[caller.player];
        if settings.between_people() {
            player.table = Some(id);
            self.refresh(id);
        } else {
            player.practice = Some(id);
            self.start_first_game(id);
        }
        self.enter(caller.id, Some(id));
        Ok(Response::Room(code))
    }

    pub(super) fn join(&mut self, caller: Connection, code: Code) -> Reply {
        let room = self.find_room(caller.player, code)?;
        let id = room.id;
        if room.seat_of(caller.player).is_some() {
            return self.watch(caller, code);
        }
        let seat = room.free_seat().ok_or(Refusal::RoomFull)?;
        if !room.may_sit(caller.player, code)
            || room.people().any(|host| self.keep_apart(host, caller.player))
        {
            return Err(Refusal::PrivateRoom);
        }
        self.ensure_may_play(caller, &room.settings)?;
        let asked_from = if room.invitation.is_some() { room.asked_from } else { caller.address };
        self.ensure_may_store_a_game(asked_from)?;
        self.spend(caller, Quota::Seat)?;
        if let Some(old) = self.presence[caller.player].table {
            self.vacate(old, caller.player);
        }
        self.release_idle_seats(caller.player, None);

        let participant = self.participant(caller.player);
        self.tell_room(id, SystemMessage::Joined(participant.name.clone()));
        self.presence[caller.player].table = Some(id);
        self.withdraw_challenge(id);
        let host_is_there = self.host_is_there(&self.rooms[&id]);
        let room = self.rooms.get_mut(&id).ok_or(Refusal::NoSuchRoom)?;
        room.sit(seat, participant);
        room.asked_from = asked_from;
        let code = room.code_for(caller.player);
        if host_is_there {
            self.start_first_game(id);
        } else {
            room.edit().ready_by = Some(self.now.moment + READY_TIME);
            self.refresh(id);
            self.enter(caller.id, Some(id));
        }
        Ok(Response::Room(code))
    }

    pub(super) fn watch(&mut self, caller: Connection, code: Code) -> Reply {
        let room = self.find_room(caller.player, code)?;
        let (id, code) = (room.id, room.code_for(caller.player));
        if self.presence[caller.player].table != Some(id) {
            self.ensure_not_playing(caller.player)?;
        }
        self.release_idle_seats(caller.player, Some(id));
        self.enter(caller.id, Some(id));
        Ok(Response::Room(code))
    }

    pub(super) fn sit_or_watch(&mut self, caller: Connection, code: Code) -> Reply {
        match self.join(caller, code) {
            Err(Refusal::RoomFull | Refusal::PrivateRoom) => self.watch(caller, code),
            other => other,
        }
    }

    pub(super) fn summoning_room(&self, player: PlayerId) -> Option<&Room> {
        let room = self.rooms.get(&self.presence[player].table?)?;
        (room.ready_by.is_some() && room.person(room.host) == Some(player)).then_some(room)
    }

    pub(super) fn answer_summons(
        &mut self,
        caller: Connection,
        ready: bool,
    ) -> Result<(), Refusal> {
        let id = self.summoning_room(caller.player).ok_or(Refusal::NothingToAnswer)?.id;
        if ready {
            self.start_first_game(id);
        } else {
            self.vacate(id, caller.player);
        }
        Ok(())
    }

    fn start_first_game(&mut self, id: RoomId) {
        if let Some(room) = self.rooms.get_mut(&id)
            && room.settings.color == ColorChoice::Random
            && self.rng.random()
        {
            room.exchange_seats();
        }
        self.start_game(id);
    }

    pub(super) fn host_is_there(&self, room: &Room) -> bool {
        room.person(room.host).is_some_and(|host| {
            let idle = self.now.moment.since(self.presence[host].last_active);
            let is_program =
                self.presence.connections_of(host).any(|connection| connection.program);
            is_program || (room.audience.contains_key(&host) && idle < self.policy.host_idle)
        })
    }

    pub(super) fn ensure_not_playing(&self, player: PlayerId) -> Result<(), Refusal> {
        match self.presence[player].table {
            Some(table) if self.rooms[&table].is_live() => Err(Refusal::AlreadyPlaying),
            _ => Ok(()),
        }
    }

    fn participant(&self, player: PlayerId) -> Participant {
        Participant {
            who: Who::Person(player),
            name: self.presence[player].name.clone(),
            bot: self.is_bot(player),
            rating: None,
        }
    }

    pub(super) fn unused_room_id(&mut self) -> RoomId {
        loop {
            let id = RoomId(Code::random(ROOM_ID_LENGTH, &mut self.rng));
            if !self.rooms.contains_key(&id) {
                return id;
            }
        }
    }
}
