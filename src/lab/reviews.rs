//! Reviews, for measuring.

use gomoku_engine::{Engine, Limits};
use gomoku_rules::Game;
use serde_json::Value;

use crate::{api, engine_pool::Reviewer};

/// Returns what `review --json` prints. `progress` is told how many moves have been judged.
pub fn review(game: &Game, mut progress: impl FnMut(usize)) -> Value {
    let (mut reviewer, mut engine) = (Reviewer::new(game), Engine::new());
    loop {
        match reviewer.step(&mut engine, &Limits::default()) {
            Some(review) => return api::review_to_json(&review),
            None => progress(reviewer.verdicts().len()),
        }
    }
}
