//! Whole games between the levels.

use std::collections::HashSet;

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{ByColor, Color, Game, Outcome, Reason, Variant};

/// Only the top levels need a limit.
fn quick(level: Level) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = (level.number() >= 8).then_some(30_000);
    limits
}

/// Plays until the game ends or has `stones` stones, and fails on an illegal action.
fn play(engine: &mut Engine, levels: ByColor<Level>, seed: u64, stones: usize) -> Game {
    let mut game = Game::new(Variant::default());
    while game.outcome().is_none() && game.steps().len() < stones {
        let level = levels[game.position().to_move()];
        game.act(engine.choose(&game, level, seed, &quick(level)).unwrap()).unwrap();
    }
    game
}

#[test]
fn levels_are_numbered_from_one() {
    assert_eq!(
        Level::all().map(Level::number).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    );
    assert!((0..=u8::MAX).filter_map(Level::new).eq(Level::all()));
}

#[test]
fn each_level_beats_the_one_below() {
    let mut engine = Engine::new();
    // The steps above these take too long for a test; `docs/engine.md` has them all.
    for (weaker, stronger) in Level::all().zip(Level::all().skip(1)).take(5) {
        let wins = (0..40).filter(|&seed| {
            let color = Color::ALL[seed as usize % 2];
            let levels = ByColor::from_fn(|side| if side == color { stronger } else { weaker });
            play(&mut engine, levels, seed, usize::MAX).outcome().unwrap().winner == Some(color)
        });
        let wins = wins.count();
        assert!(wins > 22, "{stronger:?} won {wins} of 40");
    }
}

#[test]
fn the_low_levels_seldom_play_away_from_the_stones() {
    let mut engine = Engine::with_memory(1 << 20);
    let percentages = [1, 2, 3, 4].map(|number| {
        let levels = ByColor::from_fn(|_| Level::new(number).unwrap());
        let (mut moves, mut detached) = (0, 0);
        for seed in 0..100 {
            let game = play(&mut engine, levels, seed, 120);
            let points: Vec<_> = game.moves().filter_map(|played| played.point()).collect();
            for (at, &point) in points.iter().enumerate().skip(1) {
                moves += 1;
                detached += u32::from(points[..at].iter().all(|it| it.distance(point) > 1));
            }
        }
        100.0 * f64::from(detached) / f64::from(moves)
    });
    println!("{percentages:.1?}");
    // A search chooses some on their merits: with no noise at all, levels 3 and 4 give 2.6 and 3.8.
    let limits = [3.0, 2.0, 3.0, 4.2];
    assert!(percentages.into_iter().zip(limits).all(|(found, limit)| found < limit));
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
    for level in Level::all().filter(|&level| level < Level::MAX) {
        let opening = |engine: &mut Engine, seed| {
            play(engine, ByColor::from_fn(|_| level), seed, 5).moves().collect::<Vec<_>>()
        };
        let openings: Vec<_> = (0..4).map(|seed| opening(&mut used, seed)).collect();
        assert_eq!(opening(&mut Engine::new(), 3), openings[3], "{level:?}");
        assert!(openings.iter().collect::<HashSet<_>>().len() >= 3, "{level:?}: {openings:?}");
    }
}

#[test]
fn the_top_level_varies_its_games() {
    let levels = ByColor::from_fn(|_| Level::MAX);
    let opening = |seed| play(&mut Engine::new(), levels, seed, 5).moves().collect::<Vec<_>>();
    assert!((0..6).map(opening).collect::<HashSet<_>>().len() >= 4);
}

#[test]
fn a_draw_is_taken_when_losing_and_not_when_winning_or_early() {
    let (mut engine, strong) = (Engine::new(), Level::new(6).unwrap());
    let mut games = (0..).map(|seed| play(&mut engine, ByColor::from_fn(|_| strong), seed, 100));
    let game = games.find(|game| game.outcome().is_some() && game.steps().len() > 24).unwrap();
    let winner = game.seat_of(game.outcome().unwrap().winner.unwrap());
    let answers = |game| [winner, !winner].map(|seat| Engine::new().accepts_draw(game, seat));
    let (early, late) = (game.rewound(6), game.rewound(game.steps().len() - 3));
    assert_eq!((answers(&early), answers(&late)), ([false, false], [false, true]));
}

#[test]
fn a_node_limit_holds_even_with_no_memory() {
    let game = play(&mut Engine::new(), ByColor::from_fn(|_| Level::MIN), 3, 6);
    for (memory, nodes) in [(0, 0), (0, 1_000), (1 << 20, 777)] {
        let (mut engine, mut limits) = (Engine::with_memory(memory), Limits::default());
        limits.nodes = Some(nodes);
        for found in [
            engine.play(game.position(), Level::MAX, 0, &limits),
            engine.analyze(game.position(), &limits),
        ] {
            assert!(found.nodes <= nodes && found.best.unwrap().point().is_some(), "{found:?}");
        }
    }
}
