//! Positions with a right answer.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Action, Color, Game, Variant};

const WINS_BY_FOURS: &str = include_str!("wins_by_fours.txt");
const BOTH_HAVE_A_FOUR: &str = "h8 g8 i8 a1 j8 a2 k8 a3 o15 a4";
const BLACK_HAS_A_FOUR: &str = "h8 g8 i8 a1 j8 a3 k8";

fn places(points: &str) -> Vec<Action> {
    points.split_whitespace().map(|point| Action::Place(point.parse().unwrap())).collect()
}

fn game_after(moves: &str) -> Game {
    let mut game = Game::new(Variant::default());
    places(moves).into_iter().for_each(|action| game.act(action).unwrap());
    game
}

fn quick() -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(100_000);
    limits
}

#[track_caller]
fn assert_plays(level: u8, moves: &str, answers: &str) {
    let (mut engine, level) = (Engine::new(), Level::new(level).unwrap());
    for seed in 0..3 {
        let action = engine.choose(&game_after(moves), level, seed, &quick()).unwrap();
        assert!(places(answers).contains(&action), "{level:?} chose {action:?} after {moves}");
    }
}

fn wins_by_fours() -> impl Iterator<Item = [&'static str; 3]> {
    let puzzles = WINS_BY_FOURS.lines().filter(|line| !line.starts_with('#'));
    puzzles.map(|line| line.split(" | ").collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn every_level_would_rather_win_than_block() {
    for level in Level::all() {
        assert_plays(level.number(), BOTH_HAVE_A_FOUR, "l8");
    }
}

#[test]
fn level_one_blocks_a_four_often_but_not_always() {
    let (mut engine, game) = (Engine::new(), game_after(BLACK_HAS_A_FOUR));
    let block = places("l8").pop();
    let blocks = (0..100)
        .filter(|&seed| engine.choose(&game, Level::MIN, seed, &Limits::default()) == block);
    assert!((60..95).contains(&blocks.count()));
}

#[test]
fn the_strong_levels_miss_no_simple_tactic() {
    for level in 6..=10 {
        assert_plays(level, BLACK_HAS_A_FOUR, "l8");
        // A broken four, which outranks White's own open three.
        assert_plays(level, "h8 c3 i8 c4 k8 c5 l8", "j8");
        // An open three, and a broken one.
        assert_plays(level, "h8 a1 i8 o1 j8", "g8 k8");
        assert_plays(level, "h8 a1 i8 o1 k8", "g8 j8 l8");
        // An open four outruns an open three.
        assert_plays(level, "h8 c3 i8 c4 k8 c5", "j8");
        // A four-three, and a double three.
        assert_plays(level, "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15", "k8");
        assert_plays(level, "h8 a1 i8 o1 j9 a15 j10 o15", "j8");
    }
}

#[test]
fn the_top_level_wins_with_a_double_three_despite_a_spare_four() {
    let mut game = game_after("h8 a1 i8 a2 j9 a3 j10 o15");
    let mut engine = Engine::new();
    for _ in 0..7 {
        if let Some(action) = engine.choose(&game, Level::MAX, 0, &quick()) {
            game.act(action).unwrap();
        }
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
}

#[test]
fn the_top_level_stops_a_four_three_before_making_a_double_three() {
    let moves = "h8 g8 i8 c3 j8 d3 k9 e4 k10 e5 o1";
    assert_plays(8, moves, "k8 l8 k7 k11");
}

#[test]
fn the_top_level_wins_no_slower_than_by_the_fewest_fours() {
    let mut engine = Engine::new();
    for [moves, fours, _] in wins_by_fours() {
        let mut game = game_after(moves);
        let attacker = game.position().to_move();
        for _ in 0..2 * fours.parse::<u8>().unwrap() + 1 {
            if let Some(action) = engine.choose(&game, Level::MAX, 0, &quick()) {
                game.act(action).unwrap();
            }
        }
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(attacker), "{moves}");
    }
}

#[test]
fn a_lost_game_is_made_to_last() {
    // Black's double three decides, but White has two fours to play first.
    let mut game = game_after("h8 a1 i8 a2 j9 a3 j10 o15 c12 o14 m2 o13 j8");
    let mut engine = Engine::new();
    while let Some(action) = engine.choose(&game, Level::MAX, 0, &quick()) {
        game.act(action).unwrap();
    }
    assert_eq!(
        (game.outcome().unwrap().winner, game.steps().len()),
        (Some(Color::Black), 13 + 4 + 4)
    );
}

#[test]
fn a_stopped_search_misses_deep_wins_but_still_plays_sensibly() {
    let (mut cancelled, mut out_of_time) = (Limits::default(), Limits::default());
    cancelled.cancel = Some(Arc::new(AtomicBool::new(true)));
    out_of_time.time = Some(Duration::ZERO);
    let mut engine = Engine::new();
    for limits in [cancelled, out_of_time] {
        let mut choose = |game: &Game| engine.choose(game, Level::MAX, 0, &limits).unwrap();
        for moves in [BOTH_HAVE_A_FOUR, BLACK_HAS_A_FOUR] {
            assert_eq!(choose(&game_after(moves)), places("l8")[0]);
        }
        let mut missed = 0;
        for [moves, _, first_moves] in wins_by_fours() {
            let mut game = game_after(moves);
            let action = choose(&game);
            game.act(action).unwrap();
            missed += u32::from(!places(first_moves).contains(&action));
        }
        assert!(missed > 0, "the search was not stopped");
    }
}
