//! One room: its seats and its deadlines.

mod game;
mod offers;

use std::{ops::Deref, sync::Arc, time::Duration};

use gomoku_rules::{BySeat, Seat};

use super::policy::{Absence, RoomPolicy};
use crate::protocol::{
    Address, ChatText, Code, GameView, Moment, Name, Notes, Occupant, Participant, PlayerId,
    Refusal, Revision, RoomView, Timestamp,
};

/// How long past their grace a game waits when both of its players are gone.
const DESERTED_GAME: Duration = Duration::from_secs(60 * 60);

/// Two seats and their games. It reads as its [`RoomView`].
pub struct Room {
    /// Copied on write, so that a snapshot costs nothing until the room changes.
    view: Arc<RoomView>,
    /// What those in the room were last sent.
    pub(super) published: Arc<RoomView>,
    pub policy: RoomPolicy,
    /// What lets people into a private room.
    pub secret: Option<Code>,
    /// Its place among all the rooms ever opened.
    pub serial: u64,
    /// For the computer's random choices in this game.
    pub seed: u64,
    /// The computer does nothing here before then.
    pub paused_until: Option<Moment>,
    /// The revision that each step of the game answered.
    pub(super) answered: Vec<Revision>,
    /// The address that asked for the game, until the game has been counted against it.
    pub(super) charged_to: Option<Address>,
    /// In a game over days: when its challenge lapses, what each seat keeps to itself, and what the players have said.
    pub(super) expires: Option<Moment>,
    pub(super) notes: BySeat<Notes>,
    pub(super) chat: Vec<(PlayerId, Timestamp, ChatText)>,
    offered: offers::History,
    /// How often each seat has given time in this game.
    time_gifts: BySeat<u8>,
    /// What each seat's last step was forgiven. Its next is awaited for that much longer.
    lag: BySeat<Duration>,
    /// In this game so far.
    lag_forgiven: BySeat<Duration>,
    computer_takes_a_draw: bool,
    /// The seats that the server has cut off. The clocks stand still for as long as there is one.
    cut_off: BySeat<bool>,
}

impl Deref for Room {
    type Target = RoomView;

    fn deref(&self) -> &RoomView {
        &self.view
    }
}

/// What can run out in a room.
pub enum Deadline {
    ReadyCheck,
    Challenge,
    FirstMove(Seat),
    Clock(Seat),
    Idle(Seat),
    Grace(Seat),
    /// Nobody has come back.
    Deserted,
    Pause,
}

impl Room {
    pub fn new(view: Arc<RoomView>, policy: RoomPolicy, serial: u64, secret: Option<Code>) -> Room {
        let restored = view.game.as_ref().is_some_and(|game| game.timing.stopped);
        Room {
            cut_off: BySeat::from_fn(|seat| restored && view.person(seat).is_some()),
            published: view.clone(),
            view,
            policy,
            secret,
            serial,
            seed: serial,
            paused_until: None,
            answered: Vec::new(),
            charged_to: None,
            expires: None,
            notes: BySeat::default(),
            chat: Vec::new(),
            offered: offers::History::default(),
            time_gifts: BySeat::default(),
            lag: BySeat::default(),
            lag_forgiven: BySeat::default(),
            computer_takes_a_draw: false,
        }
    }

    pub fn snapshot(&self) -> Arc<RoomView> {
        self.view.clone()
    }

    pub fn edit(&mut self) -> &mut RoomView {
        Arc::make_mut(&mut self.view)
    }

    /// Has it saved, after a change that its view does not show.
    pub fn mark_changed(&mut self) {
        self.edit();
    }

    /// Someone who came through the public list must not learn the secret.
    pub fn code_for(&self, player: PlayerId) -> Code {
        self.secret
            .filter(|_| !self.open_to_watchers || self.seat_of(player).is_some())
            .unwrap_or(self.id.0)
    }

    /// Whether they sit here, or have a seat kept.
    pub fn expects(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some()
            || self.invitation.as_ref().is_some_and(|invitation| invitation.player == player)
    }

    pub fn may_sit(&self, player: PlayerId, code: Code) -> bool {
        self.expects(player)
            || (self.invitation.is_none() && self.secret.is_none_or(|secret| secret == code))
    }

    /// Whether they are its host, and have a ready check to answer.
    pub fn awaits_ready(&self, player: PlayerId) -> bool {
        self.ready_by.is_some() && self.person(self.host) == Some(player)
    }

    pub fn people(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let (first, second) = (self.person(Seat::First), self.person(Seat::Second));
        first.into_iter().chain(second.filter(|_| second != first))
    }

    /// For a game over days, which always has one until it ends.
    pub fn deadline(&self) -> Option<Moment> {
        self.next_deadline().map(|(at, _)| at)
    }

    pub fn ensure_not_paired(&self) -> Result<(), Refusal> {
        if self.policy.paired { Err(Refusal::TournamentGame) } else { Ok(()) }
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

    /// The game must have ended.
    pub fn stand(&mut self, seat: Seat) {
        let view = self.edit();
        (view.seats[seat], view.host) = (None, !seat);
        (view.ready_by, view.offer) = (None, None);
    }

    pub fn mark_away(&mut self, player: PlayerId, until: Option<Moment>) {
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
    }

    pub fn rename(&mut self, player: PlayerId, old: &Name, new: &Name) {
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
        view.invitation
            .iter_mut()
            .filter(|it| it.player == player)
            .for_each(|it| it.name = new.clone());
    }

    pub fn exchange_seats(&mut self) {
        let view = self.edit();
        view.seats.swap();
        view.score.swap();
        view.host = !view.host;
        self.notes.swap();
    }

    pub fn next_deadline(&self) -> Option<(Moment, Deadline)> {
        let ready = self.ready_by.map(|at| (at, Deadline::ReadyCheck));
        let invitation = self
            .invitation
            .as_ref()
            .map(|it| it.until)
            .or(self.expires)
            .map(|at| (at, Deadline::Challenge));
        [
            ready,
            invitation,
            self.paused_until.map(|at| (at, Deadline::Pause)),
            self.absence_deadline(),
            self.turn_deadline(),
        ]
        .into_iter()
        .flatten()
        .min_by_key(|(at, _)| *at)
    }

    fn absence_deadline(&self) -> Option<(Moment, Deadline)> {
        let contested = self.is_live() && self.policy.absence == Absence::Claimable;
        if let Some(until) = self.deserted_until() {
            let neither_came =
                self.policy.paired && self.game.as_ref().is_some_and(GameView::may_abort);
            return Some((
                if contested && !neither_came { until + DESERTED_GAME } else { until },
                Deadline::Deserted,
            ));
        }
        let unclaimed = |seat: Seat| {
            contested && self.game.as_ref().is_some_and(|game| game.claimant != Some(!seat))
        };
        Seat::ALL
            .into_iter()
            .filter(|&seat| unclaimed(seat))
            .find_map(|seat| Some((self.away_until(seat)?, Deadline::Grace(seat))))
    }
}
