//! A game from its start to its result.

use std::sync::Arc;

use gomoku_engine::Level;
use gomoku_rules::{Action, ByColor, BySeat, Reason, Seat};
use rand::RngExt;

use super::{
    exhibition::TIME_A_MOVE,
    missed::Ending,
    presence::Connection,
    room::{Due, Room},
    state::Lobby,
};
use crate::{
    engine_pool::{EngineCommand, MoveJob},
    protocol::{
        Code, EngineMove, GameId, Moment, Notice, Offer, OfferKind, Participant, Refusal, Revision,
        RoomId, SecretKind, SystemMessage,
    },
    store::Change,
};

/// Shorter than any stored game's.
const UNSTORED_ID_LENGTH: usize = 5;

impl Lobby {
    pub(super) fn start_game(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get(&id) else { return };
        let rated = |seat| {
            let participant = room.participant(seat)?;
            let rating = participant
                .person()
                .filter(|_| room.settings.rated)
                .map(|player| self.rating(player, &room.settings).shown());
            Some(Participant { rating, ..participant.clone() })
        };
        let (Some(first), Some(second)) = (rated(Seat::First), rated(Seat::Second)) else { return };
        let game = if room.is_exhibition() {
            Code::random(UNSTORED_ID_LENGTH, &mut self.rng)
        } else if room.settings.private {
            Code::secret(SecretKind::Game, &mut self.rng)
        } else {
            self.games_started += 1;
            self.effects.changes.push(Change::GamesStarted(self.games_started));
            Code::numbered(self.games_started)
        };
        let Some(room) = self.rooms.get_mut(&id) else { return };
        room.start(GameId(game), BySeat { first, second }, self.now.moment);
        room.seed = self.rng.random();
        let (people, between_people) = (room.people(), room.settings.between_people());
        self.refresh(id);
        for player in people.filter(|_| between_people) {
            self.gather(player, |from| from != Some(id), Some(id));
            self.release_idle_seats(player, Some(id));
            self.drop_challenges_to(player);
            self.end_studies_of(player);
        }
    }

    /// Lets the caller's seat change their room, and shows the change if there is one.
    pub(super) fn at_seat<T>(
        &mut self,
        caller: Connection,
        change: impl FnOnce(&mut Room, Seat, Moment) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let now = self.now.moment;
        let room = self.room_of(caller)?;
        let before = room.snapshot();
        let result = change(room, room.seat_for(caller.player)?, now)?;
        if !Arc::ptr_eq(&before, &room.snapshot()) {
            self.refresh(before.id);
        }
        Ok(result)
    }

    pub(super) fn act(
        &mut self,
        caller: Connection,
        action: Action,
        rev: Option<Revision>,
    ) -> Result<(), Refusal> {
        if self.room_of(caller)?.settings.rated {
            self.ensure_no_hidden_program(caller)?;
        }
        self.at_seat(caller, |room, seat, now| room.act(seat, action, rev, now))
    }

    pub(super) fn offer(&mut self, caller: Connection, kind: OfferKind) -> Result<(), Refusal> {
        let room = self.room_of(caller)?;
        let asks_for_a_game = kind == OfferKind::Rematch && room.offer.is_none();
        if asks_for_a_game {
            self.ensure_may_store_a_game(caller.address)?;
        }
        let agreed = self.at_seat(caller, |room, seat, _| room.propose(seat, kind))?;
        if asks_for_a_game {
            self.room_of(caller)?.asked_from = caller.address;
        }
        match agreed {
            Some(agreed) => self.carry_out(caller, agreed),
            None => Ok(()),
        }
    }

    pub(super) fn answer(
        &mut self,
        caller: Connection,
        kind: OfferKind,
        accept: bool,
    ) -> Result<(), Refusal> {
        let room = self.room_of(caller)?;
        let offer = room.take_offer(room.seat_for(caller.player)?, kind)?;
        if accept {
            return self.carry_out(caller, offer);
        }
        let id = room.id;
        self.tell_room(
            id,
            SystemMessage::Declined(self.presence[caller.player].name.clone(), kind),
        );
        self.refresh(id);
        Ok(())
    }

    fn carry_out(&mut self, caller: Connection, offer: Offer) -> Result<(), Refusal> {
        let now = self.now.moment;
        let room = self.room_of(caller)?;
        let (id, asker) = (room.id, room.participant(offer.by).map(|asker| asker.name.clone()));
        let moves = |room: &Room| room.game.as_ref().map_or(0, |view| view.game.moves().count());
        let before = moves(room);
        room.carry_out(offer, now)?;
        let undone = before - moves(room);
        if let Some(asker) = asker.filter(|_| offer.kind == OfferKind::Takeback) {
            self.tell_room(id, SystemMessage::TookBack(asker, undone));
        }
        if offer.kind == OfferKind::Rematch {
            self.start_game(id)
        } else {
            self.refresh(id)
        }
        Ok(())
    }

    /// Asks the engine when it is the computer's turn, and withdraws a question that has lapsed.
    pub(super) fn direct_engine(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        let unseen =
            room.is_exhibition() && room.audience.is_empty() || room.deserted_until().is_some();
        let level = room.computer_to_move().filter(|_| room.held_until.is_none() && !unseen);
        let wanted = level.map(|_| room.rev);
        if std::mem::replace(&mut room.thinking, wanted) == wanted {
            return;
        }
        let Some((level, view)) = level.zip(room.game.as_ref()) else {
            return self.effects.orders.push(EngineCommand::CancelMove(id));
        };
        let address =
            room.people().flat_map(|player| self.presence.addresses_of(player)).next().flatten();
        // A good move would be advice to whoever is thinking about the same position.
        let (live, board) = (&self.studies.live, view.game.position().board());
        let advises = match view.assisted {
            true => live.is_guarded(board, address, self.now.moment),
            false => !room.is_exhibition() && live.is_copied(board, address, self.now.moment),
        };
        self.effects.orders.push(EngineCommand::Move(Box::new(MoveJob {
            room: id,
            address,
            rev: room.rev,
            game: view.game.clone(),
            level: if advises { Level::MIN } else { level },
            seed: room.seed,
            can_wait: room.is_exhibition(),
            time_left: view.game.turn().and_then(|seat| view.time_left(seat, self.now.moment)),
        })));
        if advises && level != Level::MIN {
            // Or a strong level could be beaten by having it play weakly.
            room.mark_assisted();
            self.tell_room(id, SystemMessage::WeakMove);
        }
    }

    pub(super) fn engine_move(
        &mut self,
        id: RoomId,
        rev: Revision,
        engine_move: Option<EngineMove>,
    ) {
        let Some(room) = self.rooms.get_mut(&id).filter(|room| room.thinking == Some(rev)) else {
            return;
        };
        let Some(seat) = room.turn() else { return };
        room.held_until = room.is_exhibition().then_some(self.now.moment + TIME_A_MOVE);
        if engine_move
            .is_none_or(|engine_move| room.act_on(seat, engine_move, self.now.moment).is_err())
        {
            tracing::error!(room = %id, ?engine_move, "the computer resigns for want of a legal move");
            room.lose(seat, Reason::Resignation, self.now.moment).ok();
        }
        self.refresh(id);
    }

    pub(super) fn fall_due(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        let (Some((_, due)), now) = (room.next_due(), self.now.moment) else { return };
        match due {
            Due::HostUnready => return self.dismiss_host(id, Notice::SeatLost),
            Due::ChallengeLapses => return self.dismiss_host(id, Notice::ChallengeLapsed),
            Due::FirstTurnMissed => _ = room.abort(now),
            Due::FlagFalls(seat) => _ = room.lose(seat, Reason::Timeout, now),
            Due::GraceOver(seat) => {
                room.restart_clocks(now);
                room.allow_claim(!seat);
            }
            Due::PauseOver => return self.go_on(id),
            Due::Deserted => return self.clear_out(id),
            Due::Idle(seat) => room.allow_claim(!seat),
        }
        self.refresh(id);
    }

    /// Calls off a game that nobody is at, and closes its room.
    pub(super) fn clear_out(&mut self, id: RoomId) {
        match self.rooms.get_mut(&id).map(|room| room.call_off(self.now.moment)) {
            Some(Ok(())) => self.refresh(id),
            _ => self.dismiss_host(id, Notice::RoomClosed),
        }
    }

    /// Runs once for each game, after everyone in the room has been shown its end.
    pub(super) fn conclude(&mut self, id: RoomId) {
        self.reveal_asides(id);
        let (room, code) = (self.rooms[&id].snapshot(), self.rooms[&id].secret.unwrap_or(id.0));
        let Some(game) = &room.game else { return };
        let public = room.settings.between_people() && !room.settings.private && !room.has_bot();
        let away = Seat::ALL.map(|seat| room.away_until(seat).and(room.person(seat)));
        if let Some(outcome) = game.game.outcome() {
            let news = SystemMessage::Result {
                players: ByColor::from_fn(|color| game.player(color).clone()),
                outcome,
                variant: game.game.variant(),
            };
            if public && game.counts() {
                self.announce(news.clone());
            }
            self.tell_room(id, news);
            if !game.counts() {
                self.tell_room(id, SystemMessage::NotRecorded);
            } else if room.settings.rated && game.rating_changes.is_none() {
                self.tell_room(id, SystemMessage::NotCounted);
            }
        }
        for player in away.into_iter().flatten() {
            let absent = &self.presence[player];
            let guest = absent.resume_code.map(|code| (code, absent.name.clone()));
            self.missed.keep(player, Ending { room: code, view: room.clone(), guest });
            self.vacate(id, player);
        }
    }
}
