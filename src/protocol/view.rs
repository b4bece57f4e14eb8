//! Snapshots of the lobby's state. Each replaces the one before.

use std::sync::Arc;

use gomoku_engine::Level;
use gomoku_rules::{BySeat, Color, Game, Seat};

use super::{GameId, Moment, Name, PlayerId, Revision, RoomId, RoomName, Settings};

/// What only the player sees.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub id: PlayerId,
    pub name: Name,
    pub guest: bool,
    /// Their seat in a room for two people.
    pub table: Option<RoomId>,
    /// Their game against the computer.
    pub practice: Option<RoomId>,
    pub summons: Option<Summons>,
}

/// An opponent has sat down, and the host is asked whether they are ready.
#[derive(Clone, Debug, PartialEq)]
pub struct Summons {
    pub opponent: Name,
    pub deadline: Moment,
}

#[derive(Debug, Default)]
pub struct LobbyView {
    /// By group, then oldest first.
    pub rooms: Vec<Arc<RoomView>>,
    /// By name.
    pub players: Vec<OnlinePlayer>,
}

#[derive(Clone, Debug)]
pub struct OnlinePlayer {
    pub id: PlayerId,
    pub name: Name,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Activity {
    Lobby,
    Waiting,
    Playing,
    Practising,
    Watching,
    AtTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Person(PlayerId),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub who: Who,
    pub name: Name,
}

impl Participant {
    pub fn person(&self) -> Option<PlayerId> {
        match self.who {
            Who::Person(player) => Some(player),
            Who::Computer(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Occupant {
    pub participant: Participant,
    /// While their link is down: when their grace ends.
    pub away_until: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub id: GameId,
    pub game: Game,
    /// Who played it, whoever sits there now.
    pub players: BySeat<Participant>,
    pub aborted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Playing,
    Over,
    Aborted,
}

impl GameView {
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

    pub fn player(&self, color: Color) -> &Participant {
        &self.players[self.game.seat_of(color)]
    }
}

/// The order of the room list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoomGroup {
    FreeSeat,
    BetweenPeople,
    Other,
}

/// Everything about a room that those in it may see.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    pub id: RoomId,
    pub name: Option<RoomName>,
    pub settings: Settings,
    pub rev: Revision,
    pub seats: BySeat<Option<Occupant>>,
    pub host: Seat,
    /// The game being played, or the last one until another begins.
    pub game: Option<GameView>,
    /// Both seats are taken, and the host has until then to say that they are ready.
    pub ready_by: Option<Moment>,
    pub rematch_offer: Option<Seat>,
    /// The first few.
    pub watchers: Vec<Name>,
    pub watcher_count: usize,
}

impl RoomView {
    pub fn status(&self) -> Status {
        self.game.as_ref().map_or(Status::Waiting, GameView::status)
    }

    pub fn is_live(&self) -> bool {
        self.status() == Status::Playing
    }

    pub fn turn(&self) -> Option<Seat> {
        self.game.as_ref()?.turn()
    }

    pub fn free_seat(&self) -> Option<Seat> {
        self.seats.find(Option::is_none)
    }

    pub fn participant(&self, seat: Seat) -> Option<&Participant> {
        self.seats[seat].as_ref().map(|occupant| &occupant.participant)
    }

    pub fn person(&self, seat: Seat) -> Option<PlayerId> {
        self.participant(seat)?.person()
    }

    /// Where one player holds both seats, the one whose turn it is.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let first = self.turn().unwrap_or(Seat::First);
        [first, !first].into_iter().find(|&seat| self.person(seat) == Some(player))
    }

    pub fn group(&self) -> RoomGroup {
        if self.free_seat().is_some() {
            RoomGroup::FreeSeat
        } else if self.settings.between_people() {
            RoomGroup::BetweenPeople
        } else {
            RoomGroup::Other
        }
    }
}
