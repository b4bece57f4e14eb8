//! A room's game: its steps, its clocks and its end.

use std::time::Duration;

use gomoku_engine::Level;
use gomoku_rules::{
    Action, BySeat, Clock, Game, Illegal, Outcome, Reason, Seat, Step, TimeControl,
};

use super::{Deadline, Room};
use crate::protocol::{
    EngineMove, GameId, GameView, Moment, Offer, OfferKind, Participant, Refusal, Revision, Timing,
    Who,
};

const FIRST_TURN: Duration = Duration::from_secs(60);
/// In an untimed public game, the opponent may claim after this long.
const IDLE_TURN: Duration = Duration::from_secs(5 * 60);
/// Giving up an increment that has been used must not lose the game on the spot.
const MIN_TIME_AFTER_A_TAKEBACK: Duration = Duration::from_secs(1);
/// A client can make its link look slower than it is, so a step is forgiven only this much lag, and
/// only this share of the clock's starting time. A whole game is forgiven the second share.
const MAX_LAG: Duration = Duration::from_millis(500);
const CLOCK_PARTS_PER_LAG: u32 = 100;
const CLOCK_PARTS_FOR_ALL_LAG: u32 = 10;
const TIME_GIFT: Duration = Duration::from_secs(15);
/// Or a player could keep a game, and its chat, going for ever.
const MAX_TIME_GIFTS: u8 = 20;
/// How long a room that plays by itself shows a move, and a result.
const AUTOPLAY_MOVE: Duration = Duration::from_millis(2500);
const AUTOPLAY_RESULT: Duration = Duration::from_secs(10);

/// Who has earned an increment, once for each, after the first `kept` steps.
fn increments_since(game: &Game, kept: usize) -> Vec<Seat> {
    let mut replay = game.rewound(kept);
    let earner = |step: &Step| {
        let earns = replay.is_under_way();
        replay.act(step.action).ok()?;
        (earns && replay.turn() != Some(step.seat)).then_some(step.seat)
    };
    game.steps()[kept..].iter().filter_map(earner).collect()
}

impl GameView {
    /// For a clock with a limit on each move.
    pub(in crate::lobby::games) fn set_deadline(&mut self, at: Moment, now: Moment) {
        let (turn, timing) = (self.turn(), &mut self.timing);
        if !timing.under_way {
            return timing.first_turn_by = Some(at);
        }
        let resumed = |control: TimeControl| {
            Clock::resume(
                control,
                BySeat::from_fn(
                    |seat| if Some(seat) == turn { at.since(now) } else { control.initial() },
                ),
            )
        };
        (timing.clock, timing.since) = (timing.clock.map(|clock| resumed(clock.control())), now);
    }

    fn charge(&mut self, now: Moment) {
        if let Some((seat, clock)) = self.on_clock().zip(self.timing.clock.as_mut()) {
            clock.charge(seat, now.since(self.timing.since));
        }
        self.timing.since = now;
    }
}

impl Room {
    pub fn start(&mut self, id: GameId, players: BySeat<Participant>, seed: u64, now: Moment) {
        self.answered = vec![Revision::default(); self.start.len()];
        (self.offered, self.paused_until, self.expires, self.computer_takes_a_draw) =
            Default::default();
        self.seed = seed;
        (self.time_gifts, self.lag, self.lag_forgiven, self.cut_off) = Default::default();
        let clock = self.settings.clock.map(Clock::new);
        let timing = Timing {
            clock,
            since: now,
            under_way: false,
            first_turn_by: self.first_turn_by(now),
            stopped: false,
        };
        let view = self.edit();
        let assisted = !view.start.is_empty();
        view.game =
            Some(GameView { assisted, ..GameView::new(id, view.new_game(), players, timing) });
        view.ready_by = None;
        view.offer = None;
        view.rev.advance();
    }

    fn first_turn(&self) -> Duration {
        self.settings
            .clock
            .filter(|_| self.policy.correspondence)
            .map_or(FIRST_TURN, TimeControl::initial)
    }

    fn first_turn_by(&self, now: Moment) -> Option<Moment> {
        self.policy.first_move_deadline.then_some(now + self.first_turn())
    }

    pub fn set_cut_off(&mut self, seat: Seat, cut_off: bool, now: Moment) {
        if std::mem::replace(&mut self.cut_off[seat], cut_off) != cut_off && !self.cut_off[!seat] {
            if cut_off { self.stop_clocks(now) } else { self.restart_clocks(now) }
        }
    }

    fn stop_clocks(&mut self, now: Moment) {
        let Some(game) = self.edit().game.as_mut().filter(|game| game.turn().is_some()) else {
            return;
        };
        game.charge(now);
        (game.timing.stopped, game.timing.first_turn_by) = (true, None);
    }

    fn restart_clocks(&mut self, now: Moment) {
        let deadline = self.first_turn_by(now);
        if let Some(timing) =
            self.edit().game.as_mut().map(|game| &mut game.timing).filter(|timing| timing.stopped)
        {
            (timing.stopped, timing.since) = (false, now);
            timing.first_turn_by = deadline.filter(|_| !timing.under_way);
        }
    }

    pub(super) fn live_game(&self) -> Result<&GameView, Refusal> {
        let game = self.game.as_ref().ok_or(Refusal::NoGame)?;
        game.turn().map(|_| game).ok_or(Illegal::GameOver.into())
    }

    fn play(
        &mut self,
        now: Moment,
        change: impl FnOnce(&mut GameView) -> Result<(), Illegal>,
    ) -> Result<(), Refusal> {
        self.play_forgiving(Duration::ZERO, now, change)
    }

    /// The only way to change a game, so that time is always charged, offers lapse, and no
    /// game ends twice.
    fn play_forgiving(
        &mut self,
        lag: Duration,
        now: Moment,
        change: impl FnOnce(&mut GameView) -> Result<(), Illegal>,
    ) -> Result<(), Refusal> {
        let mut game = self.live_game()?.clone();
        game.timing.since = game.timing.since + lag;
        game.charge(now);
        game.claimant.take_if(|&mut claimant| self.away_until(!claimant).is_none());
        change(&mut game)?;
        let pause = if game.turn().is_some() { AUTOPLAY_MOVE } else { AUTOPLAY_RESULT };
        self.paused_until = self.policy.autoplay.then_some(now + pause);
        let view = self.edit();
        match game.game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => view.score[game.game.seat_of(winner)] += 2,
            Some(None) => view.score = BySeat::from_fn(|seat| view.score[seat] + 1),
            None => {}
        }
        (view.game, view.offer) = (Some(game), None);
        Ok(())
    }

    pub fn give_time(&mut self, giver: Seat) -> Result<(), Refusal> {
        let mut timing = self.live_game()?.timing;
        let allowed = !self.policy.paired
            && timing.under_way
            && self.policy.exclusive
            && self.time_gifts[giver] < MAX_TIME_GIFTS;
        timing
            .clock
            .as_mut()
            .filter(|_| allowed)
            .ok_or(Refusal::CannotGiveTime)?
            .extend(!giver, TIME_GIFT);
        self.time_gifts[giver] += 1;
        self.edit().game.iter_mut().for_each(|game| game.timing = timing);
        Ok(())
    }

    pub fn mark_assisted(&mut self) {
        self.edit().game.iter_mut().for_each(|game| game.assisted = true);
    }

    pub fn act(
        &mut self,
        seat: Seat,
        action: Action,
        rev: Option<Revision>,
        lag: Duration,
        now: Moment,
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
        let own_draw_offer =
            self.offer.filter(|&offer| offer == Offer { kind: OfferKind::Draw, by: seat });
        let initial = self.settings.clock.map(|clock| clock.initial()).unwrap_or_default();
        let allowance = (initial / CLOCK_PARTS_FOR_ALL_LAG).saturating_sub(self.lag_forgiven[seat]);
        let lag = lag.min(MAX_LAG).min(initial / CLOCK_PARTS_PER_LAG).min(allowance);
        let (given, first_turn, paired) = (self.start.len(), self.first_turn(), self.policy.paired);
        self.play_forgiving(lag, now, |GameView { game, timing, .. }| {
            let earns = game.is_under_way();
            game.act(action)?;
            let turn_ended = game.turn() != Some(seat);
            if !timing.under_way {
                timing.under_way =
                    game.is_under_way() && (given == 0 || game.steps().len() > given + 1)
                    // So that a no-show is known by the deadline for a first move, and not by their whole clock.
                    && (!paired || seat == Seat::Second);
                let deadline = timing.first_turn_by.filter(|_| !timing.under_way);
                timing.first_turn_by =
                    deadline.map(|same| if turn_ended || paired { now + first_turn } else { same });
            } else if let Some(clock) = &mut timing.clock {
                clock.press(seat, earns && turn_ended);
            }
            Ok(())
        })?;
        if self.is_live() {
            self.edit().offer = own_draw_offer;
        }
        self.lag_forgiven[seat] += lag;
        self.lag[seat] = lag.min(allowance - lag);
        self.answered.push(self.rev);
        self.edit().rev.advance();
        Ok(())
    }

    /// The computer's turn. It pays for its thinking alone, not for the wait for a worker.
    pub fn play_engine_move(
        &mut self,
        seat: Seat,
        engine_move: EngineMove,
        now: Moment,
    ) -> Result<(), Refusal> {
        let timing = self.edit().game.as_mut().map(|game| &mut game.timing);
        if let Some(clock) = timing.filter(|it| it.under_way).and_then(|it| it.clock.as_mut()) {
            clock.charge(seat, engine_move.took);
        }
        self.computer_takes_a_draw = engine_move.takes_a_draw;
        self.act(seat, engine_move.action, None, Duration::ZERO, now)
    }

    fn was_accepted(&self, seat: Seat, action: Action, rev: Revision) -> bool {
        let steps = self.game.iter().flat_map(|game| game.game.steps());
        steps
            .zip(&self.answered)
            .any(|(step, &answered)| (step.seat, step.action, answered) == (seat, action, rev))
    }

    /// How many steps stand once a seat's last one is taken back.
    pub(super) fn steps_before_last_of(&self, seat: Seat) -> Result<usize, Refusal> {
        self.live_game()?
            .game
            .steps()
            .iter()
            .rposition(|step| step.seat == seat)
            .filter(|&kept| kept >= self.start.len())
            .ok_or(Refusal::NothingToTakeBack)
    }

    pub(super) fn take_back(&mut self, seat: Seat, now: Moment) -> Result<(), Refusal> {
        let (kept, first_turn) = (self.steps_before_last_of(seat)?, self.first_turn());
        self.play(now, |GameView { game, timing, .. }| {
            let earners = increments_since(game, kept);
            *game = game.rewound(kept);
            timing.first_turn_by = timing.first_turn_by.map(|_| now + first_turn);
            if let Some(clock) = &mut timing.clock {
                Seat::ALL.into_iter().for_each(|seat| clock.press(seat, false));
                let increment = clock.control().increment().unwrap_or_default();
                for seat in earners {
                    let spare = clock.remaining(seat).saturating_sub(MIN_TIME_AFTER_A_TAKEBACK);
                    clock.charge(seat, increment.min(spare));
                }
            }
            Ok(())
        })?;
        self.answered.truncate(kept);
        Seat::ALL.into_iter().for_each(|seat| self.notes[seat].lines.clear());
        (self.offered, self.computer_takes_a_draw) = Default::default();
        self.edit().rev.advance();
        Ok(())
    }

    pub fn lose(&mut self, seat: Seat, reason: Reason, now: Moment) -> Result<(), Refusal> {
        self.play(now, |GameView { game, .. }| {
            game.declare(Outcome::win(game.color_of(!seat), reason))
        })
    }

    pub(super) fn agree_draw(&mut self, now: Moment) -> Result<(), Refusal> {
        self.play(now, |game| game.game.declare(Outcome::draw(Reason::Agreement)))
    }

    pub fn abort(&mut self, now: Moment) -> Result<(), Refusal> {
        self.ensure_not_paired()?;
        if !self.live_game()?.may_abort() {
            return Err(Refusal::CannotAbort);
        }
        self.cancel_game(now)
    }

    /// Ends the game with no result, however far it has come.
    pub fn cancel_game(&mut self, now: Moment) -> Result<(), Refusal> {
        self.play(now, |game| {
            game.aborted = true;
            Ok(())
        })
    }

    /// Walking away costs the game only once it is under way. In a tournament it always costs the point.
    pub fn forfeit(&mut self, seat: Seat, reason: Reason, now: Moment) -> Result<(), Refusal> {
        if !self.live_game()?.may_abort() {
            return self.lose(seat, reason, now);
        }
        let no_show = self.policy.paired.then_some(seat);
        self.play(now, |game| {
            (game.aborted, game.no_show) = (true, no_show);
            Ok(())
        })
    }

    pub fn allow_claim(&mut self, seat: Seat) {
        if let Some(game) = &mut self.edit().game {
            game.claimant = Some(seat);
        }
    }

    pub fn claim(&mut self, seat: Seat, now: Moment) -> Result<(), Refusal> {
        if self.live_game()?.claimant != Some(seat) {
            return Err(Refusal::CannotClaim);
        }
        self.forfeit(!seat, Reason::Abandoned, now)
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        match self.participant(self.turn()?)?.who {
            Who::Computer(level) => Some(level),
            Who::Person(_) => None,
        }
    }

    /// When the person to act has taken too long.
    pub(super) fn turn_deadline(&self) -> Option<(Moment, Deadline)> {
        let game = self.game.as_ref()?;
        let seat =
            game.turn().filter(|_| !game.timing.stopped && self.computer_to_move().is_none())?;
        if !game.timing.under_way {
            return Some((game.timing.first_turn_by?, Deadline::FirstMove(seat)));
        }
        let may_idle =
            !self.policy.idle_claims || game.claimant.is_some() || self.away_until(!seat).is_some();
        match game.time_runs_out() {
            Some(at) => Some((at + self.lag[seat], Deadline::Clock(seat))),
            None => (!may_idle).then_some((game.timing.since + IDLE_TURN, Deadline::Idle(seat))),
        }
    }
}
