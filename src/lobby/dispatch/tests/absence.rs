use gomoku_engine::Level;

use super::*;

#[test]
fn after_the_grace_the_opponent_may_claim_or_wait_while_the_clock_runs() {
    let mut harness = Harness::game(timed("10+0"));
    harness.play("h8 h9");
    harness.input(Input::Disconnect(ADA));
    harness.wait(59.0);
    assert_eq!(harness.ask(BOB, RoomCommand::Claim), Err(Refusal::CannotClaim));
    harness.wait(41.0);
    assert!(harness.view().claimant.is_some());
    harness.connect(ADA);
    assert_eq!(
        (harness.ask(BOB, RoomCommand::Claim), harness.seconds_left()),
        (Err(Refusal::CannotClaim), [500, 600])
    );
}

#[test]
fn after_a_restart_no_time_passes_until_both_are_back_or_the_grace_ends() {
    for bob_returns in [true, false] {
        let mut harness = Harness::game(timed("10+0"));
        harness.play("h8 h9");
        harness.wait(20.0);
        harness.play("i8");
        harness.wait(15.0);
        harness.restart();
        harness.connect(ADA);
        harness.wait(179.0);
        assert_eq!(harness.seconds_left(), [580, 600]);
        if bob_returns {
            harness.wait(0.5);
            harness.connect(BOB);
            harness.wait(10.0);
        } else {
            harness.wait(11.0);
        }
        assert_eq!(harness.seconds_left(), [580, 590]);
        assert_eq!(harness.ask(ADA, RoomCommand::Claim).is_ok(), !bob_returns);
    }
}

#[test]
fn a_silent_gateway_stops_the_clocks_until_it_is_heard_from() {
    for (input, seconds_left) in [
        (Input::Reachable(ADA, true), 590),
        (Input::Disconnect(ADA), 590),
        (Input::GatewayLost(ADA), 600),
    ] {
        let mut harness = Harness::game(timed("10+0"));
        harness.play("h8 h9");
        harness.input(Input::Reachable(ADA, false));
        harness.wait(4.0);
        harness.input(input);
        harness.wait(10.0);
        assert_eq!(harness.seconds_left(), [seconds_left, 600]);
    }
}

#[test]
fn a_game_that_starts_while_a_gateway_is_silent_waits_for_it() {
    let mut harness = Harness::game(timed("10+0"));
    harness.play("h8 h9");
    harness.ask(ADA, RoomCommand::Resign).unwrap();
    harness.ask(ADA, RoomCommand::Offer(OfferKind::Rematch)).unwrap();
    harness.input(Input::Reachable(ADA, false));
    harness.ask(BOB, RoomCommand::Answer { kind: OfferKind::Rematch, accept: true }).unwrap();
    assert!(harness.view().timing.stopped && harness.view().timing.first_turn_by.is_none());
    harness.input(Input::Reachable(ADA, true));
    assert!(!harness.view().timing.stopped && harness.view().timing.first_turn_by.is_some());
}

#[test]
fn a_game_that_nobody_returns_to_after_a_restart_costs_nobody() {
    let mut harness = Harness::game(timed("1+0"));
    harness.play("h8 h9");
    harness.restart();
    harness.wait(2.0 * 3600.0);
    assert!(harness.lobby.games.rooms().next().is_none());
    assert!(!harness.changes.iter().any(|change| matches!(change, Change::Finish(_))));
}

#[test]
fn a_game_against_the_computer_waits_for_days_unlisted_if_it_has_begun() {
    const DAY: f64 = 24.0 * 3600.0;
    let settings = Settings { opponent: Opponent::Computer(Level::MIN), ..timed("none") };
    let mut untouched = Harness::game(settings);
    untouched.input(Input::Disconnect(ADA));
    assert!(untouched.lobby.games.rooms().next().is_none());

    let mut harness = Harness::game(settings);
    harness.play("h8");
    harness.input(Input::Disconnect(ADA));
    harness.wait(2.9 * DAY);
    assert!(harness.room().is_live() && !harness.room().is_listed());
    harness.wait(0.2 * DAY);
    assert!(harness.lobby.games.rooms().next().is_none());
}

#[test]
fn a_link_code_runs_out() {
    let mut harness = Harness::new(0);
    harness.connect(ADA);
    harness.connect(BOB);
    let Ok(Response::LinkCode(code)) = harness.ask(ADA, Command::CreateLinkCode) else {
        panic!("no code")
    };
    harness.wait(600.0);
    assert_eq!(harness.ask(BOB, Command::Link(code)), Err(Refusal::BadCode));
}
