//! The engine's part in a Swap2 opening.

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Action, Game, Opening, Seat, Variant};

use crate::stones::Stones;

/// The most stones that one turn has.
const SWAP2_STEPS: u32 = 3;

/// All that the engine does in its turn, or up to an action that `is_last`.
pub fn take_turn(
    (engine, level): (&mut Engine, Level),
    variant: Variant,
    stones: &Stones,
    mut limits: Limits,
    is_last: fn(&Action) -> bool,
) -> Result<Vec<Action>, String> {
    let variant = variant.with_opening(Opening::Swap2).map_err(|it| it.to_string())?;
    limits.time = limits.time.map(|time| time / SWAP2_STEPS);
    let mut actions: Vec<_> = stones.points().map(Action::Place).collect();
    let seat = match actions.len() {
        0 => Seat::First,
        3 => Seat::Second,
        5 => {
            actions.insert(3, Action::AddTwo);
            Seat::First
        }
        count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
    };
    let mut game = Game::replay(variant, actions).map_err(|error| error.to_string())?;
    let mut reply = Vec::new();
    while game.turn() == Some(seat) && !reply.last().is_some_and(is_last) {
        let action = engine.choose(&game, level, rand::random(), &limits);
        let action = action.ok_or("the game is over")?;
        game.act(action).map_err(|error| error.to_string())?;
        reply.push(action);
    }
    Ok(reply)
}
