mod game;
mod offers;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Deref,
    sync::Arc,
};

use gomoku_rules::{BySeat, Seat};

use super::chat::ChatLog;
use crate::protocol::{
    Code, ConnectionId, Moment, Occupant, Participant, PlayerId, Refusal, Revision, RoomId,
    RoomName, RoomView, Settings,
};

/// One table: its seats and games. It reads as its [`RoomView`].
pub struct Room {
    /// Copied on write, so that a snapshot costs nothing until the room changes.
    view: Arc<RoomView>,
    /// The revision that each step of the game answered.
    answered: Vec<Revision>,
    /// The game has ended, and the lobby has yet to act on that.
    just_ended: bool,
    offered: offers::History,
    /// What lets people into a private room.
    pub secret: Option<Code>,
    /// Its place among all the rooms ever opened.
    pub serial: u64,
    pub audience: BTreeMap<PlayerId, BTreeSet<ConnectionId>>,
    pub chat: ChatLog,
    /// The revision that the engine is working on.
    pub thinking: Option<Revision>,
    /// Its entry in the lobby's deadlines.
    pub scheduled: Option<Moment>,
}

impl Deref for Room {
    type Target = RoomView;

    fn deref(&self) -> &RoomView {
        &self.view
    }
}

/// What falls due in a room.
pub enum Due {
    HostUnready,
    ChallengeLapses,
    FirstTurnMissed,
    FlagFalls(Seat),
    Idle(Seat),
    GraceOver(Seat),
}

impl Room {
    pub fn open(
        id: RoomId,
        serial: u64,
        name: Option<RoomName>,
        settings: Settings,
        host: Seat,
    ) -> Room {
        let view = RoomView {
            id,
            name,
            settings,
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
        };
        Room {
            view: Arc::new(view),
            answered: Vec::new(),
            just_ended: false,
            offered: offers::History::default(),
            secret: None,
            serial,
            audience: BTreeMap::new(),
            chat: ChatLog::default(),
            thinking: None,
            scheduled: None,
        }
    }

    pub fn snapshot(&self) -> Arc<RoomView> {
        self.view.clone()
    }

    pub fn edit(&mut self) -> &mut RoomView {
        Arc::make_mut(&mut self.view)
    }

    pub fn people(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let (first, second) = (self.person(Seat::First), self.person(Seat::Second));
        first.into_iter().chain(second.filter(|_| second != first))
    }

    pub fn seat_for(&self, player: PlayerId) -> Result<Seat, Refusal> {
        self.seat_of(player).ok_or(Refusal::NotSeated)
    }

    pub fn sit(&mut self, seat: Seat, participant: Participant) {
        let view = self.edit();
        view.seats[seat] = Some(Occupant { participant, away_until: None });
        view.game = None;
        view.invitation = None;
        view.score = BySeat::default();
    }

    /// The player's game must have ended.
    pub fn stand(&mut self, player: PlayerId) {
        while let Some(seat) = self.seat_of(player) {
            let view = self.edit();
            view.seats[seat] = None;
            view.host = !seat;
            view.ready_by = None;
            view.offer = None;
        }
    }

    pub fn mark_away(&mut self, player: PlayerId, until: Option<Moment>) {
        for seat in Seat::ALL {
            if self.person(seat) == Some(player)
                && let Some(occupant) = &mut self.edit().seats[seat]
            {
                occupant.away_until = until;
            }
        }
    }

    pub fn exchange_seats(&mut self) {
        let view = self.edit();
        view.seats.swap();
        view.score.swap();
        view.host = !view.host;
    }

    pub fn next_due(&self) -> Option<(Moment, Due)> {
        let graces = Seat::ALL
            .map(|seat| Some((self.seats[seat].as_ref()?.away_until?, Due::GraceOver(seat))));
        let ready = self.ready_by.map(|at| (at, Due::HostUnready));
        let invitation =
            self.invitation.as_ref().map(|invitation| (invitation.until, Due::ChallengeLapses));
        graces
            .into_iter()
            .chain([ready, invitation, self.turn_due()])
            .flatten()
            .min_by_key(|(at, _)| *at)
    }
}
