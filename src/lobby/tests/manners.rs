use gomoku_rules::{Action, BySeat, Seat};

use super::*;

#[test]
fn an_offer_lapses_with_the_next_move_and_cannot_be_repeated_at_once() {
    for kind in [OfferKind::Draw, OfferKind::Takeback] {
        let mut bench = Bench::game(timed("none"));
        bench.play("h8 h9 i8");
        bench.ask(ADA, RoomCommand::Offer(kind)).unwrap();
        assert_eq!(
            bench.ask(ADA, RoomCommand::Answer { kind, accept: true }),
            Err(Refusal::NothingToAnswer)
        );
        bench.play("a1");
        assert_eq!(
            bench.ask(BOB, RoomCommand::Answer { kind, accept: true }),
            Err(Refusal::NothingToAnswer)
        );
        assert_eq!(bench.ask(ADA, RoomCommand::Offer(kind)), Err(Refusal::OfferTooSoon));
        bench.play("c1 e1 g1");
        bench.ask(ADA, RoomCommand::Offer(kind)).unwrap();
        bench.ask(BOB, RoomCommand::Answer { kind, accept: false }).unwrap();
        assert_eq!(bench.ask(ADA, RoomCommand::Offer(kind)), Err(Refusal::OfferTooSoon));
    }
}

#[test]
fn a_takeback_returns_the_turn_to_the_one_who_asked() {
    for (moves, left) in [("h8 h9 i8", 2), ("h8 h9 i8 i9", 2), ("h8 h9", 0)] {
        let mut bench = Bench::game(timed("10+5"));
        bench.play(moves);
        let before = bench.room().rev;
        bench.ask(ADA, RoomCommand::Offer(OfferKind::Takeback)).unwrap();
        bench.ask(BOB, RoomCommand::Answer { kind: OfferKind::Takeback, accept: true }).unwrap();
        assert_eq!(
            (bench.view().game.moves().count(), bench.room().turn()),
            (left, Some(Seat::First))
        );
        assert!(bench.room().rev > before);
        assert_eq!(bench.ask(ADA, RoomCommand::Abort), Err(Refusal::CannotAbort));
    }
}

#[test]
fn a_repeated_move_is_harmless_and_a_stale_one_is_refused() {
    let mut bench = Bench::game(timed("none"));
    let act = |point: &str, rev| RoomCommand::Act {
        action: Action::Place(point.parse().unwrap()),
        rev: Some(Revision(rev)),
    };
    bench.ask(ADA, act("h8", 1)).unwrap();
    bench.ask(BOB, act("h9", 2)).unwrap();
    assert_eq!(bench.ask(ADA, act("h8", 1)), Ok(Response::Ok));
    assert_eq!(bench.ask(ADA, act("a1", 1)), Err(Refusal::StaleRevision));
    assert_eq!(bench.ask(BOB, act("h8", 1)), Err(Refusal::StaleRevision));
    assert_eq!(bench.room().rev, Revision(3));
}

#[test]
fn the_score_follows_the_players_across_rematches() {
    let mut bench = Bench::game(timed("none"));
    let both = |bench: &mut Bench, kind| {
        [ADA, BOB].map(|player| bench.ask(player, RoomCommand::Offer(kind)).unwrap())
    };
    bench.ask(BOB, RoomCommand::Resign).unwrap();
    both(&mut bench, OfferKind::Rematch);
    both(&mut bench, OfferKind::Draw);
    assert_eq!(bench.room().score, BySeat { first: 1, second: 3 });
    both(&mut bench, OfferKind::Rematch);
    bench.ask(BOB, RoomCommand::Abort).unwrap();
    assert_eq!(bench.room().score, BySeat { first: 3, second: 1 });
}

#[test]
fn a_host_who_does_not_answer_loses_the_room() {
    let mut bench = Bench::game(timed("none"));
    bench.ask(BOB, RoomCommand::Leave).unwrap();
    bench.wait(60.0);
    bench.ask(BOB, Command::Join(bench.room().id.0)).unwrap();
    assert_eq!(bench.room().status(), Status::Waiting);
    bench.wait(30.0);
    assert_eq!((bench.room().host, bench.room().free_seat()), (Seat::Second, Some(Seat::First)));
}

#[test]
fn a_draw_offer_outlasts_its_makers_own_move_and_a_takeback_does_not() {
    for (kind, moves, stands) in [
        (OfferKind::Draw, "i8", true),
        (OfferKind::Draw, "i8 i9", false),
        (OfferKind::Takeback, "i8", false),
    ] {
        let mut bench = Bench::game(timed("none"));
        bench.play("h8 h9");
        bench.ask(ADA, RoomCommand::Offer(kind)).unwrap();
        bench.play(moves);
        assert_eq!(
            bench.ask(BOB, RoomCommand::Answer { kind, accept: true }).is_ok(),
            stands,
            "{kind:?} {moves}"
        );
    }
}

#[test]
fn a_game_with_no_moves_is_neither_stored_nor_rated() {
    let mut bench = Bench::game(rated());
    bench.ask(BOB, RoomCommand::Resign).unwrap();
    assert_eq!((bench.room().status(), bench.view().rating_changes), (Status::Over, None));
    assert!(!bench.changes.iter().any(|change| matches!(change, Change::Finish(_))));
}

#[test]
fn a_rated_rematch_swaps_the_seats_only_after_a_game_that_counted() {
    for (moves, ending, opener) in [
        (None, RoomCommand::Abort, "p0"),
        (Some("h8"), RoomCommand::Abort, "p0"),
        (None, RoomCommand::Resign, "p0"),
        (Some("h8"), RoomCommand::Resign, "p1"),
    ] {
        let mut bench = Bench::game(rated());
        moves.inspect(|moves| bench.play(moves));
        bench.ask(BOB, ending).unwrap();
        for player in [ADA, BOB] {
            bench.ask(player, RoomCommand::Offer(OfferKind::Rematch)).unwrap();
        }
        assert_eq!(bench.view().players.first.name.as_str(), opener);
    }
}

#[test]
fn games_that_are_begun_together_on_the_last_of_an_allowance_are_all_counted() {
    let mut bench = Bench::new(0);
    bench.lobby.policy.new_games_a_day = 1;
    let opponent = Opponent::Computer(gomoku_engine::Level::MIN);
    let create =
        Command::Create { name: None, settings: Settings { opponent, ..Settings::default() } };
    for player in [ADA, BOB] {
        bench.input(Input::Connect(
            player,
            Visitor { address: address(1), ..visitor(player.0 as u8) },
        ));
        bench.ask(player, create.clone()).unwrap();
    }
    for player in [ADA, BOB] {
        bench.ask(player, step("h8")).unwrap();
    }
    for expected in [Some(Refusal::TooManyGames), None] {
        bench.wait(25.0 * 3600.0);
        assert_eq!(bench.ask(ADA, create.clone()).err(), expected);
    }
}
