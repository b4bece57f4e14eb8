//! A game from its start to its result.

use gomoku_rules::{BySeat, Reason, Seat};
use rand::RngExt;

use super::{
    Games,
    policy::RoomPolicy,
    room::{Deadline, Room},
};
use crate::{
    lobby::{
        context::{Connection, Context, LobbyEvent},
        scope::Scoped,
    },
    protocol::{
        Code, EngineMove, GameId, Mail, Notice, Offer, OfferKind, Participant, Refusal, Response,
        RoomCommand, RoomId, SecretKind, SystemMessage,
    },
    store::Change,
};

/// Shorter than any stored game's.
const UNSTORED_ID_LENGTH: usize = 5;

impl Scoped<'_, Games> {
    /// Does nothing unless both seats are taken. It needs no caller, and no connection.
    pub(super) fn start_game(&mut self, id: RoomId) {
        let Some(room) = self.state.rooms.get(id) else { return };
        let (pool, today) = (room.settings.rating_pool(), self.cx.now.date);
        let rated = |seat| {
            let player = room.person(seat).filter(|_| room.settings.rated);
            let rating = player.map(|player| self.accounts.rating(player, pool, today).shown());
            Some(Participant { rating, ..room.participant(seat)?.clone() })
        };
        let (Some(first), Some(second)) = (rated(Seat::First), rated(Seat::Second)) else { return };
        let (people, policy, private) = (room.people(), room.policy, room.settings.private);
        let cut_off = BySeat::from_fn(|seat| {
            !policy.correspondence
                && room.person(seat).is_some_and(|it| self.presence.is_cut_off(it))
        });
        let game = match policy {
            RoomPolicy { correspondence: true, .. } => id.0,
            RoomPolicy { stored: false, .. } => Code::random(UNSTORED_ID_LENGTH, &mut self.cx.rng),
            _ if private => Code::secret(SecretKind::Game, &mut self.cx.rng),
            _ => self.next_game_number(),
        };
        self.update(id, |room, cx| {
            room.start(GameId(game), BySeat { first, second }, cx.rng.random(), cx.now.moment);
            for seat in Seat::ALL {
                room.set_cut_off(seat, cut_off[seat], cx.now.moment);
            }
        });
        self.cx.emit(LobbyEvent::GameStarted(id));
        for player in people.filter(|_| policy.exclusive) {
            self.release_idle_seats(player, Some(id));
            if self.state.is_busy(player) {
                self.drop_challenges_to(player);
            }
        }
    }

    pub(super) fn next_game_number(&mut self) -> Code {
        self.state.games_started += 1;
        self.cx.store(Change::GamesStarted(self.state.games_started));
        Code::numbered(self.state.games_started)
    }

    pub fn room_command(
        &mut self,
        caller: Connection,
        code: Code,
        command: RoomCommand,
    ) -> Result<Response, Refusal> {
        let room = self.state.addressed(caller, code)?;
        if room.policy.correspondence {
            return self.correspondence_command(caller, room.id, command);
        }
        if self.presence.is_one_shot(caller.id) {
            return Err(Refusal::NotOverDays);
        }
        // Or their game against the computer could advise them in the other.
        if !room.policy.exclusive {
            self.state.ensure_not_playing(caller.player)?;
        }
        self.game_command(caller, room.id, command).map(|()| Response::Ok)
    }

    /// What is the same in a live game and in one over days.
    pub(super) fn game_command(
        &mut self,
        caller: Connection,
        id: RoomId,
        command: RoomCommand,
    ) -> Result<(), Refusal> {
        let room = self.state.room(id).ok_or(Refusal::NoSuchRoom)?;
        let (seat, now) = (room.seat_for(caller.player), self.cx.now.moment);
        match command {
            RoomCommand::Act { action, rev, lag } => {
                if room.settings.rated && seat.is_ok() {
                    self.accounts.ensure_may_play_rated(caller)?;
                }
                self.try_update(id, |room, _| room.act(seat?, action, rev, lag, now))
            }
            RoomCommand::Resign => {
                self.try_update(id, |room, _| room.lose(seat?, Reason::Resignation, now))
            }
            RoomCommand::Abort => self.try_update(id, |room, _| seat.and_then(|_| room.abort(now))),
            RoomCommand::Claim => self.try_update(id, |room, _| room.claim(seat?, now)),
            RoomCommand::GiveTime => self.try_update(id, |room, cx| {
                let seat = seat?;
                room.give_time(seat)?;
                if let Some(giver) = room.participant(seat) {
                    cx.emit(LobbyEvent::Message(
                        Some(id),
                        SystemMessage::GaveTime(giver.name.clone()),
                    ));
                }
                Ok(())
            }),
            RoomCommand::Offer(kind) => self.negotiate(id, |room, cx| {
                let asks_for_a_game = kind == OfferKind::Rematch && room.offer.is_none();
                cx.ensure_may_store_a_game(caller.address.filter(|_| asks_for_a_game))?;
                let agreed = room.propose(seat?, kind)?;
                if asks_for_a_game {
                    room.charged_to = caller.address;
                }
                Ok(agreed)
            }),
            RoomCommand::Answer { kind, accept } => self.negotiate(id, |room, cx| {
                let offer = room.take_offer(seat?, kind)?;
                if let Some(decliner) = room.participant(!offer.by).filter(|_| !accept) {
                    cx.emit(LobbyEvent::Message(
                        Some(id),
                        SystemMessage::Declined(decliner.name.clone(), kind),
                    ));
                }
                Ok(accept.then_some(offer))
            }),
            RoomCommand::OpenToWatchers(open) => self.open_to_watchers(caller.player, id, open),
            RoomCommand::Notes(_) => Err(Refusal::NotOverDays),
            RoomCommand::Leave => {
                self.leave(caller, id);
                Ok(())
            }
        }
    }

    /// Makes or answers an offer, and applies it if `step` returns it as agreed.
    fn negotiate(
        &mut self,
        id: RoomId,
        step: impl FnOnce(&mut Room, &mut Context) -> Result<Option<Offer>, Refusal>,
    ) -> Result<(), Refusal> {
        let rematch = self.try_update(id, |room, cx| {
            let Some(offer) = step(room, cx)? else { return Ok(false) };
            let moves =
                |room: &Room| room.game.as_ref().map_or(0, |view| view.game.moves().count());
            let before = moves(room);
            room.apply_offer(offer, cx.now.moment)?;
            if let Some(asker) =
                room.participant(offer.by).filter(|_| offer.kind == OfferKind::Takeback)
            {
                cx.emit(LobbyEvent::Message(
                    Some(id),
                    SystemMessage::TookBack(asker.name.clone(), before - moves(room)),
                ));
            }
            Ok(offer.kind == OfferKind::Rematch)
        })?;
        if rematch {
            self.start_game(id);
        }
        Ok(())
    }

    /// `None` if the engine failed.
    pub fn on_engine_move(&mut self, id: RoomId, engine_move: Option<EngineMove>) {
        self.update(id, |room, cx| {
            let Some(seat) = room.turn() else { return };
            if engine_move.is_none_or(|it| room.play_engine_move(seat, it, cx.now.moment).is_err()) {
                tracing::error!(room = %id, ?engine_move, "the computer resigns for want of a legal move");
                room.lose(seat, Reason::Resignation, cx.now.moment).ok();
            }
        });
    }

    pub fn mark_assisted(&mut self, id: RoomId) {
        self.update(id, |room, _| room.mark_assisted());
    }

    /// Says whether the room had yet to be told, for this move, that there is no engine.
    pub fn mark_no_engine(&mut self, id: RoomId) -> bool {
        let untold = self.state.room(id).is_some_and(|room| room.no_engine_at != Some(room.rev));
        if untold {
            self.update(id, |room, _| room.edit().no_engine_at = Some(room.rev));
        }
        untold
    }

    pub fn on_deadline(&mut self, id: RoomId) {
        let Some(room) = self.state.room(id) else { return };
        let (Some((_, deadline)), now) = (room.next_deadline(), self.cx.now.moment) else { return };
        match deadline {
            Deadline::ReadyCheck => self.unseat_host(id, Notice::SeatLost),
            Deadline::Challenge if room.policy.correspondence => {
                self.end_challenge(id, Some(Mail::Lapsed(id.0)))
            }
            Deadline::Challenge => self.unseat_host(id, Notice::ChallengeLapsed),
            Deadline::FirstMove(seat) => {
                self.update(id, |room, _| _ = room.forfeit(seat, Reason::Abandoned, now))
            }
            // The round must not wait for a claim.
            Deadline::Grace(seat) if room.policy.paired => {
                self.update(id, |room, _| _ = room.forfeit(seat, Reason::Abandoned, now))
            }
            Deadline::Clock(seat) => {
                self.update(id, |room, _| _ = room.lose(seat, Reason::Timeout, now))
            }
            Deadline::Idle(seat) => self.update(id, |room, _| room.allow_claim(!seat)),
            Deadline::Grace(seat) => self.update(id, |room, _| {
                room.set_cut_off(seat, false, now);
                room.allow_claim(!seat);
            }),
            Deadline::Deserted => self.close_deserted(id),
            Deadline::Pause if room.is_live() => {
                self.update(id, |room, _| room.paused_until = None)
            }
            Deadline::Pause => {
                self.update(id, |room, _| room.exchange_seats());
                self.start_game(id);
            }
        }
    }
}
