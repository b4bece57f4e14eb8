//! Whole games between the levels.

use std::collections::HashSet;

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{ByColor, Color, Game, Outcome, Reason, Variant};

/// Plays until the game ends or has `stones` stones, and fails on an illegal action.
fn play(engine: &mut Engine, levels: ByColor<Level>, seed: u64, stones: usize) -> Game {
    let mut game = Game::new(Variant::default());
    while game.outcome().is_none() && game.steps().len() < stones {
        let level = levels[game.position().to_move()];
        game.act(engine.choose(&game, level, seed, &Limits::default()).unwrap()).unwrap();
    }
    game
}

#[test]
fn levels_are_numbered_from_one() {
    assert_eq!(Level::all().map(Level::number).collect::<Vec<_>>(), [1, 2, 3]);
    assert!((0..=u8::MAX).filter_map(Level::new).eq(Level::all()));
}

#[test]
fn each_level_beats_the_one_below() {
    let mut engine = Engine::new();
    for (weaker, stronger) in Level::all().zip(Level::all().skip(1)) {
        let wins = (0..6).filter(|&seed| {
            let color = Color::ALL[seed as usize % 2];
            let levels = ByColor::from_fn(|side| if side == color { stronger } else { weaker });
            play(&mut engine, levels, seed, usize::MAX).outcome().unwrap().winner == Some(color)
        });
        let wins = wins.count();
        assert!(wins > 3, "{stronger:?} won {wins} of 6");
    }
}

#[test]
fn each_level_plays_to_the_end_and_no_further() {
    let mut engine = Engine::new();
    for level in Level::all() {
        let game = play(&mut engine, ByColor { black: Level::MIN, white: level }, 1, usize::MAX);
        assert_eq!(engine.choose(&game, level, 1, &Limits::default()), None);
    }
    let mut resigned = Game::new(Variant::default());
    resigned.declare(Outcome::win(Color::White, Reason::Resignation)).unwrap();
    assert_eq!(engine.choose(&resigned, Level::MAX, 1, &Limits::default()), None);
}

#[test]
fn the_seed_alone_decides_the_game() {
    let mut used = Engine::new();
    for level in Level::all() {
        let opening = |engine: &mut Engine, seed| {
            play(engine, ByColor::from_fn(|_| level), seed, 5).moves().collect::<Vec<_>>()
        };
        let openings: Vec<_> = (0..4).map(|seed| opening(&mut used, seed)).collect();
        assert_eq!(opening(&mut Engine::new(), 3), openings[3], "{level:?}");
        assert!(openings.iter().collect::<HashSet<_>>().len() >= 3, "{level:?}: {openings:?}");
    }
}
