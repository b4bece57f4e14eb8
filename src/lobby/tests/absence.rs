use gomoku_engine::Level;

use super::*;

#[test]
fn after_the_grace_the_opponent_may_claim_or_wait_while_the_clock_runs() {
    let mut bench = Bench::game(timed("10+0"));
    bench.play("h8 h9");
    bench.input(Input::Disconnect(ADA));
    bench.wait(59.0);
    assert_eq!(bench.ask(BOB, RoomCommand::Claim), Err(Refusal::CannotClaim));
    bench.wait(41.0);
    assert!(bench.view().claimant.is_some());
    bench.connect(ADA);
    assert_eq!(
        (bench.ask(BOB, RoomCommand::Claim), bench.seconds_left()),
        (Err(Refusal::CannotClaim), [500, 600])
    );
}

#[test]
fn after_a_restart_no_time_passes_until_both_are_back_or_the_grace_ends() {
    for bob_returns in [true, false] {
        let mut bench = Bench::game(timed("10+0"));
        bench.play("h8 h9");
        bench.wait(20.0);
        bench.play("i8");
        bench.wait(15.0);
        bench.restart();
        bench.connect(ADA);
        bench.wait(179.0);
        assert_eq!(bench.seconds_left(), [580, 600]);
        if bob_returns {
            bench.wait(0.5);
            bench.connect(BOB);
            bench.wait(10.0);
        } else {
            bench.wait(11.0);
        }
        assert_eq!(bench.seconds_left(), [580, 590]);
        assert_eq!(bench.ask(ADA, RoomCommand::Claim).is_ok(), !bob_returns);
    }
}

#[test]
fn a_game_that_nobody_returns_to_after_a_restart_costs_nobody() {
    let mut bench = Bench::game(timed("1+0"));
    bench.play("h8 h9");
    bench.restart();
    bench.wait(2.0 * 3600.0);
    assert!(bench.lobby.rooms.is_empty());
    assert!(!bench.changes.iter().any(|change| matches!(change, Change::Finish(_))));
}

#[test]
fn a_game_against_the_computer_waits_for_days_unlisted_if_it_has_begun() {
    const DAY: f64 = 24.0 * 3600.0;
    let settings = Settings { opponent: Opponent::Computer(Level::MIN), ..timed("none") };
    let mut untouched = Bench::game(settings);
    untouched.input(Input::Disconnect(ADA));
    assert!(untouched.lobby.rooms.is_empty());

    let mut bench = Bench::game(settings);
    bench.play("h8");
    bench.input(Input::Disconnect(ADA));
    bench.wait(2.9 * DAY);
    assert!(bench.room().is_live() && !bench.room().is_listed());
    bench.wait(0.2 * DAY);
    assert!(bench.lobby.rooms.is_empty());
}

#[test]
fn a_link_code_runs_out() {
    let mut bench = Bench::new(0);
    bench.connect(ADA);
    bench.connect(BOB);
    let Ok(Response::LinkCode(code)) = bench.ask(ADA, Command::CreateLinkCode) else {
        panic!("no code")
    };
    bench.wait(600.0);
    assert_eq!(bench.ask(BOB, Command::Link(code)), Err(Refusal::BadCode));
}
