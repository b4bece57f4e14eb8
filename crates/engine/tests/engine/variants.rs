//! Every rule, opening and board.

use std::collections::HashSet;

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Action, Color, Game, Move, Opening, Phase, Point, Reason, Rule, Variant};

fn variant(rule: Rule, opening: Opening) -> Variant {
    Variant::default().with_rule(rule).unwrap().with_opening(opening).unwrap()
}

fn strict_renju(opening: Opening) -> Variant {
    variant(Rule::Renju, opening).with_strict(true).unwrap()
}

fn game_after(variant: Variant, moves: &str) -> Game {
    Game::replay(variant, Move::parse_list(moves).unwrap().into_iter().map(Action::from)).unwrap()
}

fn place(point: &str) -> Action {
    Action::Place(point.parse().unwrap())
}

fn choose(game: &Game, level: Level, seed: u64) -> Action {
    let mut limits = Limits::default();
    limits.nodes = Some(40_000);
    Engine::with_memory(1 << 20).choose(game, level, seed, &limits).unwrap()
}

/// Plays on while `go_on` holds, and fails on an illegal action, a foul or a choice left unsaid.
fn play(game: &mut Game, level: Level, seed: u64, limits: &Limits, go_on: fn(&Game) -> bool) {
    let mut engine = Engine::with_memory(1 << 20);
    while game.outcome().is_none() && go_on(game) {
        let action = engine.choose(game, level, seed, limits).unwrap();
        assert!(!game.phase().is_choice() || action.as_move().is_none(), "{game:?}");
        assert_eq!(game.act(action), Ok(()), "{action:?} by {level:?} in {game:?}");
    }
    assert_ne!(game.outcome().map(|outcome| outcome.reason), Some(Reason::Foul), "{game:?}");
}

fn play_out(variant: Variant) {
    // Legality must not depend on time, and whole games of full searches are slow.
    let mut limits = Limits::default();
    limits.nodes = Some(500);
    for level in Level::all() {
        play(&mut Game::new(variant), level, level.number().into(), &limits, |_| true);
    }
}

fn openings(variant: Variant) -> Vec<Game> {
    let opened = |seed| {
        let mut game = Game::new(variant);
        play(&mut game, Level::MIN, seed, &Limits::default(), |game| game.phase() != Phase::Play);
        game
    };
    (0..24).map(opened).collect()
}

fn count(games: &[Game], wanted: impl Fn(Action) -> bool) -> usize {
    games.iter().filter(|game| game.steps().iter().any(|step| wanted(step.action))).count()
}

#[test]
fn every_rule_and_opening_is_played_to_the_end() {
    for &opening in Opening::ALL {
        Rule::ALL.iter().for_each(|&rule| play_out(variant(rule, opening)));
        play_out(strict_renju(opening));
    }
}

#[test]
fn odd_boards_are_played_to_the_end() {
    for size in ["5", "5x20", "6x7", "9", "20"] {
        let on_board = |variant: Variant| variant.with_size(size.parse().unwrap());
        let lengths = Variant::WIN_LENGTHS.map(|length| Variant::default().with_win_length(length));
        let openings = Opening::ALL.iter().map(|&opening| variant(Rule::Standard, opening));
        lengths.flatten().chain(openings).flat_map(on_board).for_each(play_out);
    }
}

#[test]
fn swap2_openings_vary() {
    let games = openings(variant(Rule::Standard, Opening::Swap2));
    for action in [Action::AddTwo, Action::Choose(Color::Black), Action::Choose(Color::White)] {
        assert!((2..20).contains(&count(&games, |taken| taken == action)), "{action:?}");
    }
    let starts: HashSet<Vec<_>> = games.iter().map(|it| it.moves().take(3).collect()).collect();
    assert!(starts.len() > 20);
}

#[test]
fn the_count_and_the_swap_follow_the_opening() {
    let decision = |steps: &str| {
        let steps = steps.split(' ').map(|word| word.parse().unwrap());
        choose(
            &Game::replay(variant(Rule::Renju, Opening::Yamaguchi), steps).unwrap(),
            Level::MAX,
            0,
        )
    };
    // Kagetsu is won for Black, and Suisei for White.
    assert!(matches!(decision("h8 h9 i9"), Action::Count(8..)));
    assert_eq!(decision("h8 h9 i9 count-1"), Action::Choose(Color::Black));
    assert_eq!(decision("h8 i9 f6"), Action::Count(1));
    assert_eq!(decision("h8 i9 f6 count-4"), Action::Choose(Color::White));
}

#[test]
fn ten_fifth_moves_are_offered_only_if_all_are_good() {
    let offers = |moves| {
        let game = game_after(variant(Rule::Renju, Opening::Taraguchi10), moves);
        matches!(choose(&game, Level::MAX, 0), Action::Offer(_))
    };
    assert_eq!((offers("h8 h9 i9 e5"), offers("h8 i9 f6 i8")), (true, false));
}

#[test]
fn a_proposed_swap2_opening_is_close_to_level() {
    let (mut deep, mut engine) = (Limits::default(), Engine::new());
    deep.nodes = Some(100_000);
    let lead = |seed| {
        let mut game = Game::new(variant(Rule::Standard, Opening::Swap2));
        play(&mut game, Level::new(7).unwrap(), seed, &Limits::default(), |game| {
            game.steps().len() < 3
        });
        engine.analyze(game.position(), &deep).score.abs()
    };
    let leads: Vec<_> = (0..6).map(lead).collect();
    assert!(leads.iter().all(|&lead| lead < 200), "{leads:?}");
}

#[test]
fn white_wins_by_forcing_a_foul() {
    // The block to the four that g7 makes is h8, a double three.
    let game = game_after(variant(Rule::Renju, Opening::Free), "f8 d4 g8 e5 h9 f6 h10 a1 c3");
    assert_eq!(choose(&game, Level::MAX, 0), place("g7"));
}

#[test]
fn the_better_colour_is_chosen() {
    for (moves, color) in [("h8 a1 h9", Color::Black), ("a1 h8 o15", Color::White)] {
        let game = game_after(variant(Rule::Standard, Opening::Swap2), moves);
        for seed in 0..4 {
            assert_eq!(choose(&game, Level::MAX, seed), Action::Choose(color), "{moves}");
        }
    }
}

#[test]
fn the_worst_offer_is_picked() {
    let mut game = game_after(variant(Rule::Renju, Opening::Taraguchi10), "h8 h9 i9 k5");
    let offers = ["g7", "j10", "i8", "g8", "a15", "i7", "i10", "j8", "j9", "h10"];
    game.act(offers.join(",").parse().unwrap()).unwrap();
    assert_eq!(choose(&game, Level::MAX, 0), place("a15"));
}

#[test]
fn an_overline_is_taken_only_where_it_wins() {
    let moves = "c8 a1 d8 a3 e8 a5 g8 o1 h8 b8";
    for level in Level::all() {
        let chosen = |rule| choose(&game_after(variant(rule, Opening::Free), moves), level, 0);
        assert_eq!(chosen(Rule::Freestyle), place("f8"));
        assert_ne!(chosen(Rule::Standard), place("f8"));
        assert_ne!(chosen(Rule::Renju), place("f8"));
    }
}

#[test]
fn black_plays_two_fours_at_once_only_where_it_may() {
    // h8 would be two fours, and White's pass leaves it open.
    let moves = "e8 d8 f8 h12 g8 m3 h9 m4 h10 l2 h11 pass";
    let chosen = |rule| choose(&game_after(variant(rule, Opening::Free), moves), Level::MAX, 0);
    assert_eq!(chosen(Rule::Freestyle), place("h8"));
    assert_ne!(chosen(Rule::Renju), place("h8"));
}

#[test]
fn black_plays_on_where_its_best_point_is_a_foul() {
    // In the second, the only block to White's four is a foul.
    for moves in ["h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", "f8 d4 g8 e5 h9 f6 h10 g7 c3 a1"] {
        for variant in [variant(Rule::Renju, Opening::Free), strict_renju(Opening::Free)] {
            let game = game_after(variant, moves);
            assert_ne!(game.position().forbidden().count(), 0);
            for (level, seed) in Level::all().flat_map(|level| [(level, 0), (level, 1)]) {
                let Action::Place(point) = choose(&game, level, seed) else { panic!("no stone") };
                assert_eq!((game.check(point), game.position().foul_at(point)), (Ok(()), None));
            }
        }
    }
}

#[test]
fn black_passes_when_only_a_foul_is_left() {
    // Pairs of stones that never make three in a row, around an overline at d1.
    let hole: Point = "d1".parse().unwrap();
    let is_black = |point: &Point| match (point.column(), point.row()) {
        (0..=5, 0) => true,
        (column, row) => (column / 2 + row) % 2 == 0,
    };
    let variant = strict_renju(Opening::Free);
    let (black, white): (Vec<_>, Vec<_>) =
        variant.size().points().filter(|&point| point != hole).partition(is_black);
    let mut game = Game::new(variant);
    let mut white = white.into_iter();
    for point in black {
        game.act(Action::Place(point)).unwrap();
        game.act(white.next().map_or(Action::Pass, Action::Place)).unwrap();
    }
    for level in Level::all() {
        assert_eq!(choose(&game, level, 0), Action::Pass);
    }
}
