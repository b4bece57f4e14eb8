use gomoku_rules::Position;

use super::*;
use crate::bots::{Job, Order};

fn job(effects: Effects) -> Option<Box<Job>> {
    effects
        .orders
        .into_iter()
        .find_map(|order| if let Order::Think(job) = order { Some(job) } else { None })
}

fn thought(job: &Job, at: &str) -> Input {
    let thought =
        Thought { action: at.parse().unwrap(), takes_a_draw: false, took: Duration::ZERO };
    Input::Thought(job.room, job.rev, Some(thought))
}

fn ask(bench: &mut Bench, connection: ConnectionId) -> Option<Refusal> {
    let study = Study::Position(Position::new(Default::default()));
    let effects = bench.input(Input::Request(connection, Command::Study(Some(Box::new(study)))));
    effects.deliveries.into_iter().find_map(|delivery| match delivery {
        Delivery::To(_, Event::Study(finding)) => match *finding {
            Finding::Refused(refusal) => Some(refusal),
            _ => None,
        },
        _ => None,
    })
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
    let mut next = job(bench.input(Input::Request(ADA, Command::WatchBest)));
    for at in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
        assert!(job(bench.input(thought(&next.unwrap(), at))).is_none());
        next = job(bench.wait(3.0));
    }
    assert_eq!((bench.room().status(), next.is_some()), (Status::Over, false));
    let again = job(bench.wait(10.0)).unwrap();
    bench.input(Input::Disconnect(ADA));
    bench.input(thought(&again, "h8"));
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
    assert!(matches!(orders[..], [Order::Abandon(ConnectionId(1000))]));
    assert_eq!(ask(&mut bench, ConnectionId(1032)), None);
}

#[test]
fn the_computer_does_not_answer_a_position_while_it_stands_in_a_rated_game() {
    let mut bench = Bench::game(Settings {
        variant: Preset::Tournament.variant(),
        rated: true,
        ..timed("10+0")
    });
    bench.play("h8 h9 k10 c3 d4");
    let (cy, opponent) = (ConnectionId(2), Opponent::Computer(gomoku_engine::Level::MAX));
    bench.connect(cy);
    let moves = Move::parse_list("h8 h9 k10 c3").unwrap();
    bench
        .ask(cy, Command::PlayOn { settings: Settings { opponent, ..Settings::default() }, moves })
        .unwrap();
    let asked = job(bench.input(Input::Request(cy, step("d4")))).unwrap();
    let moves =
        |bench: &Bench| bench.lobby.rooms[&asked.room].game.as_ref().unwrap().game.moves().count();
    bench.input(thought(&asked, "e5"));
    assert_eq!(moves(&bench), 5);
    bench.play("o1");
    let asked_again = job(bench.wait(2.0)).unwrap();
    bench.input(thought(&asked_again, "e5"));
    assert_eq!(moves(&bench), 6);
}

#[test]
fn the_computer_thinks_only_while_its_opponent_is_connected() {
    let opponent = Opponent::Computer(gomoku_engine::Level::MAX);
    let mut bench = Bench::game(Settings { opponent, ..timed("none") });
    let asked = job(bench.input(Input::Request(ADA, step("h8")))).unwrap();
    let orders = bench.input(Input::Disconnect(ADA)).orders;
    assert!(matches!(orders[..], [Order::Cancel(room)] if room == asked.room));
    bench.restart();
    assert!(job(bench.wait(60.0)).is_none());
    assert_eq!(job(bench.input(Input::Connect(ADA, visitor(0)))).unwrap().rev, asked.rev);
}
