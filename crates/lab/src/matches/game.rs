//! One game between two players of any kind.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{bail, ensure};
use gomoku_rules::{BySeat, Color, Point, Position, Reason, Seat, Variant};

pub trait Player {
    /// Gets ready for a new game, and tells how often it had to be relaunched for that.
    /// An error ends the match, and is nobody's win.
    fn new_game(&mut self, variant: Variant) -> anyhow::Result<u32>;

    /// The next stone in `position`, which `moves` led to. The player limits its own time.
    fn choose(&mut self, position: &Position, moves: &[Point]) -> Result<Point, Forfeit>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Illegal,
    Error,
    Crash,
    Stall,
}

/// A game lost by a fault, and what happened.
#[derive(Debug)]
pub struct Forfeit(pub Fault, pub String);

#[derive(Debug)]
pub enum Ending {
    Five,
    Foul,
    FullBoard,
    MoveLimit,
    Forfeit(Forfeit),
}

pub struct PlayedGame {
    pub black: Seat,
    pub winner: Option<Seat>,
    pub ending: Ending,
    /// From the empty board, less an illegal last move.
    pub moves: Vec<Point>,
    pub times: BySeat<Vec<Duration>>,
    pub relaunches: BySeat<u32>,
}

/// Asks every game of a match to end. Clones share the request.
#[derive(Clone, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub struct Referee {
    /// Fouls lose as fouls only if this is strict; otherwise they are illegal moves.
    pub variant: Variant,
    /// The number of stones at which the game is drawn.
    pub draw_after: Option<u16>,
    pub stop: StopFlag,
}

impl Referee {
    pub fn play(
        &self,
        players: &mut BySeat<impl Player>,
        black: Seat,
        opening: &[Point],
    ) -> anyhow::Result<PlayedGame> {
        let seat_of = |color| if color == Color::Black { black } else { !black };
        let mut position = Position::new(self.variant);
        opening.iter().try_for_each(|&point| position.place(point))?;
        let relaunches = BySeat {
            first: players.first.new_game(self.variant)?,
            second: players.second.new_game(self.variant)?,
        };
        let mut moves = opening.to_vec();
        let mut times = BySeat::<Vec<_>>::default();
        let (winner, ending) = loop {
            if let Some(outcome) = position.outcome() {
                let ending = match outcome.reason {
                    Reason::Five => Ending::Five,
                    Reason::Foul => Ending::Foul,
                    Reason::FullBoard => Ending::FullBoard,
                    other => bail!("stones cannot end a game by {other:?}"),
                };
                break (outcome.winner.map(seat_of), ending);
            }
            if self.draw_after.is_some_and(|limit| moves.len() >= limit.into()) {
                break (None, Ending::MoveLimit);
            }
            let seat = seat_of(position.to_move());
            let asked = Instant::now();
            let choice = players[seat].choose(&position, &moves);
            let taken = asked.elapsed();
            // Checked first, because a player that was told to stop has not stalled.
            ensure!(!self.stop.is_requested(), "the game was stopped");
            let point = match choice {
                Ok(point) => point,
                Err(forfeit) => break (Some(!seat), Ending::Forfeit(forfeit)),
            };
            times[seat].push(taken);
            if let Err(illegal) = position.place(point) {
                break (Some(!seat), Ending::Forfeit(Forfeit(Fault::Illegal, illegal.to_string())));
            }
            moves.push(point);
        };
        Ok(PlayedGame { black, winner, ending, moves, times, relaunches })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Five => f.write_str("five"),
            Ending::Foul => f.write_str("foul"),
            Ending::FullBoard => f.write_str("full board"),
            Ending::MoveLimit => f.write_str("move limit"),
            Ending::Forfeit(Forfeit(Fault::Illegal, what)) => write!(f, "illegal move: {what}"),
            Ending::Forfeit(Forfeit(Fault::Error, what)) => write!(f, "error: {what}"),
            Ending::Forfeit(Forfeit(Fault::Crash, what)) => write!(f, "crash: {what}"),
            Ending::Forfeit(Forfeit(Fault::Stall, what)) => write!(f, "stall: {what}"),
        }
    }
}
