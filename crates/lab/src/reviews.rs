//! Measures what reviews tell the loser of a game.

use std::{path::PathBuf, time::Instant};

use anyhow::Context;
use gomoku_engine::{Engine, Level, Limits, Makes, Sight};
use gomoku_rules::{Color, Game, Move, Position, Rule, Variant};
use gomoku_ssh::lab::reviews::review;
use serde_json::Value;

const FIRST_VERDICTS: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// One move list a line, where the last to move won [default: games that levels 1 and 2 lose
    /// to levels 3 to 5, two in three as White].
    file: Option<PathBuf>,
    #[arg(long, default_value_t)]
    rule: Rule,
    #[arg(long, default_value_t = 24)]
    games: usize,
    /// Print each game that has no mistake, and each mistake that has no reason.
    #[arg(long)]
    verbose: bool,
}

#[derive(Default)]
struct Tally {
    with_a_lesson: usize,
    mistakes: usize,
    with_a_reason: usize,
    forced_blocks: usize,
    faulted_blocks: usize,
    slowest_first_verdicts: f64,
    /// Seconds, and the game's moves.
    slowest: (f64, usize),
}

fn lost_by_a_beginner(variant: Variant, seed: u64) -> Option<Game> {
    let beginner = if seed.is_multiple_of(3) { Color::Black } else { Color::White };
    let (mut game, mut engine) = (Game::new(variant), Engine::new());
    while game.outcome().is_none() {
        let level =
            if game.position().to_move() == beginner { 1 + seed % 2 } else { 3 + seed / 3 % 3 };
        let best =
            engine.play(game.position(), Level::new(level as u8)?, seed, &Limits::default()).best?;
        game.act(best.into()).ok()?;
    }
    (game.outcome()?.winner == Some(!beginner)).then_some(game)
}

fn replayed(variant: Variant, line: &str) -> anyhow::Result<Game> {
    let mut game = Game::new(variant);
    for played in Move::parse_list(line)? {
        game.act(played.into()).with_context(|| format!("{played} in {line}"))?;
    }
    Ok(game)
}

/// Whether it is the one point that stops a five, for a side that has no five of its own.
fn is_forced_block(position: &Position, played: Move) -> bool {
    let (mover, mut threats) = (position.to_move(), Sight::of(position));
    let mut fives = |color| {
        position
            .variant()
            .size()
            .points()
            .filter(|&it| threats.makes(it, color) == Makes::Five)
            .collect::<Vec<_>>()
    };
    fives(mover).is_empty() && matches!(fives(!mover)[..], [only] if played == Move::Stone(only))
}

impl Tally {
    fn timed_review(&mut self, game: &Game) -> Value {
        let started = Instant::now();
        let review = review(game, |judged| {
            if judged == FIRST_VERDICTS {
                self.slowest_first_verdicts =
                    self.slowest_first_verdicts.max(started.elapsed().as_secs_f64());
            }
        });
        let seconds = started.elapsed().as_secs_f64();
        if seconds > self.slowest.0 {
            self.slowest = (seconds, game.moves().count());
        }
        review
    }

    fn add(&mut self, game: &Game, verbose: bool) -> anyhow::Result<()> {
        let (review, mut position) = (self.timed_review(game), Position::new(game.variant()));
        let listed =
            |count| game.moves().take(count).map(|it| it.to_string()).collect::<Vec<_>>().join(" ");
        let mut has_a_lesson = false;
        for (index, played) in game.moves().enumerate() {
            let judged = &review["moves"][index];
            if is_forced_block(&position, played) {
                self.forced_blocks += 1;
                self.faulted_blocks += usize::from(judged["verdict"] != "good");
            }
            if judged["verdict"] != "good" && judged["verdict"] != "inaccuracy" {
                has_a_lesson |=
                    review["turning_point"] == index + 1 && index % 2 == game.moves().count() % 2;
                // Only a reason names stones.
                let has_a_reason = judged["stones"].get(0).is_some();
                self.mistakes += 1;
                self.with_a_reason += usize::from(has_a_reason);
                if verbose && !has_a_reason {
                    println!("{}: {}", listed(index + 1), judged["comment"]);
                }
            }
            position.play(played)?;
        }
        self.with_a_lesson += usize::from(has_a_lesson);
        if verbose && !has_a_lesson {
            println!("no mistake: {}", listed(usize::MAX));
        }
        Ok(())
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let variant = Variant::default().with_rule(options.rule)?;
    let games: Vec<_> = match &options.file {
        None => {
            (0..).filter_map(|seed| lost_by_a_beginner(variant, seed)).take(options.games).collect()
        }
        Some(file) => {
            let text = std::fs::read_to_string(file)
                .with_context(|| format!("cannot read {}", file.display()))?;
            text.lines()
                .take(options.games)
                .map(|line| replayed(variant, line))
                .collect::<Result<_, _>>()?
        }
    };
    let mut tally = Tally::default();
    games.iter().try_for_each(|game| tally.add(game, options.verbose))?;
    println!(
        "games whose turning point is a mistake of the loser's: {} of {}",
        tally.with_a_lesson,
        games.len()
    );
    println!(
        "mistakes with a reason and its stones: {} of {}",
        tally.with_a_reason, tally.mistakes
    );
    println!("forced blocks that are faulted: {} of {}", tally.faulted_blocks, tally.forced_blocks);
    println!("slowest first {FIRST_VERDICTS} verdicts: {:.2} s", tally.slowest_first_verdicts);
    println!("slowest review: {:.1} s, for {} moves", tally.slowest.0, tally.slowest.1);
    Ok(())
}
