//! Games over days, on made-up time.

use gomoku_rules::{Game, Reason};

use super::*;

const DAY: f64 = 86_400.0;
const CY: ConnectionId = ConnectionId(2);

fn name(connection: ConnectionId) -> Name {
    visitor(connection.0 as u8).wanted_name.unwrap()
}

fn challenge(to: ConnectionId, settings: Settings) -> Command {
    Command::Challenge { opponent: name(to), settings, start: Vec::new() }
}

fn line(moves: &str) -> RoomCommand {
    RoomCommand::Notes(NotesCommand::for_line(&Move::parse_list(moves).unwrap()).unwrap())
}

impl Harness {
    fn with_players() -> Harness {
        let mut harness = Harness::new(0);
        [ADA, BOB, CY].into_iter().for_each(|it| harness.connect(it));
        harness
    }

    /// ADA is Black against BOB, with three days a move. Both are in the lobby.
    fn over_days(moves: &str) -> (Harness, Code) {
        let mut harness = Harness::with_players();
        let Ok(Response::Room(room)) = harness.ask(ADA, challenge(BOB, timed("3d"))) else {
            panic!("no room")
        };
        harness.ask(BOB, Command::Join(room)).unwrap();
        for (played, player) in moves.split_whitespace().zip([ADA, BOB].into_iter().cycle()) {
            harness.ask(player, step(played)).unwrap();
        }
        [ADA, BOB].into_iter().for_each(|it| _ = harness.ask(it, RoomCommand::Leave).unwrap());
        (harness, room)
    }

    /// Long enough for the first sweep to unload what the second may then need.
    fn wait_days(&mut self, days: f64) {
        self.wait(100.0);
        self.wait(days * DAY - 120.0);
        self.wait(20.0);
    }

    fn playing(&mut self, player: ConnectionId) -> Vec<GameSummary> {
        let Ok(Response::Games(games)) = self.ask(player, Command::Playing) else {
            panic!("no games")
        };
        games
    }

    fn days_left(&mut self) -> f64 {
        let seconds = self.playing(ADA)[0].deadline.unwrap().0 - self.now.date.0;
        (10.0 * seconds as f64 / DAY).round() / 10.0
    }

    fn mail(&mut self, player: ConnectionId) -> Vec<Mail> {
        let Ok(Response::Found(found)) = self.ask(player, Command::Query(Query::Inbox)) else {
            panic!("no inbox")
        };
        let QueryResult::Inbox(items) = *found else { panic!("no inbox") };
        items
            .into_iter()
            .filter_map(
                |it| if let InboxContent::Mail(mail) = it.content { Some(mail) } else { None },
            )
            .collect()
    }

    fn peek(&mut self, room: Code) -> Game {
        let Ok(Response::Peek(_, view)) = self.ask(ADA, Command::Peek(room)) else {
            panic!("no room")
        };
        view.game.clone().unwrap().game
    }
}

#[test]
fn a_game_that_nobody_looks_at_is_unloaded_and_still_ends_on_its_deadline() {
    let (mut harness, room) = Harness::over_days("h8 h9");
    harness.input(Input::Disconnect(ADA));
    harness.wait_days(2.9);
    assert_eq!(harness.lobby.games.rooms().len(), 0);
    assert_eq!(
        harness.ask(BOB, Command::InRoom(room, RoomCommand::Claim)),
        Err(Refusal::CannotClaim)
    );
    harness.wait_days(0.2);
    harness.connect(ADA);
    assert_eq!(
        harness.mail(ADA)[0],
        Mail::Result { game: room, won: Some(false), reason: Reason::Timeout }
    );
    assert_eq!(harness.playing(BOB), []);
}

#[test]
fn a_move_after_the_deadline_is_refused_even_before_the_game_has_been_ended() {
    let (mut harness, room) = Harness::over_days("h8 h9");
    harness.wait_days(1.0);
    harness.pass_time(2.0 * DAY + 1.0);
    assert_eq!(
        harness.ask(ADA, Command::InRoom(room, step("i8"))).map_err(|it| it.code()),
        Err("game_over")
    );
}

#[test]
fn a_game_that_never_began_and_a_challenge_that_nobody_took_lapse_with_no_result() {
    let (mut harness, room) = Harness::over_days("h8");
    harness.ask(CY, Command::create(timed("1d"))).unwrap();
    harness.wait_days(3.1);
    assert_eq!((harness.mail(BOB), harness.playing(CY).len()), (vec![Mail::Lapsed(room)], 1));
    harness.wait_days(11.0);
    assert!(matches!(harness.mail(CY)[..], [Mail::Lapsed(_)]) && harness.playing(CY).is_empty());
    assert!(!harness.changes.iter().any(|it| matches!(it, Change::Finish(_))));
}

#[test]
fn the_time_that_the_server_was_down_is_given_back() {
    let (mut harness, room) = Harness::over_days("h8 h9");
    harness.wait_days(1.0);
    harness.now.date.0 += 30 * DAY as i64;
    harness.restart();
    harness.connect(ADA);
    assert_eq!(harness.days_left(), 2.0);
    harness.ask(ADA, Command::InRoom(room, step("i8"))).unwrap();
    assert_eq!(harness.days_left(), 3.0);
}

#[test]
fn a_holiday_stops_one_s_own_time_for_up_to_30_days_a_year() {
    let (mut harness, room) = Harness::over_days("h8 h9");
    harness.wait_days(1.0);
    assert_eq!(harness.ask(ADA, Command::Holiday(31)), Err(Refusal::NoHolidayLeft));
    harness.ask(ADA, Command::Holiday(20)).unwrap();
    harness.ask(BOB, Command::Holiday(10)).unwrap();
    assert_eq!(harness.days_left(), 22.0);
    harness.wait_days(4.5);
    assert_eq!(
        harness.ask(ADA, Command::Holiday(0)),
        Ok(Response::Holiday(Holiday { until: None, days_left: 25 }))
    );
    assert_eq!(harness.days_left(), 2.0);
    harness.ask(ADA, Command::InRoom(room, step("i8"))).unwrap();
    assert_eq!(harness.days_left(), 8.5, "the rest of BOB's holiday, and then his three days");
    harness.now.date.0 += 365 * DAY as i64;
    assert!(harness.ask(ADA, Command::Holiday(30)).is_ok());
}

#[test]
fn conditional_moves_answer_each_other_and_are_dropped_by_any_other_move() {
    let (mut harness, room) = Harness::over_days("h8 h9");
    let mut ask = |player, command| {
        harness.ask(player, Command::InRoom(room, command)).map_err(|it| it.code())
    };
    assert_eq!(ask(ADA, line("a1 a2")), Err("bad_line"), "it is her own turn");
    assert_eq!((ask(BOB, line("i8")), ask(BOB, line("i8 h8"))), (Err("bad_line"), Err("occupied")));
    for moves in ["i8 a1", "g8 i8", "i8 j8 g8 f8 a1 a2"] {
        ask(BOB, line(moves)).unwrap();
    }
    harness.restart();
    [ADA, BOB].into_iter().for_each(|it| harness.connect(it));
    for played in ["i8", "g8", "c3"] {
        harness.ask(ADA, Command::InRoom(room, step(played))).unwrap();
    }
    assert_eq!(
        harness.peek(room).moves().collect::<Vec<_>>(),
        Move::parse_list("h8 h9 i8 j8 g8 f8 c3").unwrap()
    );
    assert_eq!(
        harness.ask(BOB, Command::InRoom(room, RoomCommand::Notes(NotesCommand::Read))),
        Ok(Response::Notes(Box::default()))
    );
}

#[test]
fn fifty_games_go_beside_a_live_one_and_take_no_live_room() {
    let mut harness = Harness::with_players();
    harness.lobby.cx.config.max_rooms = 1;
    let opened: Vec<_> =
        (0..50).map(|_| harness.ask(ADA, Command::create(timed("1d"))).unwrap()).collect();
    assert_eq!(harness.ask(ADA, Command::create(timed("1d"))), Err(Refusal::TooManyOpenGames));
    assert_eq!(harness.lobby.games.listed_challenges().count(), 3);
    let (Response::Room(room), Ok(Response::Room(live))) =
        (opened[0].clone(), harness.ask(ADA, Command::create(timed("5+0"))))
    else {
        panic!()
    };
    [live, room].into_iter().for_each(|it| _ = harness.ask(BOB, Command::Join(it)).unwrap());
    harness.ask(ADA, Command::InRoom(room, step("h8"))).unwrap();
    assert_eq!([ADA, BOB].map(|it| harness.room_code(it)), [Some(live); 2]);
}

#[test]
fn the_engine_does_not_help_with_one_s_own_game_even_if_it_is_not_loaded() {
    let (mut harness, room) = Harness::over_days("h8 h9 i8 k10");
    let (position, start) =
        (harness.peek(room).position().clone(), Move::parse_list("h8 h9 i8 k10").unwrap());
    harness.wait_days(0.1);
    let analyze = Command::Analyze(Some(Box::new(AnalysisRequest::Position(position))));
    assert_eq!(
        (harness.ask(ADA, analyze.clone()), harness.ask(CY, analyze)),
        (Err(Refusal::OwnPosition), Ok(Response::Ok))
    );
    harness.wait_days(0.1);
    let settings = Settings {
        opponent: Opponent::Computer(gomoku_engine::Level::MAX),
        color: ColorChoice::White,
        ..Settings::default()
    };
    let jobs = harness.send(ADA, Command::Create { name: None, settings, start }).engine;
    assert!(
        matches!(&jobs[..], [crate::engine_pool::EngineCommand::Move(job)] if job.level == gomoku_engine::Level::MIN),
        "{jobs:?}"
    );
}

#[test]
fn a_game_over_days_has_a_rating_of_its_own() {
    let mut harness = Harness::with_players();
    let settings = Settings { clock: "1d".parse().ok(), ..rated() };
    let Ok(Response::Room(room)) = harness.ask(ADA, challenge(BOB, settings)) else { panic!() };
    harness.ask(BOB, Command::Join(room)).unwrap();
    harness.play("h8 h9 k10 c3");
    harness.ask(BOB, RoomCommand::Resign).unwrap();
    harness.restart();
    let (accounts, today) = (&harness.lobby.accounts, harness.now.date);
    let rating = |settings: Settings| {
        accounts
            .rating(accounts.named(&name(ADA)).unwrap(), settings.rating_pool(), today)
            .shown()
            .value
    };
    assert_eq!((rating(settings), rating(rated())), (1662, 1500));
}

#[test]
fn a_deleted_account_resigns_its_games_and_leaves_no_challenge_or_message() {
    let (mut harness, room) = Harness::over_days("h8 h9");
    harness.ask(ADA, challenge(CY, timed("1d"))).unwrap();
    harness.ask(ADA, Command::Message(name(CY), ChatText::new("hello").unwrap())).unwrap();
    harness.ask(ADA, Command::StepOut).unwrap();
    harness.wait_days(0.1);
    harness.send(ADA, Command::DeleteAccount(name(ADA)));
    assert_eq!(
        harness.mail(BOB),
        [Mail::Result { game: room, won: Some(true), reason: Reason::Resignation }]
    );
    let cy = harness
        .lobby
        .player_views
        .sent(harness.lobby.accounts.named(&name(CY)).unwrap())
        .unwrap()
        .clone();
    assert_eq!((cy.unread, cy.challenges, harness.mail(CY)), (0, vec![], vec![]));
}

#[test]
fn strangers_cannot_keep_a_friend_s_message_or_challenge_out() {
    let mut harness = Harness::with_players();
    harness.ask(ADA, Command::Follow(name(BOB), true)).unwrap();
    let (message, mut sent) =
        (Command::Message(name(ADA), ChatText::new("buy now").unwrap()), [0, 0]);
    for stranger in (10..30).map(ConnectionId) {
        harness.connect(stranger);
        for (kind, command) in
            [message.clone(), challenge(ADA, timed("1d"))].iter().enumerate().cycle().take(10)
        {
            match harness.ask(stranger, command.clone()) {
                Ok(_) => sent[kind] += 1,
                Err(refusal) => assert_eq!(refusal, Refusal::StrangerLimit),
            }
        }
    }
    assert_eq!(sent, [30, 20]);
    assert!(
        harness.ask(BOB, message).is_ok() && harness.ask(BOB, challenge(ADA, timed("1d"))).is_ok()
    );
}

#[test]
fn a_note_on_a_challenge_stays_with_its_author_whoever_gets_black() {
    let mut harness = Harness::with_players();
    let text = ChatText::new("mine").ok();
    for _ in 0..8 {
        let settings = Settings { color: ColorChoice::Random, ..timed("3d") };
        let Ok(Response::Room(room)) = harness.ask(ADA, Command::create(settings)) else {
            panic!("no room")
        };
        harness.ask(ADA, RoomCommand::Notes(NotesCommand::SetText(text.clone()))).unwrap();
        harness.ask(BOB, Command::Join(room)).unwrap();
        for (player, text) in [(ADA, text.clone()), (BOB, None)] {
            let notes = Box::new(Notes { text, lines: Vec::new() });
            assert_eq!(
                harness.ask(player, RoomCommand::Notes(NotesCommand::Read)),
                Ok(Response::Notes(notes))
            );
        }
    }
}

#[test]
fn each_game_that_a_deleted_account_gives_up_is_rated_from_the_one_before() {
    let mut harness = Harness::with_players();
    let settings = Settings { clock: "3d".parse().ok(), ..rated() };
    for _ in 0..2 {
        let Ok(Response::Room(room)) = harness.ask(ADA, challenge(BOB, settings)) else {
            panic!("no room")
        };
        harness.ask(BOB, Command::Join(room)).unwrap();
        harness.play("h8 h9 j10 g7 a1");
    }
    harness.send(ADA, Command::DeleteAccount(name(ADA)));
    let Ok(Response::Found(found)) = harness.ask(BOB, Command::Query(Query::Profile(None))) else {
        panic!("no answer")
    };
    let QueryResult::Profile(profile) = *found else { panic!("no profile") };
    let history = &profile.ratings[0];
    assert!(history.games == 2 && history.rating.value > 1662, "{history:?}");
}
