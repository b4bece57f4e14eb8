use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gomoku_engine::{Forced, Level, Limits, Makes, Sight};
use gomoku_rules::{ByColor, Color, Move, Point, Position, Rule};
use gomoku_ssh::lab::{PuzzleEntry, Theme};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::check::verify;
use crate::{
    learn::{Batch, Generator},
    verifier::WinVerifier,
};

/// The solver's moves, the five included, drawn evenly from these.
const LENGTHS: [usize; 14] = [1, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 9];
const MAX_STONES: usize = 30;
/// No stones are removed below this, so that the board still looks like a game.
const ENOUGH_STONES: usize = 16;
const MAX_MOVES: usize = 50;
const TRIES_TO_REMOVE_STONES: usize = 40;
/// Every puzzle is checked again in the tests, so those with a large proof are left out.
const MAX_LINES_TO_CHECK: usize = 40;

#[derive(clap::Args)]
pub struct Make {
    #[command(flatten)]
    batch: Batch,
    /// Make only defences, or only traps, which need --rule renju.
    #[arg(long, value_parser = PossibleValuesParser::new(["defence", "trap"]).try_map(|it| it.parse::<Theme>()))]
    theme: Option<Theme>,
}

pub fn run(Make { batch, theme }: &Make) -> anyhow::Result<()> {
    ensure!(
        *theme != Some(Theme::Trap) || batch.search.variant()?.rule() == Rule::Renju,
        "a trap needs --rule renju"
    );
    batch.fill("puzzles", |generator| {
        let length = *LENGTHS.choose(&mut generator.rng).unwrap_or(&1);
        let attempt = || match theme {
            Some(Theme::Defence) => generator.defence(),
            Some(_) => generator.trap(),
            None => generator.win(length),
        };
        std::iter::repeat_with(attempt)
            .flatten()
            .next()
            .map(|it| it.to_string())
            .unwrap_or_default()
    })
}

impl Generator {
    /// The positions of one game that ends in a five, the last one first.
    fn won_game(&mut self) -> Option<Vec<Position>> {
        let (mut position, mut passed) = (self.opening(300).1, Vec::new());
        let level = Level::new(self.rng.random_range(3..=4))?;
        while position.outcome().is_none() && passed.len() < MAX_MOVES {
            passed.insert(0, position.clone());
            position
                .play(
                    self.engine
                        .play(&position, level, self.rng.random(), &Limits::default())
                        .best?,
                )
                .ok()?;
        }
        position.winning_run().map(|_| passed)
    }

    /// From one game, if it has a win of this length.
    fn win(&mut self, length: usize) -> Option<PuzzleEntry> {
        let winners_turns =
            self.won_game()?.into_iter().step_by(2).skip(length / 2).take(length + 2);
        let (position, solution) = winners_turns.into_iter().find_map(|position| {
            self.solve(&position)
                .filter(|line| line.len() == 2 * length - 1)
                .map(|line| (position, line))
        })?;
        self.tidy(position, solution)
    }

    fn trap(&mut self) -> Option<PuzzleEntry> {
        let game = self.won_game().filter(|game| game[0].to_move() == Color::White)?;
        game.into_iter().step_by(2).skip(1).take(5).find_map(|position| {
            let found = PuzzleEntry { solution: self.solve(&position)?, position, rating: 0 };
            let is_trap = |it: &PuzzleEntry| it.theme() == Theme::Trap && it.solution.len() <= 9;
            Some(found)
                .filter(is_trap)
                .and_then(|it| self.tidy(it.position, it.solution))
                .filter(is_trap)
        })
    }

    /// Not against a four, whose block is no puzzle.
    fn defence(&mut self) -> Option<PuzzleEntry> {
        let early =
            self.won_game()?.into_iter().filter(|it| it.board().stone_count() <= MAX_STONES);
        early.into_iter().find_map(|position| {
            let mut passed = position.clone();
            passed.play(Move::Pass).ok()?;
            let threat = self.solve(&passed).filter(|line| (3..=7).contains(&line.len()))?;
            let analysis = self.engine.analyze(&position, &self.limits);
            let answer =
                analysis.best.filter(|_| analysis.forced.is_none() && analysis.score > -150)?;
            let puzzle = PuzzleEntry {
                rating: rating(&passed, &threat) + 150,
                position,
                solution: vec![answer],
            };
            verify(&puzzle, WinVerifier::with_search_limit(MAX_LINES_TO_CHECK))
                .is_ok()
                .then_some(puzzle)
        })
    }

    fn tidy(&mut self, position: Position, solution: Vec<Move>) -> Option<PuzzleEntry> {
        let (position, solution) = self.remove_stones(position, solution);
        let puzzle = PuzzleEntry { rating: rating(&position, &solution), position, solution };
        let fit = puzzle.position.board().stone_count() <= MAX_STONES
            && self.needs_a_choice(&puzzle.position);
        (fit && verify(&puzzle, WinVerifier::with_search_limit(MAX_LINES_TO_CHECK)).is_ok())
            .then_some(puzzle)
    }

    fn solve(&mut self, position: &Position) -> Option<Vec<Move>> {
        let analysis = self.engine.analyze(position, &self.limits);
        (analysis.forced == Some(Forced::Win)).then_some(analysis.line)
    }

    /// Not if the first move is a forced block, or if even a pass wins.
    fn needs_a_choice(&mut self, position: &Position) -> bool {
        let must_block = Sight::of(position)
            .rows()
            .iter()
            .any(|row| row.is_four && row.color != position.to_move());
        let mut passed = position.clone();
        !must_block
            && passed.play(Move::Pass).is_ok()
            && self.engine.analyze(&passed, &self.limits).forced != Some(Forced::Loss)
    }

    /// Takes away a stone of each colour at a time, while the win stays as it is.
    fn remove_stones(
        &mut self,
        mut position: Position,
        mut solution: Vec<Move>,
    ) -> (Position, Vec<Move>) {
        for _ in 0..TRIES_TO_REMOVE_STONES {
            let mut kept = ByColor::from_fn(|color| stones(&position, color));
            for color in Color::ALL {
                kept[color].shuffle(&mut self.rng);
                kept[color].pop();
            }
            let fewer = Position::from_stones(
                position.variant(),
                ByColor { black: &kept.black, white: &kept.white },
            );
            let Some(fewer) = fewer.ok().filter(|it| it.board().stone_count() >= ENOUGH_STONES)
            else {
                continue;
            };
            let mut end = fewer.clone();
            let still_wins = solution.iter().all(|&played| end.play(played).is_ok())
                && end.winning_run().is_some();
            let line = still_wins.then(|| self.solve(&fewer)).flatten();
            if let Some(line) =
                line.filter(|line| line.len() == solution.len() && line[0] == solution[0])
            {
                (position, solution) = (fewer, line);
            }
        }
        (position, solution)
    }
}

fn stones(position: &Position, color: Color) -> Vec<Point> {
    position.board().stones().filter(|it| it.1 == color).map(|it| it.0).collect()
}

/// An estimate from the length, the moves that are not fours, and the clutter.
fn rating(position: &Position, solution: &[Move]) -> u16 {
    let (mut now, mut rating) = (position.clone(), 450 + 5 * position.board().stone_count() as u16);
    for (index, &played) in solution.iter().enumerate() {
        let makes = played
            .point()
            .filter(|_| index % 2 == 0)
            .map(|it| Sight::of(&now).makes(it, now.to_move()));
        rating += match makes {
            None => 0,
            Some(Makes::Nothing) => 350,
            Some(Makes::OpenThree | Makes::DoubleThree) => 220,
            Some(_) => 130,
        };
        now.play(played).ok();
    }
    rating
}
