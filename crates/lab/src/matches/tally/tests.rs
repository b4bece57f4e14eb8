use super::{Score::*, *};

fn tally(pairs: [u32; 5]) -> Tally {
    Tally { pairs, ..Tally::default() }
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!(found == expected || (found - expected).abs() < 1e-3, "{found} is not {expected}");
}

#[track_caller]
fn assert_interval(pairs: [u32; 5], low: f64, high: f64) {
    assert_near(*tally(pairs).interval().start(), low);
    assert_near(*tally(pairs).interval().end(), high);
}

#[test]
fn counts_games_and_pairs() {
    let mut tally = Tally::default();
    for pair in [[Win, Win], [Win, Win], [Win, Draw], [Loss, Win], [Draw, Draw]] {
        tally.add(pair);
    }
    assert_eq!([Win, Draw, Loss].map(|score| tally.games(score)), [6, 3, 1]);
    assert_eq!((tally.pentanomial(), tally.score()), ([0, 0, 2, 1, 2], 0.75));
    assert_near(tally.elo(), 190.8485); // 400 log 3
}

// These two expect what a direct numerical search over the five probabilities found.
#[test]
fn a_short_match() {
    let pairs = [10, 20, 40, 30, 20];
    assert_near(tally(pairs).elo(), 43.6578);
    assert_interval(pairs, 6.7987, 80.6980);
    assert_near(tally(pairs).llr(0.0, 10.0), 1.0810);
}

#[test]
fn a_long_match() {
    // The normal approximation agrees by now: 2.1344 to 6.7296, and -4.127.
    let pairs = [1100, 4000, 9000, 4300, 1200];
    assert_interval(pairs, 2.1342, 6.7296);
    assert_near(tally(pairs).llr(0.0, 10.0), -4.1288);
}

#[test]
fn pairs_that_all_end_alike_leave_doubt() {
    // Ten sweeps have likelihood s^10, which is exp(-1.9207) at s = 0.8252.
    assert_interval([0, 0, 0, 0, 10], 269.6633, f64::INFINITY);
    assert_interval([10, 0, 0, 0, 0], f64::NEG_INFINITY, -269.6633);
    // Ten even pairs have at most (2s)^10.
    assert_interval([0, 0, 10, 0, 0], -61.3452, 61.3452);
}

#[test]
fn no_games_say_nothing() {
    let empty = Tally::default();
    assert_eq!((empty.elo(), empty.llr(0.0, 10.0)), (0.0, 0.0));
    assert!(*empty.interval().start() < -1000.0 && *empty.interval().end() > 1000.0);
}
