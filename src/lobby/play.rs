//! A game from its start to its result.

use gomoku_rules::{Action, ByColor, Reason, Seat};
use rand::RngExt;

use super::{presence::Connection, room::Due, state::Lobby};
use crate::{
    bots::{Job, Order},
    protocol::{Code, Event, GameId, GameView, News, Notice, Refusal, Revision, RoomId, Status},
};

const GAME_ID_LENGTH: usize = 6;

impl Lobby {
    pub(super) fn start_game(&mut self, id: RoomId) {
        let game = GameId(Code::random(GAME_ID_LENGTH, &mut self.rng));
        let Some(room) = self.rooms.get_mut(&id) else { return };
        room.start(game);
        let (people, between_people) = (room.people(), room.settings.between_people());
        self.refresh(id);
        for player in people.filter(|_| between_people) {
            self.gather(player, |from| from != Some(id), Some(id));
            self.release_idle_seats(player, Some(id));
        }
    }

    pub(super) fn act(
        &mut self,
        caller: Connection,
        action: Action,
        rev: Option<Revision>,
    ) -> Result<(), Refusal> {
        let room = self.room_of(caller)?;
        let (id, before) = (room.id, room.rev);
        room.act(room.seat_for(caller.player)?, action, rev)?;
        if room.rev != before {
            self.refresh(id);
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, caller: Connection) -> Result<(), Refusal> {
        let room = self.room_of(caller)?;
        let id = room.id;
        room.lose(room.seat_for(caller.player)?, Reason::Resignation)?;
        self.refresh(id);
        Ok(())
    }

    pub(super) fn rematch(&mut self, caller: Connection) -> Result<(), Refusal> {
        let room = self.room_of(caller)?;
        let (id, seat) = (room.id, room.seat_for(caller.player)?);
        match room.status() {
            Status::Waiting => return Err(Refusal::NoGame),
            Status::Playing => return Err(Refusal::GameInProgress),
            Status::Over | Status::Aborted if room.free_seat().is_some() => {
                return Err(Refusal::NoOpponent);
            }
            Status::Over | Status::Aborted => {}
        }
        if room.settings.between_people() && room.rematch_offer != Some(!seat) {
            room.edit().rematch_offer = Some(seat);
            self.refresh(id);
        } else {
            room.exchange_seats();
            self.start_game(id);
        }
        Ok(())
    }

    /// Asks the engine when it is the computer's turn, and withdraws a question that has lapsed.
    pub(super) fn direct_engine(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        let level = room.computer_to_move();
        let wanted = level.map(|_| room.rev);
        if std::mem::replace(&mut room.thinking, wanted) == wanted {
            return;
        }
        self.effects.orders.push(match level.zip(room.game.as_ref()) {
            Some((level, GameView { game, .. })) => Order::Think(Box::new(Job {
                room: id,
                rev: room.rev,
                game: game.clone(),
                level,
                seed: self.rng.random(),
            })),
            None => Order::Cancel(id),
        });
    }

    pub(super) fn thought(&mut self, id: RoomId, rev: Revision, action: Action) {
        let Some(room) = self.rooms.get_mut(&id).filter(|room| room.thinking == Some(rev)) else {
            return;
        };
        let Some(seat) = room.turn() else { return };
        if let Err(refusal) = room.act(seat, action, Some(rev)) {
            tracing::error!(room = %id, ?action, ?refusal, "the computer resigns: its move was refused");
            room.lose(seat, Reason::Resignation).ok();
        }
        self.refresh(id);
    }

    pub(super) fn fall_due(&mut self, id: RoomId) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        match room.next_due() {
            Some((_, Due::HostUnready)) => {
                let Some(host) = room.person(room.host) else { return };
                self.vacate(id, host);
                for &connection in &self.presence[host].connections {
                    self.effects.send(connection, Event::Notice(Notice::SeatLost));
                }
            }
            Some((_, Due::GraceOver(seat))) => {
                room.lose(seat, Reason::Abandoned).ok();
                self.refresh(id);
            }
            None => {}
        }
    }

    /// Runs once for each game, after everyone in the room has been shown its end.
    pub(super) fn conclude(&mut self, id: RoomId, game: &GameView) {
        let room = &self.rooms[&id];
        let between_people = room.settings.between_people();
        let away =
            Seat::ALL.map(|seat| room.seats[seat].as_ref()?.away_until.and(room.person(seat)));
        if let Some(outcome) = game.game.outcome() {
            let news = News::Result {
                players: ByColor::from_fn(|color| game.player(color).clone()),
                outcome,
            };
            if between_people {
                self.announce(news.clone());
            }
            self.tell_room(id, news);
        }
        for player in away.into_iter().flatten() {
            self.vacate(id, player);
        }
    }
}
