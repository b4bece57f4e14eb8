use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Deref,
    sync::Arc,
};

use gomoku_engine::Level;
use gomoku_rules::{Action, BySeat, Game, Illegal, Outcome, Reason, Seat};

use super::chat::ChatLog;
use crate::protocol::{
    ConnectionId, GameId, GameView, Moment, Occupant, Participant, PlayerId, Refusal, Revision,
    RoomId, RoomName, RoomView, Settings, Who,
};

/// One table: its seats and games. It reads as its [`RoomView`].
pub struct Room {
    /// Copied on write, so that a snapshot costs nothing until the room changes.
    view: Arc<RoomView>,
    /// The revision that each step of the game answered.
    answered: Vec<Revision>,
    /// The game has ended, and the lobby has yet to act on that.
    just_ended: bool,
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
            rematch_offer: None,
            watchers: Vec::new(),
            watcher_count: 0,
        };
        Room {
            view: Arc::new(view),
            answered: Vec::new(),
            just_ended: false,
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
    }

    /// The player's game must have ended.
    pub fn stand(&mut self, player: PlayerId) {
        while let Some(seat) = self.seat_of(player) {
            let view = self.edit();
            view.seats[seat] = None;
            view.host = !seat;
            view.ready_by = None;
            view.rematch_offer = None;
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
        view.host = !view.host;
    }

    /// Does nothing unless both seats are taken.
    pub fn start(&mut self, id: GameId) {
        let (Some(first), Some(second)) =
            (self.participant(Seat::First), self.participant(Seat::Second))
        else {
            return;
        };
        let players = BySeat { first: first.clone(), second: second.clone() };
        self.answered.clear();
        let view = self.edit();
        view.game =
            Some(GameView { id, game: Game::new(view.settings.variant), players, aborted: false });
        view.ready_by = None;
        view.rematch_offer = None;
        view.rev.advance();
    }

    fn live_game(&self) -> Result<&GameView, Refusal> {
        let game = self.game.as_ref().ok_or(Refusal::NoGame)?;
        game.turn().map(|_| game).ok_or(Illegal::GameOver.into())
    }

    /// The only way to change a game, so that none ends unnoticed or twice.
    fn play(
        &mut self,
        change: impl FnOnce(&mut GameView) -> Result<(), Illegal>,
    ) -> Result<(), Refusal> {
        self.live_game()?;
        let game = self.edit().game.as_mut().ok_or(Refusal::NoGame)?;
        change(game)?;
        self.just_ended = game.turn().is_none();
        Ok(())
    }

    pub fn take_ending(&mut self) -> Option<GameView> {
        std::mem::take(&mut self.just_ended).then(|| self.game.clone()).flatten()
    }

    pub fn act(
        &mut self,
        seat: Seat,
        action: Action,
        rev: Option<Revision>,
    ) -> Result<(), Refusal> {
        if let Some(rev) = rev.filter(|&rev| rev != self.rev) {
            return if self.was_accepted(seat, action, rev) {
                Ok(())
            } else {
                Err(Refusal::StaleRevision)
            };
        }
        if self.live_game()?.turn() != Some(seat) {
            return Err(Refusal::NotYourTurn);
        }
        self.play(|game| game.game.act(action))?;
        self.answered.push(self.rev);
        self.edit().rev.advance();
        Ok(())
    }

    fn was_accepted(&self, seat: Seat, action: Action, rev: Revision) -> bool {
        let steps = self.game.iter().flat_map(|game| game.game.steps());
        steps
            .zip(&self.answered)
            .any(|(step, &answered)| (step.seat, step.action, answered) == (seat, action, rev))
    }

    pub fn lose(&mut self, seat: Seat, reason: Reason) -> Result<(), Refusal> {
        self.play(|GameView { game, .. }| game.declare(Outcome::win(game.color_of(!seat), reason)))
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        match self.participant(self.turn()?)?.who {
            Who::Computer(level) => Some(level),
            Who::Person(_) => None,
        }
    }

    pub fn next_due(&self) -> Option<(Moment, Due)> {
        let graces = Seat::ALL
            .map(|seat| Some((self.seats[seat].as_ref()?.away_until?, Due::GraceOver(seat))));
        let ready = self.ready_by.map(|at| (at, Due::HostUnready));
        graces.into_iter().chain([ready]).flatten().min_by_key(|(at, _)| *at)
    }
}
