//! Opening rooms and taking seats. Each command returns the code by which its caller knows the room.

use std::{sync::Arc, time::Duration};

use gomoku_engine::Level;
use gomoku_rules::{Game, Illegal, Move, Opening, Seat};
use rand::RngExt;

use super::{
    Games,
    policy::{Absence, RoomPolicy},
    room::Room,
};
use crate::{
    lobby::{
        accounts::computer_name,
        context::{Connection, Context, LobbyEvent, Quota},
        presence::Presence,
        scope::Scoped,
    },
    protocol::{
        Code, ColorChoice, Invitation, Name, Opponent, Participant, PlayerId, Refusal, RoomId,
        RoomName, RoomView, SecretKind, Settings, SystemMessage, Who,
    },
};

/// How long a host who is asked has to answer.
const READY_TIME: Duration = Duration::from_secs(30);

/// What a player asks for in opening a room.
#[derive(Default)]
pub struct NewRoom {
    pub name: Option<RoomName>,
    pub settings: Settings,
    pub start: Vec<Move>,
}

impl NewRoom {
    fn check_start(&self) -> Result<(), Refusal> {
        let NewRoom { settings, start, .. } = self;
        if !start.is_empty() && (settings.rated || settings.variant.opening() != Opening::Free) {
            return Err(Refusal::BadStart);
        }
        let game = Game::replay(settings.variant, start.iter().map(|&played| played.into()))?;
        game.turn().map(drop).ok_or(Illegal::GameOver.into())
    }

    pub(super) fn host_seat(&self) -> Seat {
        if self.settings.color == ColorChoice::White { Seat::Second } else { Seat::First }
    }

    pub(super) fn into_view(self, id: RoomId) -> RoomView {
        let host = self.host_seat();
        RoomView { start: self.start, ..RoomView::empty(id, self.name, self.settings, host) }
    }
}

pub fn computer(level: Level) -> Participant {
    Participant { who: Who::Computer(level), name: computer_name(level), bot: false, rating: None }
}

impl Room {
    /// Whether a game can start without a ready check.
    pub fn host_is_ready(&self, presence: &Presence, cx: &Context) -> bool {
        self.person(self.host).is_some_and(|host| {
            let active = presence
                .last_active(host)
                .is_some_and(|at| cx.now.moment.since(at) < cx.config.host_idle);
            presence.connections_of(host).any(|it| it.program)
                || active && presence.is_in(self.id, host)
        })
    }
}

impl Scoped<'_, Games> {
    pub fn ensure_may_play(&self, caller: Connection, settings: &Settings) -> Result<(), Refusal> {
        match RoomPolicy::of(settings) {
            policy if policy.correspondence => self.ensure_may_play_over_days(caller, settings)?,
            policy if policy.exclusive && !self.state.is_busy(caller.player) => {}
            _ => self.state.ensure_not_playing(caller.player)?,
        }
        if !settings.rated {
            return Ok(());
        }
        self.accounts.ensure_may_play_rated(caller)?;
        settings.may_be_rated().then_some(()).ok_or(Refusal::CannotBeRated)
    }

    pub fn open(
        &mut self,
        caller: Connection,
        wanted: NewRoom,
        invitation: Option<Invitation>,
    ) -> Result<Code, Refusal> {
        let (settings, seat) = (wanted.settings, wanted.host_seat());
        wanted.check_start()?;
        self.ensure_may_play(caller, &settings)?;
        if settings.is_correspondence() {
            return self.open_correspondence(caller, wanted, invitation);
        }
        let player = self.participant(caller.player)?;
        let numbered = |number| Participant {
            name: Name::generated(format_args!("Player {number}")),
            ..player.clone()
        };
        let seated = match settings.opponent {
            Opponent::Person => vec![(seat, player)],
            Opponent::Computer(level) => vec![(seat, player), (!seat, computer(level))],
            Opponent::SameKeyboard if self.cx.config.local => {
                vec![(Seat::First, numbered(1)), (Seat::Second, numbered(2))]
            }
            Opponent::SameKeyboard => return Err(Refusal::NotOffered),
        };
        let (policy, full) = (RoomPolicy::of(&settings), seated.len() == 2);
        // In an open room it is whoever sits down who asks for a game.
        let charged_to = caller.address.filter(|_| full || invitation.is_some());
        self.cx.ensure_may_store_a_game(charged_to)?;
        self.cx.spend(caller, Quota::Seat)?;
        self.make_space()?;
        self.give_up_seats(caller.player, policy);

        let view = wanted.into_view(self.state.rooms.unused_id(&mut self.cx.rng));
        let secret = settings.private.then(|| Code::secret(SecretKind::Room, &mut self.cx.rng));
        let id = self.insert(Arc::new(view), policy, secret);
        self.update(id, |room, _| {
            seated.into_iter().for_each(|(seat, participant)| room.sit(seat, participant));
            (room.edit().invitation, room.charged_to) = (invitation, charged_to);
        });
        if full {
            self.start_first_game(id);
        }
        self.cx.emit(LobbyEvent::MoveConnection(caller.id, Some(id)));
        Ok(secret.unwrap_or(id.0))
    }

    /// At the limit, closes the room that has waited longest for its player.
    pub(super) fn make_space(&mut self) -> Result<(), Refusal> {
        if self.state.live_room_count() >= self.cx.config.max_rooms {
            let waiting = self.state.rooms().filter(|room| room.policy.absence == Absence::Waits);
            let oldest = waiting.filter_map(|room| Some((room.deserted_until()?, room.id))).min();
            self.close_deserted(oldest.ok_or(Refusal::TooManyRooms)?.1);
        }
        Ok(())
    }

    /// A new seat replaces one of its own kind.
    pub(super) fn give_up_seats(&mut self, player: PlayerId, new: RoomPolicy) {
        let is_replaced = |room: &&Room| {
            room.policy.exclusive == new.exclusive && !(new.exclusive && room.is_live())
        };
        let replaced = self.state.seats(player).find(is_replaced);
        if let Some(id) = replaced.map(|room| room.id) {
            self.vacate(id, player);
        }
        self.release_idle_seats(player, None);
    }

    pub fn join(&mut self, caller: Connection, code: Code) -> Result<Code, Refusal> {
        let room = self.state.find(caller.player, code)?;
        if room.seat_of(caller.player).is_some() {
            return self.watch(caller, code);
        }
        let (id, policy, seat) = (
            room.id,
            room.policy,
            room.free_seat().filter(|_| !room.policy.paired).ok_or(Refusal::RoomFull)?,
        );
        if !room.may_sit(caller.player, code)
            || room.people().any(|host| self.accounts.either_ignores(host, caller.player))
        {
            return Err(Refusal::PrivateRoom);
        }
        self.ensure_may_play(caller, &room.settings)?;
        if policy.correspondence {
            return self.accept_correspondence(caller, id, seat);
        }
        let charged_to = if room.invitation.is_some() { room.charged_to } else { caller.address };
        self.cx.ensure_may_store_a_game(charged_to)?;
        self.cx.spend(caller, Quota::Seat)?;
        let (participant, ready) =
            (self.participant(caller.player)?, room.host_is_ready(self.presence, self.cx));
        self.give_up_seats(caller.player, policy);

        let code = self.try_update(id, |room, cx| {
            cx.emit(LobbyEvent::Message(Some(id), SystemMessage::Joined(participant.name.clone())));
            room.sit(seat, participant);
            room.charged_to = charged_to;
            room.edit().ready_by = (!ready).then_some(cx.now.moment + READY_TIME);
            Ok(room.code_for(caller.player))
        })?;
        if ready {
            self.start_first_game(id);
        } else {
            self.cx.emit(LobbyEvent::MoveConnection(caller.id, Some(id)));
        }
        Ok(code)
    }

    pub fn watch(&mut self, caller: Connection, code: Code) -> Result<Code, Refusal> {
        let room = self.state.find(caller.player, code)?;
        let (id, code) = (room.id, room.code_for(caller.player));
        if !(room.policy.exclusive && room.seat_of(caller.player).is_some()) {
            self.state.ensure_not_playing(caller.player)?;
        }
        self.release_idle_seats(caller.player, Some(id));
        self.cx.emit(LobbyEvent::MoveConnection(caller.id, Some(id)));
        Ok(code)
    }

    pub fn join_or_watch(&mut self, caller: Connection, code: Code) -> Result<Code, Refusal> {
        match self.join(caller, code) {
            Err(Refusal::RoomFull | Refusal::PrivateRoom) => self.watch(caller, code),
            other => other,
        }
    }

    pub fn answer_ready_check(&mut self, player: PlayerId, ready: bool) -> Result<(), Refusal> {
        let asking = self.state.table(player).filter(|room| room.awaits_ready(player));
        let id = asking.ok_or(Refusal::NothingToAnswer)?.id;
        if ready {
            self.start_first_game(id)
        } else {
            self.vacate(id, player)
        }
        Ok(())
    }

    pub(super) fn start_first_game(&mut self, id: RoomId) {
        self.update(id, |room, cx| {
            if room.settings.color == ColorChoice::Random && cx.rng.random() {
                room.exchange_seats();
            }
        });
        self.start_game(id);
    }

    pub(super) fn participant(&self, player: PlayerId) -> Result<Participant, Refusal> {
        let account = self.accounts.account_or_guest(player).ok_or(Refusal::NoSuchPlayer)?;
        Ok(Participant {
            who: Who::Person(player),
            name: account.name.clone(),
            bot: account.bot,
            rating: None,
        })
    }
}
