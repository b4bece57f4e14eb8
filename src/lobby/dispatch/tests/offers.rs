use gomoku_rules::{Action, BySeat, Seat};

use super::*;

#[test]
fn an_offer_lapses_with_the_next_move_and_cannot_be_repeated_at_once() {
    for kind in [OfferKind::Draw, OfferKind::Takeback] {
        let mut harness = Harness::game(timed("none"));
        harness.play("h8 h9 i8");
        harness.ask(ADA, RoomCommand::Offer(kind)).unwrap();
        assert_eq!(
            harness.ask(ADA, RoomCommand::Answer { kind, accept: true }),
            Err(Refusal::NothingToAnswer)
        );
        harness.play("a1");
        assert_eq!(
            harness.ask(BOB, RoomCommand::Answer { kind, accept: true }),
            Err(Refusal::NothingToAnswer)
        );
        assert_eq!(harness.ask(ADA, RoomCommand::Offer(kind)), Err(Refusal::OfferTooSoon));
        harness.play("c1 e1 g1");
        harness.ask(ADA, RoomCommand::Offer(kind)).unwrap();
        harness.ask(BOB, RoomCommand::Answer { kind, accept: false }).unwrap();
        assert_eq!(harness.ask(ADA, RoomCommand::Offer(kind)), Err(Refusal::OfferTooSoon));
    }
}

#[test]
fn a_takeback_returns_the_turn_to_the_one_who_asked() {
    for (moves, left) in [("h8 h9 i8", 2), ("h8 h9 i8 i9", 2), ("h8 h9", 0)] {
        let mut harness = Harness::game(timed("10+5"));
        harness.play(moves);
        let before = harness.room().rev;
        harness.ask(ADA, RoomCommand::Offer(OfferKind::Takeback)).unwrap();
        harness.ask(BOB, RoomCommand::Answer { kind: OfferKind::Takeback, accept: true }).unwrap();
        assert_eq!(
            (harness.view().game.moves().count(), harness.room().turn()),
            (left, Some(Seat::First))
        );
        assert!(harness.room().rev > before);
        assert_eq!(harness.ask(ADA, RoomCommand::Abort), Err(Refusal::CannotAbort));
    }
}

#[test]
fn a_repeated_move_is_harmless_and_a_stale_one_is_refused() {
    let mut harness = Harness::game(timed("none"));
    let act = |point: &str, rev| {
        RoomCommand::act(Action::Place(point.parse().unwrap()), Some(Revision(rev)))
    };
    harness.ask(ADA, act("h8", 1)).unwrap();
    harness.ask(BOB, act("h9", 2)).unwrap();
    assert_eq!(harness.ask(ADA, act("h8", 1)), Ok(Response::Ok));
    assert_eq!(harness.ask(ADA, act("a1", 1)), Err(Refusal::StaleRevision));
    assert_eq!(harness.ask(BOB, act("h8", 1)), Err(Refusal::StaleRevision));
    assert_eq!(harness.room().rev, Revision(3));
}

#[test]
fn the_score_follows_the_players_across_rematches() {
    let mut harness = Harness::game(timed("none"));
    let both = |harness: &mut Harness, kind| {
        [ADA, BOB].map(|player| harness.ask(player, RoomCommand::Offer(kind)).unwrap())
    };
    harness.ask(BOB, RoomCommand::Resign).unwrap();
    both(&mut harness, OfferKind::Rematch);
    both(&mut harness, OfferKind::Draw);
    assert_eq!(harness.room().score, BySeat { first: 1, second: 3 });
    both(&mut harness, OfferKind::Rematch);
    harness.ask(BOB, RoomCommand::Abort).unwrap();
    assert_eq!(harness.room().score, BySeat { first: 3, second: 1 });
}

#[test]
fn a_host_who_does_not_answer_loses_the_room() {
    let mut harness = Harness::game(timed("none"));
    harness.ask(BOB, RoomCommand::Leave).unwrap();
    harness.wait(60.0);
    harness.ask(BOB, Command::Join(harness.room().id.0)).unwrap();
    assert_eq!(harness.room().status(), Status::Waiting);
    harness.wait(30.0);
    assert_eq!(
        (harness.room().host, harness.room().free_seat()),
        (Seat::Second, Some(Seat::First))
    );
}

#[test]
fn a_draw_offer_outlasts_its_makers_own_move_and_a_takeback_does_not() {
    for (kind, moves, stands) in [
        (OfferKind::Draw, "i8", true),
        (OfferKind::Draw, "i8 i9", false),
        (OfferKind::Takeback, "i8", false),
    ] {
        let mut harness = Harness::game(timed("none"));
        harness.play("h8 h9");
        harness.ask(ADA, RoomCommand::Offer(kind)).unwrap();
        harness.play(moves);
        assert_eq!(
            harness.ask(BOB, RoomCommand::Answer { kind, accept: true }).is_ok(),
            stands,
            "{kind:?} {moves}"
        );
    }
}

#[test]
fn a_game_with_no_moves_is_neither_stored_nor_rated() {
    let mut harness = Harness::game(rated());
    harness.ask(BOB, RoomCommand::Resign).unwrap();
    assert_eq!((harness.room().status(), harness.view().rating_changes), (Status::Over, None));
    assert!(!harness.changes.iter().any(|change| matches!(change, Change::Finish(_))));
}

#[test]
fn a_rated_rematch_swaps_the_seats_only_after_a_game_that_counted() {
    for (moves, ending, opener) in [
        (None, RoomCommand::Abort, "p0"),
        (Some("h8"), RoomCommand::Abort, "p0"),
        (None, RoomCommand::Resign, "p0"),
        (Some("h8"), RoomCommand::Resign, "p1"),
    ] {
        let mut harness = Harness::game(rated());
        moves.inspect(|moves| harness.play(moves));
        harness.ask(BOB, ending).unwrap();
        for player in [ADA, BOB] {
            harness.ask(player, RoomCommand::Offer(OfferKind::Rematch)).unwrap();
        }
        assert_eq!(harness.view().players.first.name.as_str(), opener);
    }
}

#[test]
fn games_that_are_begun_together_on_the_last_of_an_allowance_are_all_counted() {
    let mut harness = Harness::new(0);
    harness.lobby.cx.config.new_games_a_day = 1;
    let opponent = Opponent::Computer(gomoku_engine::Level::MIN);
    let create = Command::create(Settings { opponent, ..Settings::default() });
    for player in [ADA, BOB] {
        harness.input(Input::Connect(
            player,
            Visitor { address: address(1), ..visitor(player.0 as u8) },
        ));
        harness.ask(player, create.clone()).unwrap();
    }
    for player in [ADA, BOB] {
        harness.ask(player, step("h8")).unwrap();
    }
    for expected in [Some(Refusal::TooManyGames), None] {
        harness.wait(25.0 * 3600.0);
        assert_eq!(harness.ask(ADA, create.clone()).err(), expected);
    }
}

#[test]
fn a_command_that_changes_nothing_for_others_sends_them_nothing() {
    let mut harness = Harness::game(timed("10+0"));
    harness.play("h8 h9");
    harness.ask(ADA, RoomCommand::Offer(OfferKind::Draw)).unwrap();
    harness.wait(1.0);
    let preferences = Preferences { bell: false, ..Preferences::default() };
    for command in [
        Unaddressed::from(RoomCommand::Offer(OfferKind::Draw)),
        Command::SetPreferences(preferences).into(),
    ] {
        harness.wait(1.0);
        let deliveries = harness.send(ADA, command).deliveries;
        assert!(deliveries.iter().all(|it| matches!(it, Delivery::To(ADA, _))), "{deliveries:?}");
    }
}
