//! The network against a fresh start, against its mirror images, and AVX2 against plain loops.

use gomoku_rules::{ByColor, Color, Move, Position, Rule, Symmetry, Variant};
use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};

use super::{
    Evaluator, Networks,
    backend::Backend,
    layout::{ROWS, WEIGHT_LIMIT, WIDTH},
    pattern::{self, Patterns, REACH},
};
use crate::board::{
    Cell, Grid,
    tests::{random_walk, variants},
};

fn evaluation(evaluator: &mut Evaluator, grid: &Grid) -> (i32, Vec<i32>) {
    let (score, mut policies) = (evaluator.score(grid), Vec::new());
    evaluator.policies(grid, grid.free(), |_, policy| policies.push(policy));
    (score, policies)
}

/// Weights as large as they may be, which reach every limit that trained ones do not.
fn extreme_weights(variant: Variant) -> Networks {
    let mut rng = StdRng::seed_from_u64(1);
    let networks = if variant.rule() == Rule::Renju { 2 } else { 1 };
    let numbers =
        (0..networks * ROWS * WIDTH).map(|_| rng.random_range(-WEIGHT_LIMIT..=WEIGHT_LIMIT));
    Networks::new(&numbers.flat_map(i16::to_le_bytes).collect::<Vec<_>>(), variant).unwrap()
}

#[test]
fn every_pattern_has_its_own_number() {
    let patterns = Patterns::get();
    assert_eq!(patterns.windows.len(), pattern::count(REACH));
    for (number, window) in patterns.windows.iter().enumerate() {
        assert_eq!(usize::from(Patterns::numbers().at(window.0)), number);
    }
}

#[test]
fn an_offset_encodes_the_gaps_between_near_points() {
    let cells = || "20".parse::<gomoku_rules::Size>().unwrap().points().map(Cell::from);
    for (one, other) in cells().flat_map(|one| cells().map(move |other| (one, other))) {
        let (decoded, real) = (Cell::gaps_of(one.offset_from(other)), one.gaps(other));
        assert!(decoded == real || real.0 >= 16 && decoded.0 >= 13, "{decoded:?} for {real:?}");
    }
}

#[test]
fn lazy_updates_equal_a_fresh_start() {
    let mut rng = StdRng::seed_from_u64(0);
    for variant in variants() {
        for networks in [Networks::of(variant), &extreme_weights(variant)] {
            let mut kept = Evaluator::new(networks, &Position::new(variant));
            random_walk(variant, 6, |grid, position| {
                if rng.next_u32() % 3 == 0 {
                    let mut fresh = Evaluator::new(networks, &Position::new(variant));
                    assert_eq!(evaluation(&mut kept, grid), evaluation(&mut fresh, grid));
                    let as_root = Evaluator::new(networks, position).score(&Grid::new(position));
                    assert_eq!(kept.score(grid), as_root, "{position:?}");
                }
            });
        }
    }
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn simd_agrees_exactly_with_the_portable_path() {
    let detected = Backend::detect();
    #[cfg(target_arch = "aarch64")]
    assert!(matches!(detected, Backend::Neon));
    #[cfg(target_arch = "x86_64")]
    assert_eq!(matches!(detected, Backend::Avx2(_)), is_x86_feature_detected!("avx2"));
    for variant in variants() {
        for networks in [Networks::of(variant), &extreme_weights(variant)] {
            let on = |backend| Evaluator::on(backend, networks, &Position::new(variant));
            let (mut fast, mut portable) = (on(detected), on(Backend::Portable));
            random_walk(variant, 6, |grid, position| {
                assert_eq!(
                    evaluation(&mut fast, grid),
                    evaluation(&mut portable, grid),
                    "{position:?}"
                );
            });
        }
    }
}

#[test]
fn a_turned_or_mirrored_position_has_the_same_score() {
    for &rule in Rule::ALL {
        let variant = Variant::default().with_rule(rule).unwrap();
        let score = |symmetry: Symmetry| {
            let stones = ByColor::from_fn(|color| {
                let list = if color == Color::Black { "c3 d4 f4 e6" } else { "d3 e5 b6" };
                let points = Move::parse_list(list).unwrap().into_iter().filter_map(Move::point);
                points.filter_map(|point| symmetry.apply(point, variant.size())).collect::<Vec<_>>()
            });
            let position = Position::from_stones(
                variant,
                ByColor { black: &stones.black, white: &stones.white },
            )
            .unwrap();
            Evaluator::new(Networks::of(variant), &position).score(&Grid::new(&position))
        };
        let scores: Vec<_> = Symmetry::all().map(score).collect();
        assert!(scores[0] != 0 && scores == [scores[0]; 8], "{scores:?}");
    }
}

#[test]
fn the_embedded_weights_are_within_their_limits() {
    for file in variants().into_iter().map(Networks::embedded) {
        assert!(file.len() <= 1_000_000);
        assert!(file.as_chunks().0.iter().all(|&it| i16::from_le_bytes(it).abs() <= WEIGHT_LIMIT));
    }
}
