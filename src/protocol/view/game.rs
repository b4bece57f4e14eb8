use std::time::Duration;

use gomoku_engine::Level;
use gomoku_rules::{BySeat, Clock, Color, Game, Seat};
use serde::{Deserialize, Serialize};

use crate::protocol::{GameId, Moment, Name, PlayerId, Rating};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Person(PlayerId),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    pub who: Who,
    pub name: Name,
    pub bot: bool,
    /// In a rated game, as it stood at the start.
    pub rating: Option<Rating>,
}

impl Participant {
    pub fn person(&self) -> Option<PlayerId> {
        match self.who {
            Who::Person(player) => Some(player),
            Who::Computer(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub clock: Option<Clock>,
    /// When the seat to act was last charged.
    pub since: Moment,
    /// The clocks run, and the game can no longer be aborted. A takeback does not undo this.
    pub under_way: bool,
    /// Until then: when the game is aborted for want of a first move.
    pub first_turn_by: Option<Moment>,
    /// After a restart, or another fault of the server's, no time passes until the players are back.
    pub stopped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    pub game: Game,
    /// Who played it, whoever sits there now.
    pub players: BySeat<Participant>,
    pub aborted: bool,
    /// In a tournament, the seat that loses an aborted game.
    pub no_show: Option<Seat>,
    /// The engine has helped the player, or the game began from a given position.
    pub assisted: bool,
    pub timing: Timing,
    /// The seat that may claim the game, because the other has stopped playing.
    pub claimant: Option<Seat>,
    pub rating_changes: Option<BySeat<i32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
    Aborted,
}

impl GameView {
    pub fn new(id: GameId, game: Game, players: BySeat<Participant>, timing: Timing) -> GameView {
        GameView {
            id,
            game,
            players,
            aborted: false,
            no_show: None,
            assisted: false,
            timing,
            claimant: None,
            rating_changes: None,
        }
    }

    pub fn status(&self) -> Status {
        match (self.aborted, self.game.outcome()) {
            (true, _) => Status::Aborted,
            (false, Some(_)) => Status::Over,
            (false, None) => Status::Playing,
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.game.turn().filter(|_| !self.aborted)
    }

    /// The seat whose clock is running. The computer's is charged when it moves.
    pub fn on_clock(&self) -> Option<Seat> {
        let running = self.timing.under_way && !self.timing.stopped;
        self.turn().filter(|&seat| running && self.players[seat].person().is_some())
    }

    pub fn time_runs_out(&self) -> Option<Moment> {
        Some(self.timing.since + self.timing.clock?.remaining(self.on_clock()?))
    }

    /// When the seat to act loses on time, or the game lapses for want of a first move.
    pub fn deadline(&self) -> Option<Moment> {
        self.turn().and(self.time_runs_out().or(self.timing.first_turn_by))
    }

    pub fn time_left(&self, seat: Seat, now: Moment) -> Option<Duration> {
        let used = if self.on_clock() == Some(seat) {
            now.since(self.timing.since)
        } else {
            Duration::ZERO
        };
        Some(self.timing.clock?.remaining(seat).saturating_sub(used))
    }

    /// Whether it has a result and at least one move, and so is stored and can be rated.
    pub fn counts(&self) -> bool {
        self.status() == Status::Over && !self.game.steps().is_empty()
    }

    pub fn may_abort(&self) -> bool {
        self.turn().is_some() && !self.timing.under_way
    }

    pub fn player(&self, color: Color) -> &Participant {
        &self.players[self.game.seat_of(color)]
    }
}
