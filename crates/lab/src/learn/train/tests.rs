use gomoku_engine::training::{self, POLICY_SCALE, SCORE_SCALE, Weights, layout::*};
use gomoku_rules::Move;

use super::*;

const GAME: &str = "h8 h9 i9 g7 j8 i8 g10 j7 k7 h10 l6 m5 h7 j9 k10 g11 f12";

fn moves() -> Vec<Move> {
    Move::parse_list(GAME).unwrap()
}

fn example(variant: Variant, played: usize) -> Option<Example> {
    let sample = training::samples(variant, &moves()).nth(played)??;
    Some(Example { best: Some(sample.moves.len() / 2), sample, expected: 0.9 })
}

#[test]
fn the_engine_computes_what_was_trained() {
    let mut compared = 0;
    for &rule in Rule::ALL {
        let variant = Variant::default().with_rule(rule).unwrap();
        let file = training::embedded(variant);
        let (engine, weights) = (Weights::new(file, variant).unwrap(), row::read(file));
        for (mover, weights) in Color::ALL.into_iter().zip(weights.chunks(ROWS).cycle()) {
            let mut model = Model::new(variant, mover);
            model.load(weights);
            for played in (mover as usize..moves().len()).step_by(2) {
                let Some(Example { sample, .. }) = example(variant, played) else { continue };
                let pass = model.forward(weights, &sample);
                let (score, policies) = engine.evaluate(variant, &moves()[..played]);
                let is_close = |integer: i32, float: f32, scale: i32| {
                    (integer as f32 - float * scale as f32).abs() < 3.0
                };
                assert!(is_close(score, pass.value, SCORE_SCALE), "{score} and {}", pass.value);
                assert_eq!(policies.len(), pass.policies.len());
                assert!(policies.iter().zip(&pass.policies).all(|(&it, &float)| is_close(
                    it,
                    float,
                    POLICY_SCALE
                )));
                compared += 1;
            }
        }
    }
    assert!(compared > 30, "{compared}");
}

#[test]
fn the_gradients_of_each_part_predict_the_change_in_loss() {
    let (variant, weights) = (Variant::default(), random_weights());
    let (mut model, example) = (Model::new(variant, Color::Black), example(variant, 8).unwrap());
    let mut learn = |weights: &[Row]| {
        let mut gradients = vec![ZERO; ROWS];
        model.load(weights);
        let loss = model.learn(weights, &example, &mut gradients);
        model.finish_batch(&mut gradients);
        (loss.value + f64::from(Loss::SHARE_OF_MOVES) * loss.moves, gradients)
    };
    let (loss, gradients) = learn(&weights);
    for part in [
        0,
        HIDDEN_BIAS,
        HIDDEN,
        SECOND,
        SECOND_BIAS,
        VALUE,
        SECOND_VALUE,
        POLICY_HEAD,
        POLICY_BIAS,
        MOVE_TERMS,
        ROWS,
    ]
    .windows(2)
    {
        let squares: f32 = gradients[part[0]..part[1]].iter().map(|it| row::dot(it, it)).sum();
        let (mut moved, predicted) = (weights.clone(), 1e-4);
        (part[0]..part[1])
            .for_each(|at| row::add(&mut moved[at], &gradients[at], predicted / squares));
        let share = (learn(&moved).0 - loss) / f64::from(predicted);
        assert!((0.9..1.1).contains(&share), "{share} in {part:?}");
    }
}
