use gomoku_rules::{
    Action, ClassicOpening, Color, Game, Illegal, Opening, Phase, Point,
    Seat::{self, First, Second},
    Size, Variant, VariantError,
};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn offer(points: &str) -> Action {
    points.parse().unwrap()
}

fn action(word: &str) -> Action {
    match word {
        "black" => Action::Choose(Color::Black),
        "white" => Action::Choose(Color::White),
        "two" => Action::AddTwo,
        "ten" => offer("a1,a2,a3,a4,a5,a6,a7,a8,a9,a10"),
        _ => word.parse().unwrap(),
    }
}

/// Plays words such as `1:h8`, checking that the numbered seat is the one to act.
fn play(opening: Opening, script: &str) -> Game {
    let mut game = Game::new(Variant::default().with_opening(opening).unwrap());
    for (seat, word) in script.split_whitespace().map(|step| step.split_once(':').unwrap()) {
        assert_eq!(
            game.turn(),
            Some(if seat == "1" { First } else { Second }),
            "before {word} in {script}"
        );
        game.act(action(word)).unwrap();
    }
    game
}

fn ends_with_black_at(opening: Opening, script: &str, black: Seat) {
    let game = play(opening, script);
    assert_eq!((game.phase(), game.seat_of(Color::Black)), (Phase::Play, black), "{script}");
    assert_eq!(game.turn(), Some(game.seat_of(game.position().to_move())));
    for steps in 0..game.steps().len() {
        assert_eq!(
            game.rewound(steps).act(Action::Pass),
            Err(Illegal::EarlyPass),
            "step {steps} of {script}"
        );
    }
}

#[test]
fn pro() {
    ends_with_black_at(Opening::Pro, "1:h8 2:a1 1:k8", First);
    assert_eq!(play(Opening::Pro, "").check(point("h9")), Err(Illegal::OutsideZone(point("h9"))));
    assert_eq!(
        play(Opening::Pro, "1:h8 2:a1").check(point("j10")),
        Err(Illegal::OutsideZone(point("j10")))
    );
}

#[test]
fn swap2() {
    for (rest, black) in [
        ("2:black 1:d4", Second),
        ("2:white 2:d4", First),
        ("2:d4", First),
        ("2:two 2:d4 2:e5 1:black 2:f6", First),
        ("2:two 2:d4 2:e5 1:white 1:f6", Second),
        ("2:two 2:d4 2:e5 1:f6", Second),
    ] {
        ends_with_black_at(Opening::Swap2, &format!("1:a1 1:b2 1:c3 {rest}"), black);
    }
    assert!(!play(Opening::Swap2, "1:a1 1:b2").is_under_way());
    assert!(play(Opening::Swap2, "1:a1 1:b2 1:c3").is_under_way());
    assert_eq!(
        play(Opening::Swap2, "1:a1 1:b2 1:c3 2:two 2:d4 2:e5").act(Action::AddTwo),
        Err(Illegal::WrongPhase)
    );
}

#[test]
fn taraguchi10() {
    for (script, black) in [
        ("1:h8 2:i9 1:j10 2:k11 1:l12 2:a1", First),
        ("1:h8 2:black 1:i9 2:white 1:j10 2:black 1:k11 2:white 1:l12 2:black 1:a1", Second),
        ("1:h8 2:white 2:h9 1:black 1:j8 2:white 2:g6 1:ten 2:a3 2:o15", First),
    ] {
        ends_with_black_at(Opening::Taraguchi10, script, black);
    }
    let widest = play(Opening::Taraguchi10, "1:h8 2:i9 1:j10 2:k11 1:l12");
    for (steps, beyond) in ["h9", "j8", "e8", "h12", "h3"].map(point).into_iter().enumerate() {
        assert_eq!(widest.rewound(steps).check(beyond), Err(Illegal::OutsideZone(beyond)));
    }
    let mut picking = play(Opening::Taraguchi10, "1:h8 2:h9 1:j8 2:g6 1:ten");
    assert_eq!(picking.check(point("b1")), Err(Illegal::NotOffered(point("b1"))));
    assert_eq!(picking.act(action("black")), Err(Illegal::WrongPhase));
}

#[test]
fn rif() {
    for (rest, black) in [
        ("2:white 2:a1 1:g7,g9 2:g9 2:b1", First),
        ("2:black 1:a1 2:g7,g9 1:g7 1:b1", Second),
        ("2:a1 1:g7,g9 2:g9 2:b1", First),
    ] {
        ends_with_black_at(Opening::Rif, &format!("1:h8 1:h9 1:j10 {rest}"), black);
    }
    assert_eq!(
        play(Opening::Rif, "1:h8 1:h9").check(point("k8")),
        Err(Illegal::OutsideZone(point("k8")))
    );
    let mut offering = play(Opening::Rif, "1:h8 1:h9 1:j10 2:a1");
    assert_eq!(offering.act(action("g7")), Err(Illegal::WrongPhase));
    assert_eq!(offering.act(action("g7,g9,g10")), Err(Illegal::WrongCount(2, 2)));
}

#[test]
fn yamaguchi() {
    for (rest, black) in [
        ("1:count-3 2:black 1:a1 2:g7,g9,g10 1:g10 1:b1", Second),
        ("1:count-1 2:white 2:a1 1:o15", First),
    ] {
        ends_with_black_at(Opening::Yamaguchi, &format!("1:h8 1:h9 1:j10 {rest}"), black);
    }
    let mut counting = play(Opening::Yamaguchi, "1:h8 1:h9 1:j10");
    for (word, why) in [
        ("count-0", Illegal::WrongCount(1, 12)),
        ("count-13", Illegal::WrongCount(1, 12)),
        ("a1", Illegal::WrongPhase),
        ("black", Illegal::WrongPhase),
    ] {
        assert_eq!(counting.act(action(word)), Err(why));
    }
}

#[test]
fn soosyrv8() {
    for (rest, black) in [
        ("2:white 2:a1 2:count-2 1:black 1:g7,g9 2:g7 2:b1", First),
        ("2:white 2:a1 2:count-2 1:g7,g9 2:g7 2:b1", First),
        ("2:white 2:a1 2:count-2 1:white 2:g7,g9 1:g7 1:b1", Second),
        ("2:black 1:a1 1:count-1 2:white 1:g7", First),
        ("2:black 1:a1 1:count-1 2:g7", Second),
    ] {
        ends_with_black_at(Opening::Soosyrv8, &format!("1:h8 1:h9 1:j10 {rest}"), black);
    }
    let mut game = play(Opening::Soosyrv8, "1:h8 1:h9 1:j10 2:a1");
    assert_eq!(game.act(action("count-9")), Err(Illegal::WrongCount(1, 8)));
    assert_eq!(game.act(action("g7,g9")), Err(Illegal::WrongPhase));
    game.act(action("count-8")).unwrap();
    assert_eq!(game.act(action("g7")), Err(Illegal::WrongPhase));
}

#[test]
fn every_legal_start_is_one_of_the_26() {
    let mut games = vec![play(Opening::Rif, "")];
    for _ in 0..3 {
        let after = |game: &Game, point| {
            Some(game.clone())
                .and_then(|mut game| game.act(Action::Place(point)).ok().map(|()| game))
        };
        games = games
            .iter()
            .flat_map(|game| Size::STANDARD.points().filter_map(move |point| after(game, point)))
            .collect();
    }
    let names: std::collections::HashSet<_> =
        games.iter().map(|game| ClassicOpening::of(game).unwrap()).collect();
    assert_eq!((games.len(), names.len()), (8 * 23, 26));
    assert_eq!(
        ClassicOpening::of(&play(Opening::Rif, "1:h8 1:g7 1:g9")).unwrap().to_string(),
        "I7"
    );
}

#[test]
fn offers_may_not_be_symmetric_about_any_axis() {
    for (script, one, other) in [
        ("1:h8 2:h9 1:h10 2:h11", "g8", "i8"),
        // The mirror runs between rows 8 and 9.
        ("1:h8 2:i8 1:h9 2:i9", "g7", "g10"),
        ("1:h8 2:h9 1:j8 2:g6", "c3", "c3"),
    ] {
        let result = play(Opening::Taraguchi10, script)
            .act(offer(&format!("{one},a1,a2,a3,a4,a5,a6,a7,b1,{other}")));
        assert_eq!(result, Err(Illegal::SymmetricOffers(point(one), point(other))));
    }
}

#[test]
fn senseless_combinations_are_refused_with_their_reason() {
    let on = |side| Variant::default().with_size(Size::new(side, side).unwrap()).unwrap();
    assert_eq!(on(5).with_win_length(6), Err(VariantError::WinLengthBoard));
    assert_eq!(on(15).with_win_length(7), Err(VariantError::WinLengthRange));
    assert_eq!(on(20).with_opening(Opening::Pro), Err(VariantError::ProBoard));
    assert_eq!(on(9).with_opening(Opening::Taraguchi10), Err(VariantError::OpeningBoard));
    assert_eq!(on(15).with_strict(true), Err(VariantError::StrictRule));
    let three = on(15).with_win_length(3).unwrap();
    assert_eq!(three.with_opening(Opening::Swap2), Err(VariantError::OpeningWinLength));
    assert_eq!(three.with_rule(gomoku_rules::Rule::Standard), Err(VariantError::WinLengthRule));
}
