//! Games of the engine against itself, with the score of every position.

use gomoku_engine::Level;
use rand::RngExt;

use super::{
    Batch, Generator,
    record::{Game, Turn},
};

const MAX_LEAD: i32 = 300;
/// A search meets far more poor moves than good games have, so some are played on purpose.
const CHANCE_OF_A_POOR_MOVE: f64 = 0.05;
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
            let played = poor.unwrap_or(best);
            game.turns.push(Turn { played, target: Some((best, found.score)) });
            if found.forced.is_some() {
                break;
            }
            position.play(played).expect("the engine's moves are legal");
        }
        game
    }
}
