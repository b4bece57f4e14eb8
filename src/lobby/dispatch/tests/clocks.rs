use gomoku_rules::{Action, Color, Opening, Outcome, Reason, Seat};

use super::*;
use crate::lobby::RunningLobby;

#[test]
fn first_turns_are_free_and_then_time_is_charged_and_added() {
    let mut harness = Harness::game(timed("1+2"));
    for played in ["h8", "h9"] {
        harness.wait(59.0);
        harness.play(played);
    }
    assert_eq!(harness.seconds_left(), [60, 60]);
    harness.wait(10.0);
    harness.play("i8");
    harness.wait(5.0);
    assert_eq!(harness.seconds_left(), [52, 55]);
}

#[test]
fn a_limit_on_each_move_starts_afresh() {
    let mut harness = Harness::game(timed("30s"));
    harness.play("h8 h9");
    for played in ["i8", "i9", "j8"] {
        harness.wait(29.0);
        harness.play(played);
    }
    harness.wait(30.0);
    assert_eq!(harness.view().game.outcome(), Some(Outcome::win(Color::Black, Reason::Timeout)));
    assert_eq!(harness.seconds_left(), [30, 0]);
}

#[test]
fn time_can_be_given_once_the_clocks_run_but_not_without_end() {
    let mut harness = Harness::game(timed("1+0"));
    assert_eq!(harness.ask(BOB, RoomCommand::GiveTime), Err(Refusal::CannotGiveTime));
    harness.play("h8 h9");
    harness.wait(59.0);
    harness.ask(BOB, RoomCommand::GiveTime).unwrap();
    harness.wait(10.0);
    assert_eq!((harness.room().status(), harness.seconds_left()), (Status::Playing, [6, 60]));
    let given = (0..100).take_while(|_| harness.ask(ADA, RoomCommand::GiveTime).is_ok()).count();
    assert_eq!((given, harness.seconds_left()), (20, [6, 360]));
    harness.restart();
    assert_eq!(harness.seconds_left()[1], 360);
}

#[test]
fn lag_is_forgiven_up_to_a_bound_and_never_adds_time() {
    let lagging = |point: &str, milliseconds| {
        let action = Action::Place(point.parse().unwrap());
        RoomCommand::Act { action, rev: None, lag: Duration::from_millis(milliseconds) }
    };
    for (clock, lag, thinks, charged) in [
        ("1+0", 200, 1.0, 800),
        ("1+0", 9000, 1.0, 500),
        ("0.25+0", 9000, 1.0, 850),
        ("1+0", 400, 0.25, 0),
    ] {
        let mut harness = Harness::game(timed(clock));
        harness.play("h8 h9");
        harness.wait(thinks);
        harness.ask(ADA, lagging("h8", lag)).unwrap_err();
        harness.ask(ADA, lagging("i8", lag)).unwrap();
        let left = harness.view().timing.clock.unwrap();
        assert_eq!((left.control().initial() - left.remaining(Seat::First)).as_millis(), charged);
    }
    let mut harness = Harness::game(timed("1+0"));
    harness.play("h8 h9");
    for (column, row) in ('a'..='o').step_by(2).flat_map(|column| [(column, 1), (column, 15)]) {
        harness.wait(0.5);
        harness.ask(ADA, lagging(&format!("{column}{row}"), 500)).unwrap();
        harness.play(&format!("{column}{}", row / 2 + 4));
    }
    assert_eq!(harness.seconds_left(), [58, 60], "a tenth of the clock is forgiven in all");
    // A move that was made in time may arrive after the clock has run out, but not much after.
    for (late, status) in [(0.25, Status::Playing), (0.5, Status::Over)] {
        let mut harness = Harness::game(timed("1+0"));
        harness.ask(ADA, lagging("h8", 400)).unwrap();
        harness.play("h9");
        harness.wait(60.0 + late);
        harness.ask(ADA, lagging("i8", 400)).ok();
        assert_eq!(harness.room().status(), status);
    }
}

#[test]
fn a_missed_first_turn_aborts() {
    for moves in [None, Some("h8")] {
        let mut harness = Harness::game(timed("none"));
        harness.wait(30.0 * f64::from(u8::from(moves.is_some())));
        moves.inspect(|moves| harness.play(moves));
        harness.wait(59.9);
        assert_eq!(harness.room().status(), Status::Playing);
        harness.wait(0.2);
        assert_eq!(harness.room().status(), Status::Aborted);
    }
}

#[test]
fn a_swap_opening_starts_the_clocks_and_they_stay_with_the_seats() {
    let mut settings = timed("5+3");
    settings.variant = settings.variant.with_opening(Opening::Swap2).unwrap();
    let mut harness = Harness::game(settings);
    harness.wait(40.0);
    harness.play("h8 h9 j10");
    assert_eq!(harness.ask(BOB, RoomCommand::Abort), Err(Refusal::CannotAbort));
    harness.wait(100.0);
    harness.ask(BOB, RoomCommand::act(Action::AddTwo, None)).unwrap();
    harness.play("a1 a3");
    harness.wait(10.0);
    harness.ask(ADA, RoomCommand::act(Action::Choose(Color::White), None)).unwrap();
    harness.play("c3");
    assert_eq!(harness.view().game.seat_of(Color::Black), Seat::Second);
    assert_eq!(
        harness.seconds_left(),
        [293, 203],
        "one increment for each turn, not for each step"
    );
}

#[test]
fn only_a_public_untimed_game_can_be_claimed_after_five_idle_minutes() {
    for private in [false, true] {
        let mut harness = Harness::game(Settings { private, ..timed("none") });
        harness.play("h8 h9");
        harness.wait(299.0);
        assert_eq!(harness.ask(BOB, RoomCommand::Claim), Err(Refusal::CannotClaim));
        harness.wait(1.0);
        assert_eq!(harness.ask(ADA, RoomCommand::Claim), Err(Refusal::CannotClaim));
        assert_eq!(harness.ask(BOB, RoomCommand::Claim).is_ok(), !private);
        assert_eq!(
            harness.view().game.outcome(),
            (!private).then_some(Outcome::win(Color::White, Reason::Abandoned))
        );
    }
}

async fn reply(handle: &mut Handle) -> Reply {
    loop {
        if let Event::Reply(_, reply) = handle.next().await.unwrap() {
            return reply;
        }
    }
}

/// Little by little, since a jump would be taken for a stall.
async fn pass_milliseconds(count: u32) {
    for _ in 0..count {
        tokio::time::advance(Duration::from_millis(1)).await;
    }
}

/// The real actor, with ADA to move and five seconds to do it in.
async fn race() -> (RunningLobby, Handle, Handle, Code) {
    let lobby = RunningLobby::start(LobbyConfig::default(), crate::engine_pool::Workers::ONE, None);
    let (mut ada, mut bob) =
        (lobby.connector().connect(visitor(0)), lobby.connector().connect(visitor(1)));
    let created = ada.call(Command::create(timed("5s"))).await;
    let Some(Ok(Response::Room(code))) = created else { panic!("no room") };
    bob.call(Command::QuickMatch(timed("5s"))).await.unwrap().unwrap();
    ada.call(Command::InRoom(code, step("h8"))).await.unwrap().unwrap();
    bob.call(Command::InRoom(code, step("h9"))).await.unwrap().unwrap();
    (lobby, ada, bob, code)
}

#[tokio::test(start_paused = true)]
async fn a_move_that_races_the_flag_is_judged_by_when_it_entered_the_queue() {
    for (sent_after, in_time) in [(4_999, true), (5_000, false)] {
        let (lobby, mut ada, _bob, code) = race().await;
        pass_milliseconds(sent_after).await;
        ada.send(Command::InRoom(code, step("i8"))).unwrap();
        // The actor has not run since, so it finds both the move and the fallen flag.
        tokio::time::advance(Duration::from_secs(1)).await;
        assert_eq!(reply(&mut ada).await.is_ok(), in_time);
        lobby.stop().await.unwrap();
    }
}

#[tokio::test(start_paused = true)]
async fn the_flag_falls_with_no_key_pressed() {
    let (lobby, _ada, mut bob, _) = race().await;
    pass_milliseconds(5_001).await;
    let outcome = loop {
        if let Some(Event::Room(room)) = bob.next().await
            && let Some(outcome) = room.game.as_ref().unwrap().game.outcome()
        {
            break outcome;
        }
    };
    assert_eq!(outcome, Outcome::win(Color::White, Reason::Timeout));
    lobby.stop().await.unwrap();
}

#[test]
fn the_computer_pays_for_its_thinking_and_not_for_its_wait() {
    let opponent = Opponent::Computer(gomoku_engine::Level::MAX);
    let mut harness = Harness::game(Settings { opponent, ..timed("1+0") });
    for (played, answer, takes_a_draw) in [("h8", "h9", false), ("i8", "g8", true)] {
        assert_eq!(
            harness.ask(ADA, RoomCommand::Offer(OfferKind::Draw)),
            Err(Refusal::ComputerPlaysOn)
        );
        harness.play(played);
        harness.wait(600.0);
        let engine_move = EngineMove {
            action: answer.parse().unwrap(),
            takes_a_draw,
            took: Duration::from_secs(2),
        };
        harness.input(Input::EngineMove(harness.room().id, harness.room().rev, Some(engine_move)));
    }
    assert_eq!((harness.room().status(), harness.seconds_left()), (Status::Playing, [60, 58]));
    harness.ask(ADA, RoomCommand::Offer(OfferKind::Draw)).unwrap();
    assert_eq!(harness.view().game.outcome().unwrap().winner, None);
}

#[test]
fn a_takeback_takes_the_increments_back_too_and_says_how_many_moves_went() {
    for (moves, engine_move, left, undone) in [
        ("h8 h9 i8", 0.0, [60, 60], 1),
        ("h8 h9 i8 i9", 0.0, [60, 60], 2),
        ("h8 h9", 0.0, [60, 60], 2),
        ("h8 h9 i8 i9 j8", 3.0, [70, 67], 1),
        ("h8 h9 i8 i9", 65.0, [1, 60], 2),
    ] {
        let mut harness = Harness::game(timed("1+10"));
        harness.play(moves);
        harness.wait(engine_move);
        harness.ask(ADA, RoomCommand::Offer(OfferKind::Takeback)).unwrap();
        harness.ask(BOB, RoomCommand::Offer(OfferKind::Takeback)).unwrap();
        assert_eq!(harness.seconds_left(), left, "{moves}");
        let said = harness.lobby.chat.history(Some(harness.room().id), false).pop().unwrap();
        assert!(
            matches!(said.content, ChatContent::System(SystemMessage::TookBack(_, count)) if count == undone),
            "{said:?}"
        );
    }
}
