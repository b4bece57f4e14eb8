use gomoku_rules::{BySeat, Game, Move, Seat};
use serde::{Deserialize, Serialize};

use super::{GameView, Participant, Status};
use crate::protocol::{Moment, Name, PairingId, PlayerId, Revision, RoomId, RoomName, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub participant: Participant,
    /// While they are disconnected: when their grace ends.
    pub away_until: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Seat,
}

/// The free seat is kept for a player who has been challenged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub player: PlayerId,
    pub name: Name,
    pub until: Moment,
}

/// The order of the room list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoomGroup {
    FreeSeat,
    BetweenPeople,
    Other,
    /// An open challenge to a game over days.
    Correspondence,
    Exhibition,
}

/// Everything about a room that those in it may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub id: RoomId,
    pub name: Option<RoomName>,
    pub settings: Settings,
    /// The moves that stand on the board as each game begins.
    pub start: Vec<Move>,
    /// Set if it is for one game of a tournament.
    pub pairing: Option<PairingId>,
    pub rev: Revision,
    pub seats: BySeat<Option<Occupant>>,
    pub host: Seat,
    /// The game being played, or the last one until another begins.
    pub game: Option<GameView>,
    /// Both seats are taken, and the host has until then to say that they are ready.
    pub ready_by: Option<Moment>,
    pub invitation: Option<Invitation>,
    /// A private room that anyone may watch.
    pub open_to_watchers: bool,
    pub offer: Option<Offer>,
    /// Half points, over the games that these two have played here.
    pub score: BySeat<u32>,
    /// The first few.
    pub watchers: Vec<Name>,
    pub watcher_count: usize,
    /// The revision at which the computer was to move, and there was no engine to ask.
    pub no_engine_at: Option<Revision>,
}

impl RoomView {
    pub fn empty(id: RoomId, name: Option<RoomName>, settings: Settings, host: Seat) -> RoomView {
        RoomView {
            id,
            name,
            settings,
            start: Vec::new(),
            pairing: None,
            rev: Revision::default(),
            seats: BySeat::default(),
            host,
            game: None,
            ready_by: None,
            invitation: None,
            open_to_watchers: false,
            offer: None,
            score: BySeat::default(),
            watchers: Vec::new(),
            watcher_count: 0,
            no_engine_at: None,
        }
    }

    /// The board before the players' first move.
    pub fn new_game(&self) -> Game {
        let (variant, start) =
            (self.settings.variant, self.start.iter().map(|&played| played.into()));
        Game::replay(variant, start).unwrap_or_else(|_| Game::new(variant))
    }

    /// Of its tournament.
    pub fn hall(&self) -> Option<RoomId> {
        self.pairing.map(|it| it.tournament.hall())
    }

    pub fn status(&self) -> Status {
        self.game.as_ref().map_or(Status::Waiting, GameView::status)
    }

    /// Whether what this player says here is kept from the players until the game ends.
    pub fn holds_back_chat_from(&self, speaker: PlayerId) -> bool {
        self.settings.rated && self.is_live() && self.seat_of(speaker).is_none()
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

    pub fn away_until(&self, seat: Seat) -> Option<Moment> {
        self.seats[seat].as_ref()?.away_until
    }

    /// If every seated person is away: when the last one's grace ends.
    pub fn deserted_until(&self) -> Option<Moment> {
        let mut people = Seat::ALL.into_iter().filter(|&seat| self.person(seat).is_some());
        let first = self.away_until(people.next()?)?;
        people.try_fold(first, |latest, seat| Some(latest.max(self.away_until(seat)?)))
    }

    pub fn is_listed(&self) -> bool {
        self.invitation.is_none()
            && (!self.settings.private || self.open_to_watchers)
            && self.deserted_until().is_none()
    }

    /// Anyone may sit down.
    pub fn is_open(&self) -> bool {
        self.free_seat().is_some()
            && self.invitation.is_none()
            && !self.settings.private
            && self.pairing.is_none()
    }

    /// The computer plays itself.
    pub fn is_exhibition(&self) -> bool {
        Seat::ALL
            .into_iter()
            .all(|seat| self.participant(seat).is_some_and(|it| it.person().is_none()))
    }

    /// Whether they played the game that is shown, even if they have left since.
    pub fn has_played(&self, player: PlayerId) -> bool {
        self.game.iter().any(|game| game.players.find(|it| it.person() == Some(player)).is_some())
    }

    pub fn rename_in_game(&mut self, player: PlayerId, name: &Name) {
        let players = self
            .game
            .iter_mut()
            .flat_map(|game| [&mut game.players.first, &mut game.players.second]);
        players.filter(|it| it.person() == Some(player)).for_each(|it| it.name = name.clone());
    }

    pub fn has_bot(&self) -> bool {
        Seat::ALL.into_iter().any(|seat| self.participant(seat).is_some_and(|seated| seated.bot))
    }

    pub fn group(&self) -> RoomGroup {
        if self.settings.is_correspondence() {
            RoomGroup::Correspondence
        } else if self.is_open() {
            RoomGroup::FreeSeat
        } else if self.settings.between_people() && !self.has_bot() {
            RoomGroup::BetweenPeople
        } else if self.is_exhibition() {
            RoomGroup::Exhibition
        } else {
            RoomGroup::Other
        }
    }
}
