use std::sync::Arc;

use gomoku_engine::Level;
use gomoku_rules::{Game, Position};

use super::*;
use crate::engine_pool::{EngineCommand, MoveJob};

fn job(effects: Effects) -> Option<Box<MoveJob>> {
    effects
        .engine
        .into_iter()
        .find_map(|order| if let EngineCommand::Move(job) = order { Some(job) } else { None })
}

fn engine_move(job: &MoveJob, at: &str) -> Input {
    let engine_move =
        EngineMove { action: at.parse().unwrap(), takes_a_draw: false, took: Duration::ZERO };
    Input::EngineMove(job.room, job.rev, Some(engine_move))
}

fn analysis_result(effects: Effects) -> Option<AnalysisResult> {
    effects.deliveries.into_iter().find_map(|delivery| match delivery {
        Delivery::To(_, Event::Analysis(_, analysis_result)) => {
            Some(*analysis_result).filter(|it| !matches!(it, AnalysisResult::Progress { .. }))
        }
        Delivery::To(_, Event::Reply(_, Err(refusal))) => Some(AnalysisResult::Refused(refusal)),
        _ => None,
    })
}

/// What the lobby says without the engine.
fn answer(
    harness: &mut Harness,
    connection: ConnectionId,
    request: AnalysisRequest,
) -> Option<AnalysisResult> {
    analysis_result(harness.send(connection, Command::Analyze(Some(Box::new(request)))))
}

fn ask(harness: &mut Harness, connection: ConnectionId) -> Option<Refusal> {
    match answer(harness, connection, AnalysisRequest::Position(Position::new(Default::default())))?
    {
        AnalysisResult::Refused(refusal) => Some(refusal),
        _ => None,
    }
}

#[test]
fn the_exhibition_moves_at_a_human_pace_only_while_seen_and_is_never_stored() {
    let mut harness = Harness::new(0);
    harness.lobby = Lobby::new(
        LobbyConfig { exhibition: true, ..LobbyConfig::default() },
        StdRng::seed_from_u64(0),
        Default::default(),
        Default::default(),
    );
    assert!(job(harness.wait(60.0)).is_none() && harness.lobby.next_deadline().is_none());
    let for_the_lobby = job(harness.input(Input::Connect(ADA, visitor(0)))).unwrap();
    harness.wait(180.0);
    harness.changes.clear();
    harness.input(engine_move(&for_the_lobby, "h8"));
    assert!(job(harness.wait(60.0)).is_none(), "it stops for someone who idles in the lobby");
    let mut next = job(harness.send(ADA, Command::WatchBest));
    for at in "a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
        assert!(job(harness.input(engine_move(&next.unwrap(), at))).is_none());
        next = job(harness.wait(3.0));
    }
    assert_eq!((harness.room().status(), next.is_some()), (Status::Over, false));
    let again = job(harness.wait(10.0)).unwrap();
    harness.input(Input::Disconnect(ADA));
    harness.input(engine_move(&again, "h8"));
    assert!(job(harness.wait(60.0)).is_none() && harness.changes.is_empty());
}

#[test]
fn the_queue_and_each_players_share_are_bounded_and_leaving_frees_them() {
    let mut harness = Harness::new(0);
    for number in 0..3 {
        harness.input(Input::Connect(ConnectionId(100 + number), visitor(0)));
    }
    assert_eq!(
        [100, 101, 102].map(|it| ask(&mut harness, ConnectionId(it))),
        [None, None, Some(Refusal::EngineQuota)]
    );
    // Nine addresses with 33 guests each.
    let others = (0..9 * 33).map(|guest| {
        let connection = ConnectionId(1000 + guest);
        harness.input(Input::Connect(
            connection,
            Visitor { address: address((guest / 33) as u8), ..Visitor::default() },
        ));
        ask(&mut harness, connection)
    });
    let refusals: Vec<_> = others.collect();
    let served = refusals.chunks(33).map(|theirs| theirs.iter().filter(|it| it.is_none()).count());
    assert_eq!(served.collect::<Vec<_>>(), [32, 32, 32, 32, 32, 32, 32, 30, 0]);
    assert!(refusals.iter().flatten().all(|refusal| *refusal == Refusal::EngineBusy));
    let orders = harness.input(Input::Disconnect(ConnectionId(1000))).engine;
    assert!(matches!(orders[..], [EngineCommand::CancelAnalysis(ConnectionId(1000))]));
    assert_eq!(ask(&mut harness, ConnectionId(1032)), None);
}

const SHORT: &str = "h8 h9 k10 c3 d4";
const LONG: &str = "h8 h9 k10 c3 d4 e9 f2 g11 m5 l7 n12";
const CY: ConnectionId = ConnectionId(2);

/// A rated game stands after these moves, and CY is connected from the players' address or another.
fn live_game(moves: &str, same_address: bool) -> Harness {
    let mut harness = Harness::game(rated());
    harness.play(moves);
    let address = address(1).filter(|_| !same_address);
    harness.input(Input::Connect(CY, Visitor { address, ..visitor(2) }));
    harness
}

fn replayed(moves: &str) -> Game {
    let moves = Move::parse_list(moves).unwrap();
    Game::replay(Default::default(), moves.into_iter().map(Into::into)).unwrap()
}

#[test]
fn a_live_position_is_kept_from_its_players_address_and_from_others_only_if_long_and_fresh() {
    for (moves, same_address, idle, refused) in [
        (SHORT, true, 300.0, true),
        (SHORT, false, 0.0, false),
        (LONG, false, 170.0, true),
        (LONG, false, 190.0, false),
    ] {
        let mut harness = live_game(moves, same_address);
        harness.wait(idle);
        let found =
            answer(&mut harness, CY, AnalysisRequest::Position(replayed(moves).position().clone()));
        assert_eq!(
            found == Some(AnalysisResult::Refused(Refusal::LivePosition)),
            refused,
            "{moves} {idle}"
        );
    }
}

#[test]
fn a_review_through_a_live_position_lacks_only_the_advice_on_it_and_is_stored_whole() {
    let mut harness = live_game(SHORT, true);
    let game = replayed("h8 h9 k10 c3 d4 i8 i9 j9 j8 g7");
    let better = Move::Stone("a1".parse().unwrap());
    let faulted = |at| ReviewedMove {
        severity: 0,
        stones: Vec::new(),
        at,
        best: better,
        verdict: Verdict::Mistake,
        black_percent: 50,
        remark: Some(Remark::Better),
        line: vec![better],
    };
    let whole =
        Arc::new(Review { version: Review::VERSION, moves: game.moves().map(faulted).collect() });
    let id = GameId(Code::numbered(9));
    let ask_for_stored = |harness: &mut Harness, review| {
        assert_eq!(
            analysis_result(harness.input_alone(Input::Request(
                CY,
                REQUEST,
                Command::Analyze(Some(Box::new(AnalysisRequest::StoredReview(id))))
            ))),
            None
        );
        let loaded = Ok(Box::new(StoredReview { id, game: game.clone(), review }));
        analysis_result(harness.input(Input::ReviewLoaded(CY, REQUEST, loaded)))
    };
    assert_eq!(ask_for_stored(&mut harness, None), None);
    let fresh = analysis_result(harness.input(Input::Analyzed(
        CY,
        REQUEST,
        Box::new(AnalysisResult::Review(whole.clone())),
    )));
    assert!(matches!(harness.changes.last(), Some(Change::Review(_, stored)) if *stored == whole));
    let known = ask_for_stored(&mut harness, Some(whole));
    for found in [fresh, known] {
        let Some(AnalysisResult::Review(review)) = found else { panic!("{found:?}") };
        let advised = review.moves.iter().map(|it| it.best == better || !it.line.is_empty());
        let expected = [true, true, true, true, false, false, false, true, true, true];
        assert_eq!(advised.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_computer_answers_a_live_position_at_once_but_weakly() {
    for (live, same_address, weak) in
        [(SHORT, true, true), (SHORT, false, false), (LONG, false, true)]
    {
        let mut harness = live_game(live, same_address);
        let (before, last) = live.rsplit_once(' ').unwrap();
        let settings = Settings { opponent: Opponent::Computer(Level::MAX), ..Settings::default() };
        harness
            .ask(
                CY,
                Command::Create { name: None, settings, start: Move::parse_list(before).unwrap() },
            )
            .unwrap();
        let asked = job(harness.send(CY, step(last))).unwrap();
        assert_eq!(asked.level, if weak { Level::MIN } else { Level::MAX }, "{live}");
    }
}

#[test]
fn an_unassisted_game_is_weakened_only_where_it_follows_a_long_live_position_exactly() {
    for (live, same_address, weak_moves) in
        [(SHORT, true, 0), (LONG, false, 1), ("h8 h9 k10 c3 d4 e9 f2 g11 m5 l7", false, 0)]
    {
        let mut harness = live_game(live, same_address);
        let settings = Settings { opponent: Opponent::Computer(Level::MAX), ..Settings::default() };
        harness.ask(CY, Command::create(settings)).unwrap();
        let mut levels = Vec::new();
        for turn in LONG.split(' ').collect::<Vec<_>>().chunks(2) {
            let asked = job(harness.send(CY, step(turn[0]))).unwrap();
            levels.push(asked.level);
            turn.get(1).inspect(|reply| _ = harness.input(engine_move(&asked, reply)));
        }
        assert_eq!(
            levels.iter().filter(|&&level| level == Level::MIN).count(),
            weak_moves,
            "{live}"
        );
    }
}

#[test]
fn the_computer_thinks_only_while_its_opponent_is_connected() {
    let opponent = Opponent::Computer(Level::MAX);
    let mut harness = Harness::game(Settings { opponent, ..timed("none") });
    let asked = job(harness.send(ADA, step("h8"))).unwrap();
    let orders = harness.input(Input::Disconnect(ADA)).engine;
    assert!(matches!(orders[..], [EngineCommand::CancelMove(room)] if room == asked.room));
    harness.restart();
    assert!(job(harness.wait(60.0)).is_none());
    assert_eq!(job(harness.input(Input::Connect(ADA, visitor(0)))).unwrap().rev, asked.rev);
}
