//! Random games under every rule and opening.

use gomoku_rules::{
    Action, Color, Game, Offers, Opening, Phase, Point, Rule, Size, Symmetry, Variant,
};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::StdRng};

fn variants(
    rule: Rule,
    opening: Opening,
    (width, height, win_length): (u8, u8, u8),
) -> [Variant; 2] {
    let usual = Variant::default().with_rule(rule).unwrap().with_opening(opening).unwrap();
    let odd = usual.with_size(Size::new(width, height).unwrap()).unwrap_or(usual);
    [usual, odd.with_win_length(win_length).or(odd.with_strict(true)).unwrap_or(odd)]
}

/// Often illegal. Near the centre at first, where shapes and fouls form.
fn any_action(game: &Game, rng: &mut StdRng) -> Action {
    let size = game.variant().size();
    let reach = 3 + game.steps().len() as i32 / 8;
    let mut point = || loop {
        let near = size
            .center()
            .offset(rng.random_range(-reach..=reach), rng.random_range(-reach..=reach));
        if let Some(point) = near.filter(|&point| size.contains(point)) {
            break point;
        }
    };
    let offered: Vec<_> = (0..game.fifth_moves().unwrap_or(2).max(2)).map(|_| point()).collect();
    let (place, offer) = (Action::Place(point()), Action::Offer(Offers::new(&offered).unwrap()));
    let others =
        [Action::Pass, Action::Choose(Color::Black), Action::Choose(Color::White), Action::AddTwo];
    match rng.random_range(0..if game.phase() == Phase::Play { 60 } else { 8 }) {
        other @ 0..4 => others[other],
        4 => Action::Count(rng.random_range(0..14)),
        5..7 => offer,
        _ => place,
    }
}

/// Every state of a random game.
fn history(variant: Variant, seed: u64) -> Vec<Game> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = Game::new(variant);
    let mut states = vec![game.clone()];
    while game.turn().is_some() {
        match game.act(any_action(&game, &mut rng)) {
            Ok(()) => states.push(game.clone()),
            Err(_) => assert_eq!(states.last(), Some(&game), "a refused action changed the game"),
        }
        assert!(states.len() <= 2 * variant.size().area() + 10, "the game does not end");
    }
    states
}

fn turned(action: Action, turn: impl Fn(Point) -> Point) -> Action {
    match action {
        Action::Place(point) => Action::Place(turn(point)),
        Action::Offer(points) => {
            Action::Offer(Offers::new(&Vec::from_iter(points.iter().copied().map(turn))).unwrap())
        }
        other => other,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn play_ends_undo_restores_and_symmetries_agree(seed: u64, shape in (5..=20u8, 5..=20u8, 3..=6u8)) {
        for (&rule, &opening) in Rule::ALL.iter().flat_map(|rule| Opening::ALL.iter().map(move |opening| (rule, opening))) {
            for variant in variants(rule, opening, shape) {
                let states = history(variant, seed);
                let game = states.last().unwrap();
                for (steps, state) in states.iter().enumerate() {
                    prop_assert_eq!(&game.rewound(steps), state);
                }
                for step in game.steps() {
                    prop_assert_eq!(step.action.to_string().parse(), Ok(step.action));
                }
                let size = variant.size();
                for symmetry in Symmetry::all().filter(|symmetry| symmetry.apply(size.center(), size).is_some()) {
                    let turn = |point| symmetry.apply(point, size).unwrap();
                    let image = Game::replay(variant, game.steps().iter().map(|step| turned(step.action, turn))).unwrap();
                    prop_assert_eq!((image.outcome(), image.seat_of(Color::Black)), (game.outcome(), game.seat_of(Color::Black)));
                    prop_assert!(size.points().all(|point| game.position().foul_at(point) == image.position().foul_at(turn(point))));
                }
            }
        }
    }
}
