//! From the server's clock to the engine's.

use std::time::Duration;

use gomoku_rules::TimeControl;

/// Kept back from the engine, for the way to the server.
const MARGIN: Duration = Duration::from_secs(1);
/// Kept back from the wait, so that a resignation arrives before the time runs out.
const RESIGN_MARGIN: Duration = Duration::from_millis(300);
const UNTIMED_TURN: Duration = Duration::from_secs(5);
/// Some engines take 0 for no limit.
const SHORTEST_TURN: Duration = Duration::from_millis(20);
const MOVES_AHEAD: u32 = 20;
/// An engine has stalled after twice its turn and this.
const OVERRUN: Duration = Duration::from_secs(10);

/// The clocks when the bridge learnt that it was its turn.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    /// The control, and what is left on the engine's clock.
    pub clock: Option<(TimeControl, Duration)>,
    /// A first turn is off the clock, but has a limit of its own.
    pub first_turn: Option<Duration>,
    /// The operator's limit on any turn.
    pub cap: Option<Duration>,
}

/// What the engine is told, and how long it is waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub turn: Duration,
    /// The main time, and what is left of it, where the clock has any.
    pub whole: Option<Duration>,
    pub left: Option<Duration>,
    pub max_wait: Duration,
}

impl Timing {
    pub fn budget(self, elapsed: Duration) -> Budget {
        let usable = |left: Duration| left.saturating_sub(MARGIN).max(SHORTEST_TURN);
        let charged = if self.first_turn.is_some() { Duration::ZERO } else { elapsed };
        let clock = self.clock.map(|(control, left)| (control, left.saturating_sub(charged)));
        let first_turn = self.first_turn.map(|left| left.saturating_sub(elapsed));

        let share = clock.map(|(control, left)| match control.increment() {
            Some(increment) => (usable(left) / MOVES_AHEAD + increment).min(usable(left)),
            None => usable(left),
        });
        let wanted = share.into_iter().chain(self.cap).min().unwrap_or(UNTIMED_TURN);
        let turn = first_turn.map_or(wanted, |left| wanted.min(left / 2)).max(SHORTEST_TURN);

        let deadline = first_turn.or(clock.map(|(_, left)| left)).unwrap_or(Duration::MAX);
        let main_time = clock.filter(|(control, _)| control.increment().is_some());
        Budget {
            turn,
            whole: main_time.map(|(control, _)| control.initial()),
            left: main_time.map(|(_, left)| usable(left)),
            max_wait: (turn * 2 + OVERRUN).min(deadline - RESIGN_MARGIN.min(deadline / 4)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    fn on(control: &str, left: u64) -> Timing {
        Timing { clock: Some((control.parse().unwrap(), ms(left))), ..Timing::default() }
    }

    #[test]
    fn the_engine_gets_the_clock_less_a_margin() {
        let (whole, left) = (Some(ms(600_000)), Some(ms(100_000)));
        let fischer = Budget { turn: ms(10_000), whole, left, max_wait: ms(30_000) };
        assert_eq!(on("10+5", 103_000).budget(ms(2000)), fischer);
        let per_move = Budget { turn: ms(4000), whole: None, left: None, max_wait: ms(4700) };
        assert_eq!(on("5s", 5000).budget(ms(0)), per_move);
        assert_eq!(Timing::default().budget(ms(0)).turn, UNTIMED_TURN);
    }

    #[test]
    fn a_turn_fits_every_limit() {
        assert_eq!(on("1+30", 3000).budget(ms(0)).turn, ms(2000));
        assert_eq!(on("1+0", 400).budget(ms(0)).max_wait, ms(300));
        assert_eq!(on("1+0", 400).budget(ms(900)).turn, SHORTEST_TURN);
        assert_eq!(Timing { cap: Some(ms(700)), ..on("30s", 30_000) }.budget(ms(0)).turn, ms(700));
        let first = Timing { first_turn: Some(ms(60_000)), ..on("600s", 600_000) };
        assert_eq!(first.budget(ms(10_000)).turn, ms(25_000));
    }
}
