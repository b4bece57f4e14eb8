//! Games of the engine against itself, with the score of every position.

use gomoku_engine::Level;
use gomoku_rules::{Move, Position};
use rand::{RngExt, seq::IteratorRandom};

use super::{
    Batch, Generator,
    record::{Game, Turn},
};

const MAX_LEAD: i32 = 300;
/// A search meets far more poor moves than good games have, so some are played on purpose.
const CHANCE_OF_A_POOR_MOVE: f64 = 0.05;
/// With six in a row only several wasted moves lose, so some moves go to any free point.
const CHANCE_OF_A_WASTED_MOVE: f64 = 0.25;
const POOR: Level = Level::new(3).unwrap();

pub fn run(batch: &Batch) -> anyhow::Result<()> {
    batch.fill("self-play", |generator| generator.game().to_string())
}

impl Generator {
    /// It ends early at a win by fours, which a search finds before it asks the network.
    fn game(&mut self) -> Game {
        let (opening, mut position) = self.opening(MAX_LEAD);
        let mut game = Game::from_opening(&opening);
        while game.turns.len() < Game::MAX_MOVES {
            let blunders = self.rng.random_bool(CHANCE_OF_A_POOR_MOVE);
            let mut ask =
                |level| self.engine.play(&position, level, self.rng.random(), &self.limits);
            let found = ask(Level::MAX);
            let Some(best) = found.best else { break };
            let poor = (blunders && found.forced.is_none()).then(|| ask(POOR).best).flatten();
            let played = self.wasted_move(&position).or(poor).unwrap_or(best);
            game.turns.push(Turn { played, target: Some((best, found.score)) });
            if found.forced.is_some() {
                break;
            }
            position.play(played).expect("the engine's moves are legal");
        }
        game
    }

    fn wasted_move(&mut self, position: &Position) -> Option<Move> {
        if self.variant.win_length() <= 5 || !self.rng.random_bool(CHANCE_OF_A_WASTED_MOVE) {
            return None;
        }
        let free = self.variant.size().points().filter(|&it| position.board().is_free(it));
        free.choose(&mut self.rng).map(Move::Stone)
    }
}
