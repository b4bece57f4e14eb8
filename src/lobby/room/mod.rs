mod game;
mod offers;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Deref,
    sync::Arc,
    time::Duration,
};

use gomoku_rules::{BySeat, Seat};

use super::chat::ChatLog;
use crate::protocol::{
    Address, Code, ConnectionId, Moment, Name, Occupant, Participant, PlayerId, Refusal, Revision,
    RoomView,
};

/// How long past their grace a game waits when both of its players are gone.
const DESERTED_GAME: Duration = Duration::from_secs(60 * 60);

/// One table: its seats and games. It reads as its [`RoomView`].
pub struct Room {
    /// Copied on write, so that a snapshot costs nothing until the room changes.
    view: Arc<RoomView>,
    /// The revision that each step of the game answered.
    pub answered: Vec<Revision>,
    /// The store has the game as it stands.
    pub saved: bool,
    /// The address that asked for the game, until the game has been counted against it.
    pub asked_from: Option<Address>,
    /// The game has ended, and the lobby has yet to act on that.
    just_ended: bool,
    offered: offers::History,
    /// What lets people into a private room.
    pub secret: Option<Code>,
    /// Its place among all the rooms ever opened.
    pub serial: u64,
    pub audience: BTreeMap<PlayerId, BTreeSet<ConnectionId>>,
    pub chat: ChatLog,
    /// The part of the chat that the players may not read yet.
    pub asides: ChatLog,
    /// The revision that the engine is working on.
    pub thinking: Option<Revision>,
    /// The computer's luck in this game.
    pub seed: u64,
    computer_takes_a_draw: bool,
    /// The computer does nothing here before then.
    pub held_until: Option<Moment>,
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
    /// Nobody has come back.
    Deserted,
    PauseOver,
}

impl Room {
    pub fn open(view: Arc<RoomView>, serial: u64, secret: Option<Code>) -> Room {
        Room {
            view,
            answered: Vec::new(),
            just_ended: false,
            offered: offers::History::default(),
            secret,
            saved: false,
            asked_from: None,
            serial,
            audience: BTreeMap::new(),
            chat: ChatLog::default(),
            asides: ChatLog::default(),
            thinking: None,
            seed: serial,
            computer_takes_a_draw: false,
            held_until: None,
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

    pub fn mark_away(&mut self, player: PlayerId, until: Option<Moment>, now: Moment) {
        for seat in Seat::ALL {
            if self.person(seat) == Some(player)
                && let Some(occupant) = &mut self.edit().seats[seat]
            {
                occupant.away_until = until;
            }
        }
        if let Some(game) = &mut self.edit().game {
            game.claimant = None;
        }
        if Seat::ALL.into_iter().all(|seat| self.away_until(seat).is_none()) {
            self.restart_clocks(now);
        }
    }

    pub fn rename(&mut self, player: PlayerId, old: &Name, new: &Name) {
        self.saved = false;
        let view = self.edit();
        let seated = [&mut view.seats.first, &mut view.seats.second]
            .into_iter()
            .flatten()
            .map(|seated| &mut seated.participant);
        let playing = view
            .game
            .iter_mut()
            .flat_map(|game| [&mut game.players.first, &mut game.players.second]);
        for participant in
            seated.chain(playing).filter(|one| one.person() == Some(player) && one.name == *old)
        {
            participant.name = new.clone();
        }
    }

    pub fn exchange_seats(&mut self) {
        let view = self.edit();
        view.seats.swap();
        view.score.swap();
        view.host = !view.host;
    }

    pub fn next_due(&self) -> Option<(Moment, Due)> {
        let ready = self.ready_by.map(|at| (at, Due::HostUnready));
        let invitation =
            self.invitation.as_ref().map(|invitation| (invitation.until, Due::ChallengeLapses));
        [
            ready,
            invitation,
            self.held_until.map(|at| (at, Due::PauseOver)),
            self.absence_due(),
            self.turn_due(),
        ]
        .into_iter()
        .flatten()
        .min_by_key(|(at, _)| *at)
    }

    fn absence_due(&self) -> Option<(Moment, Due)> {
        let contested = self.is_live() && self.settings.between_people();
        if let Some(until) = self.deserted_until() {
            return Some((if contested { until + DESERTED_GAME } else { until }, Due::Deserted));
        }
        let unclaimed = |seat: Seat| {
            contested && self.game.as_ref().is_some_and(|game| game.claimant != Some(!seat))
        };
        Seat::ALL
            .into_iter()
            .filter(|&seat| unclaimed(seat))
            .find_map(|seat| Some((self.away_until(seat)?, Due::GraceOver(seat))))
    }
}
