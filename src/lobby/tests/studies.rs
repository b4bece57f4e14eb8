use std::sync::Arc;

use gomoku_engine::Level;
use gomoku_rules::{Game, Position};

use super::*;
use crate::engine_pool::{EngineCommand, MoveJob};

fn job(effects: Effects) -> Option<Box<MoveJob>> {
    effects
        .orders
        .into_iter()
        .find_map(|order| if let EngineCommand::Move(job) = order { Some(job) } else { None })
}

fn engine_move(job: &MoveJob, at: &str) -> Input {
    let engine_move =
        EngineMove { action: at.parse().unwrap(), takes_a_draw: false, took: Duration::ZERO };
    Input::EngineMove(job.room, job.rev, Some(engine_move))
}

fn finding(effects: Effects) -> Option<AnalysisResult> {
    effects.deliveries.into_iter().find_map(|delivery| match delivery {
        Delivery::To(_, Event::Analysis(_, finding)) => {
            Some(*finding).filter(|it| !matches!(it, AnalysisResult::Progress { .. }))
        }
        Delivery::To(_, Event::Reply(_, Err(refusal))) => Some(AnalysisResult::Refused(refusal)),
        _ => None,
    })
}

/// What the lobby says without the engine.
fn answer(
    bench: &mut Bench,
    connection: ConnectionId,
    study: AnalysisRequest,
) -> Option<AnalysisResult> {
    finding(bench.send(connection, Command::Analyze(Some(Box::new(study)))))
}

fn ask(bench: &mut Bench, connection: ConnectionId) -> Option<Refusal> {
    match answer(bench, connection, AnalysisRequest::Position(Position::new(Default::default())))? {
        AnalysisResult::Refused(refusal) => Some(refusal),
        _ => None,
    }
}

#[test]
fn the_exhibition_moves_at_a_human_pace_only_while_watched_and_is_never_stored() {
    let mut bench = Bench::new(0);
    bench.lobby = Lobby::restore(
        Policy { exhibition: true, ..Policy::default() },
        StdRng::seed_from_u64(0),
        Default::default(),
        Default::default(),
    );
    assert!(job(bench.wait(60.0)).is_none() && bench.lobby.next_deadline().is_none());
    bench.connect(ADA);
    bench.changes.clear();
    let mut next = job(bench.send(ADA, Command::WatchBest));
    for at in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
        assert!(job(bench.input(engine_move(&next.unwrap(), at))).is_none());
        next = job(bench.wait(3.0));
    }
    assert_eq!((bench.room().status(), next.is_some()), (Status::Over, false));
    let again = job(bench.wait(10.0)).unwrap();
    bench.input(Input::Disconnect(ADA));
    bench.input(engine_move(&again, "h8"));
    assert!(job(bench.wait(60.0)).is_none() && bench.changes.is_empty());
}

#[test]
fn the_queue_and_each_players_share_are_bounded_and_leaving_frees_them() {
    let mut bench = Bench::new(0);
    for number in 0..3 {
        bench.input(Input::Connect(ConnectionId(100 + number), visitor(0)));
    }
    assert_eq!(
        [100, 101, 102].map(|it| ask(&mut bench, ConnectionId(it))),
        [None, None, Some(Refusal::EngineQuota)]
    );
    // Nine addresses with 33 guests each.
    let others = (0..9 * 33).map(|guest| {
        let connection = ConnectionId(1000 + guest);
        bench.input(Input::Connect(
            connection,
            Visitor { address: address((guest / 33) as u8), ..Visitor::default() },
        ));
        ask(&mut bench, connection)
    });
    let refusals: Vec<_> = others.collect();
    let served = refusals.chunks(33).map(|theirs| theirs.iter().filter(|it| it.is_none()).count());
    assert_eq!(served.collect::<Vec<_>>(), [32, 32, 32, 32, 32, 32, 32, 30, 0]);
    assert!(refusals.iter().flatten().all(|refusal| *refusal == Refusal::EngineBusy));
    let orders = bench.input(Input::Disconnect(ConnectionId(1000))).orders;
    assert!(matches!(orders[..], [EngineCommand::CancelAnalysis(ConnectionId(1000))]));
    assert_eq!(ask(&mut bench, ConnectionId(1032)), None);
}

const SHORT: &str = "h8 h9 k10 c3 d4";
const LONG: &str = "h8 h9 k10 c3 d4 e9 f2 g11 m5 l7 n12";
const CY: ConnectionId = ConnectionId(2);

/// A rated game stands after these moves, and CY is connected from the players' address or another.
fn live_game(moves: &str, neighbour: bool) -> Bench {
    let mut bench = Bench::game(rated());
    bench.play(moves);
    let address = address(1).filter(|_| !neighbour);
    bench.input(Input::Connect(CY, Visitor { address, ..visitor(2) }));
    bench
}

fn replayed(moves: &str) -> Game {
    let moves = Move::parse_list(moves).unwrap();
    Game::replay(Default::default(), moves.into_iter().map(Into::into)).unwrap()
}

#[test]
fn a_live_position_is_kept_from_its_players_address_and_from_others_only_if_long_and_fresh() {
    for (moves, neighbour, idle, refused) in [
        (SHORT, true, 300.0, true),
        (SHORT, false, 0.0, false),
        (LONG, false, 170.0, true),
        (LONG, false, 190.0, false),
    ] {
        let mut bench = live_game(moves, neighbour);
        bench.wait(idle);
        let found =
            answer(&mut bench, CY, AnalysisRequest::Position(replayed(moves).position().clone()));
        assert_eq!(
            found == Some(AnalysisResult::Refused(Refusal::LivePosition)),
            refused,
            "{moves} {idle}"
        );
    }
}

#[test]
fn a_review_through_a_live_position_lacks_only_the_advice_on_it_and_is_stored_whole() {
    let mut bench = live_game(SHORT, true);
    let game = replayed("h8 h9 k10 c3 d4 i8 i9 j9 j8 g7");
    let better = Move::Stone("a1".parse().unwrap());
    let faulted = |at| ReviewedMove {
        at,
        best: better,
        verdict: Verdict::Mistake,
        black_percent: 50,
        remark: Some(Remark::Better),
        line: vec![better],
    };
    let whole = Arc::new(Review { moves: game.moves().map(faulted).collect() });
    let id = GameId(Code::numbered(9));
    let ask_for_stored = |bench: &mut Bench, review| {
        assert_eq!(answer(bench, CY, AnalysisRequest::StoredReview(id)), None);
        let loaded = Ok(Box::new(StoredReview { id, game: game.clone(), review }));
        finding(bench.input(Input::ReviewLoaded(CY, REQUEST, loaded)))
    };
    assert_eq!(ask_for_stored(&mut bench, None), None);
    let fresh = finding(bench.input(Input::Analyzed(
        CY,
        REQUEST,
        Box::new(AnalysisResult::Review(whole.clone())),
    )));
    assert!(matches!(bench.changes.last(), Some(Change::Review(_, stored)) if *stored == whole));
    let known = ask_for_stored(&mut bench, Some(whole));
    for found in [fresh, known] {
        let Some(AnalysisResult::Review(review)) = found else { panic!("{found:?}") };
        let advised = review.moves.iter().map(|it| it.best == better || !it.line.is_empty());
        let expected = [true, true, true, true, false, false, false, true, true, true];
        assert_eq!(advised.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_computer_answers_a_live_position_at_once_but_weakly() {
    for (live, neighbour, weak) in [(SHORT, true, true), (SHORT, false, false), (LONG, false, true)]
    {
        let mut bench = live_game(live, neighbour);
        let (before, last) = live.rsplit_once(' ').unwrap();
        let settings = Settings { opponent: Opponent::Computer(Level::MAX), ..Settings::default() };
        bench
            .ask(
                CY,
                Command::PlayFromPosition { settings, moves: Move::parse_list(before).unwrap() },
            )
            .unwrap();
        let asked = job(bench.send(CY, step(last))).unwrap();
        assert_eq!(asked.level, if weak { Level::MIN } else { Level::MAX }, "{live}");
    }
}

#[test]
fn an_unassisted_game_is_weakened_only_where_it_follows_a_long_live_position_exactly() {
    for (live, neighbour, weak_moves) in
        [(SHORT, true, 0), (LONG, false, 1), ("h8 h9 k10 c3 d4 e9 f2 g11 m5 l7", false, 0)]
    {
        let mut bench = live_game(live, neighbour);
        let settings = Settings { opponent: Opponent::Computer(Level::MAX), ..Settings::default() };
        bench.ask(CY, Command::Create { name: None, settings }).unwrap();
        let mut levels = Vec::new();
        for turn in LONG.split(' ').collect::<Vec<_>>().chunks(2) {
            let asked = job(bench.send(CY, step(turn[0]))).unwrap();
            levels.push(asked.level);
            turn.get(1).inspect(|reply| _ = bench.input(engine_move(&asked, reply)));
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
    let mut bench = Bench::game(Settings { opponent, ..timed("none") });
    let asked = job(bench.send(ADA, step("h8"))).unwrap();
    let orders = bench.input(Input::Disconnect(ADA)).orders;
    assert!(matches!(orders[..], [EngineCommand::CancelMove(room)] if room == asked.room));
    bench.restart();
    assert!(job(bench.wait(60.0)).is_none());
    assert_eq!(job(bench.input(Input::Connect(ADA, visitor(0)))).unwrap().rev, asked.rev);
}
