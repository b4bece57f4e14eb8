//! Claims of a forced result.

use std::{
    num::NonZero,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use gomoku_engine::{Analysis, Engine, Forced, Forcing, Level, Limits, Proof};
use gomoku_rules::{Move, Position, Rule, Variant};

const DOUBLE_THREE_AT_J8: &str = "h8 a1 i8 o1 j9 a15 j10 o15";

fn position(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(Variant::default().with_rule(rule).unwrap());
    Move::parse_list(moves).unwrap().into_iter().for_each(|it| position.play(it).unwrap());
    position
}

/// Also checks that the line is legal, and that a game it ends goes as claimed.
fn analyze(position: &Position) -> Analysis {
    let analysis = Engine::new().analyze(position, &Limits::default());
    assert_eq!(analysis.best, analysis.line.first().copied());
    let mut end = position.clone();
    analysis.line.iter().for_each(|&played| end.play(played).unwrap());
    if let (Some(forced), Some(outcome)) = (analysis.forced, end.outcome()) {
        let mover = position.to_move();
        assert_eq!(outcome.winner, Some(if forced == Forced::Win { mover } else { !mover }));
    }
    analysis
}

fn forced(rule: Rule, moves: &str) -> Option<Forced> {
    analyze(&position(rule, moves)).forced
}

#[test]
fn a_win_by_fours_is_shown_to_the_five() {
    for line in include_str!("wins_by_fours.txt").lines().filter(|line| !line.starts_with('#')) {
        let [moves, fours, _] = line.split(" | ").collect::<Vec<_>>().try_into().unwrap();
        let analysis = analyze(&position(Rule::Freestyle, moves));
        assert_eq!(analysis.forced, Some(Forced::Win), "{moves}");
        assert!(analysis.line.len() <= 2 * fours.parse::<usize>().unwrap() + 1, "{moves}");
        let mut end = position(Rule::Freestyle, moves);
        analysis.line.iter().for_each(|&played| end.play(played).unwrap());
        assert!(end.winning_run().is_some(), "{moves}");
    }
}

#[test]
fn a_double_three_wins_unless_it_is_a_foul() {
    assert_eq!(forced(Rule::Freestyle, DOUBLE_THREE_AT_J8), Some(Forced::Win));
    assert_eq!(forced(Rule::Freestyle, &format!("{DOUBLE_THREE_AT_J8} j8")), Some(Forced::Loss));
    let renju = analyze(&position(Rule::Renju, DOUBLE_THREE_AT_J8));
    assert_ne!(renju.best, "j8".parse().ok());
}

#[test]
fn a_four_wins_if_its_block_is_a_foul() {
    let moves = "f8 d4 g8 e5 h9 f6 h10 g7 c3 a1";
    assert_eq!(forced(Rule::Renju, moves), Some(Forced::Loss));
    assert_eq!(forced(Rule::Freestyle, moves), Some(Forced::Win));
}

#[test]
fn a_threat_that_can_be_met_proves_nothing() {
    let analysis = analyze(&position(Rule::Freestyle, "h8 h9 i8 i9 j8"));
    assert_eq!(analysis.forced, None);
    assert!(["g8", "k8"].map(|at| at.parse().ok()).contains(&analysis.best));
    assert!(analysis.line.len() > 1);
}

#[test]
fn a_pass_that_draws_is_a_defence() {
    let open_four = "h8 a1 i8 a3 j8 a5 k8";
    assert_eq!(forced(Rule::Freestyle, open_four), Some(Forced::Loss));
    let analysis = analyze(&position(Rule::Freestyle, &format!("{open_four} a7 pass")));
    assert_eq!((analysis.best, analysis.forced), (Some(Move::Pass), None));
}

#[test]
fn a_stopped_analysis_has_a_move_and_no_claim() {
    let (mut cancelled, mut out_of_time) = (Limits::default(), Limits::default());
    cancelled.cancel = Some(Arc::new(AtomicBool::new(true)));
    out_of_time.time = Some(Duration::ZERO);
    let position = position(Rule::Freestyle, "j8 j7 k8 i8 m8 j9 l9 k9 k10 j11 m10 l11");
    for limits in [cancelled, out_of_time] {
        let analysis = Engine::new().analyze(&position, &limits);
        assert_eq!((analysis.best.is_some(), analysis.forced), (true, None));
    }
}

fn with_threads(threads: usize) -> Limits {
    let mut limits = Limits::default();
    limits.threads = NonZero::new(threads);
    limits
}

#[test]
fn threads_prove_what_one_does_and_no_more() {
    let mut limits = with_threads(4);
    limits.nodes = Some(400_000);
    for (moves, forced) in [
        (DOUBLE_THREE_AT_J8, Some(Forced::Win)),
        (&format!("{DOUBLE_THREE_AT_J8} j8"), Some(Forced::Loss)),
        ("h8 h9 i8 i9 j8", None),
    ] {
        // With a tiny table the threads write over each other all the time.
        for memory in [4096, 1 << 20] {
            let analysis =
                Engine::with_memory(memory).analyze(&position(Rule::Freestyle, moves), &limits);
            assert_eq!(analysis.forced, forced, "{moves}");
        }
    }
}

#[test]
fn helpers_stop_when_the_answer_is_there() {
    // The one block needs no thought, but helpers left alone would use the whole hour.
    let mut limits = with_threads(usize::MAX);
    limits.time = Some(Duration::from_secs(3600));
    let must_block = position(Rule::Freestyle, "a1 h8 a2 o15 a3 o1 a4");
    let found = Engine::new().play(&must_block, Level::MAX, 0, &limits);
    assert_eq!(found.best, "a5".parse().ok());
}

#[test]
fn threads_share_the_node_limit_and_leave_lower_levels_alone() {
    let (quiet, mut limits) = (position(Rule::Freestyle, "h8 h9 k11 e9"), with_threads(3));
    let level = Level::new(5).unwrap();
    let alone = Engine::new().play(&quiet, level, 0, &Limits::default());
    assert_eq!(Engine::new().play(&quiet, level, 0, &limits), alone);

    limits.nodes = Some(150_000);
    let nodes = Engine::new().analyze(&quiet, &limits).nodes;
    assert!((50_001..=150_000).contains(&nodes), "{nodes}");
}

#[test]
fn a_few_nodes_are_not_spread_over_threads() {
    let think = |threads| {
        let mut limits = with_threads(threads);
        limits.nodes = Some(2_000);
        Engine::new().play(&position(Rule::Freestyle, "h8 h9 i9 g7 i7 j10"), Level::MAX, 0, &limits)
    };
    assert_eq!(think(64), think(1));
}

#[test]
fn a_win_by_one_kind_of_threat_is_proved_or_refuted() {
    let prove = |moves, forcing, nodes| {
        let mut limits = Limits::default();
        limits.nodes = Some(nodes);
        Engine::new().prove(&position(Rule::Freestyle, moves), forcing, &limits)
    };
    let two_twos = "h8 a1 i9 o1 h10 a15";
    assert_eq!(prove(two_twos, Forcing::Fours, 10_000), Proof::Refuted);
    assert_eq!(prove(two_twos, Forcing::Threats, 3), Proof::Unknown);
    assert_eq!(prove("h8 h9 i9 g7", Forcing::Threats, 100_000), Proof::Refuted);
    let Proof::Win(line) = prove(two_twos, Forcing::Threats, 200_000) else { panic!("no win") };
    let mut end = position(Rule::Freestyle, two_twos);
    line.into_iter().for_each(|played| end.play(played).unwrap());
    assert_eq!(end.outcome().and_then(|it| it.winner), Some(gomoku_rules::Color::Black));
}

#[test]
fn ranked_moves_keep_the_search_s_order_wherever_it_is_cut_short() {
    let position = position(Rule::Freestyle, "h8 h9 i9 g7 i7 j10");
    for nodes in (500..12_000).step_by(97) {
        let (mut limits, mut engine) = (Limits::default(), Engine::with_memory(1 << 18));
        let (sender, progress) = std::sync::mpsc::channel();
        (limits.nodes, limits.progress) = (Some(nodes), Some(sender));
        let lines = engine.rank_moves(&position, 3, &limits);
        assert!(lines.len() == 3 && lines.is_sorted_by_key(|it| -it.score), "{lines:?}");
        let depths = progress.try_iter().count() as u32;
        assert!(lines[0].depth >= depths.max(lines[1].depth), "{depths} {lines:?}");
    }
}
