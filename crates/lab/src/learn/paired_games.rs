//! Pairs of games between two versions of the engine in this process, one pair a line.

use std::{num::NonZero, path::PathBuf};

use anyhow::bail;
use gomoku_engine::{
    Analysis, Level, Limits,
    training::{Tuning, Weights},
};
use gomoku_rules::{ByColor, Color, Position, Variant};

use super::{
    SearchOptions,
    batch::MEMORY,
    manifest::Manifest,
    record::{Game, Turn},
};
use crate::matches::{schedule::Schedule, tally::Score};

/// The results so far are looked at after this many pairs, which threads can share.
pub const PAIRS_PER_CHECK: u64 = 16;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The file that keeps the games. An interrupted run goes on from it, and `train` reads it.
    #[arg(long, value_name = "FILE")]
    pub record: PathBuf,
    /// A file that `openings` wrote.
    #[arg(long, value_name = "FILE")]
    pub openings: PathBuf,
    /// The most pairs of games to play.
    #[arg(long, default_value = "1000")]
    pub pairs: NonZero<u64>,
    #[command(flatten)]
    pub search: SearchOptions,
}

impl Options {
    pub(super) fn manifest(&self, command: &str) -> anyhow::Result<Manifest> {
        self.search.manifest(command).with_file("openings", &self.openings)
    }
}

/// How many pairs to have played before the next look at the results.
pub fn next_check(played: u64, most: u64) -> u64 {
    (played + 1).next_multiple_of(PAIRS_PER_CHECK).min(most)
}

pub type EngineVersion<'a> = (&'a Weights, &'a Tuning);

pub struct PairedGames {
    variant: Variant,
    schedule: Schedule,
    limits: Limits,
}

impl PairedGames {
    pub fn new(options: &Options) -> anyhow::Result<PairedGames> {
        let variant = options.search.variant()?;
        let schedule = Schedule::read(&options.openings, variant)?;
        Ok(PairedGames { variant, schedule, limits: options.search.limits() })
    }

    /// After this many pairs the openings repeat.
    pub fn period(&self) -> u64 {
        self.schedule.period() as u64
    }

    /// The first has Black in the first game.
    pub fn pair(&self, number: u64, first: EngineVersion, second: EngineVersion) -> String {
        let game = |black, white| self.game(number, ByColor { black, white });
        format!("{} | {}", game(first, second), game(second, first))
    }

    /// Up to where both sides see the same end.
    fn game(&self, number: u64, sides: ByColor<EngineVersion>) -> Game {
        let mut engines = ByColor::from_fn(|it| sides[it].0.engine(MEMORY, sides[it].1.clone()));
        let opening = self.schedule.opening(number as usize);
        let (mut game, mut position) = (Game::from_opening(&opening), Position::new(self.variant));
        opening.iter().for_each(|&it| position.place(it).expect("the schedule checked it"));
        let mut last_score = 0;
        while game.turns.len() < Game::MAX_MOVES {
            let found =
                engines[position.to_move()].play(&position, Level::MAX, number, &self.limits);
            let Some(best) = found.best else { break };
            game.turns.push(Turn { played: best, target: Some((best, found.score)) });
            if found.forced.is_some() || found.score - last_score == 2 * Analysis::DECISIVE {
                break;
            }
            last_score = found.score;
            position.play(best).expect("the engine's moves are legal");
        }
        game
    }
}

/// What the first version got from the pair on this line.
pub fn scores(line: &str) -> anyhow::Result<[Score; 2]> {
    let [one, other] = &Game::read_all(line)?[..] else {
        bail!("it does not hold a pair of games")
    };
    Ok([(one, Color::Black), (other, Color::White)].map(|(game, color)| match game.winner() {
        Some(winner) if winner == color => Score::Win,
        Some(_) => Score::Loss,
        None => Score::Draw,
    }))
}
