//! Tournaments, on made-up time.

use std::sync::Arc;

use gomoku_rules::Seat;

use super::*;
use crate::client::{parse_recurring, parse_tournament};

const ORGANISER: ConnectionId = ConnectionId(9);

fn name(number: usize) -> Name {
    visitor(number as u8).wanted_name.unwrap()
}

struct Event {
    harness: Harness,
    code: Code,
}

impl Event {
    /// Players 0 and up have joined, and are entrants 0 and up.
    fn new(terms: &str, players: u64) -> Event {
        let mut harness = Harness::new(0);
        harness.connect(ORGANISER);
        let (terms, listed) = parse_tournament(terms, harness.now.date, 0).unwrap();
        let Ok(Response::Tournament(hall)) =
            harness.ask(ORGANISER, Command::CreateTournament(Box::new(terms), listed))
        else {
            panic!("no tournament")
        };
        let mut event = Event { harness, code: hall.tournament.id.0 };
        (0..players).for_each(|number| event.join(number).unwrap());
        event
    }

    fn ask(&mut self, number: u64, command: TournamentCommand) -> Result<(), Refusal> {
        self.harness.ask(ConnectionId(number), Command::InTournament(self.code, command)).map(drop)
    }

    fn join(&mut self, number: u64) -> Result<(), Refusal> {
        if self.harness.lobby.presence.connection(ConnectionId(number)).is_none() {
            self.harness.connect(ConnectionId(number));
        }
        self.ask(number, TournamentCommand::Join)
    }

    fn organise(&mut self, command: OrganiserCommand) -> Result<(), Refusal> {
        self.ask(ORGANISER.0, TournamentCommand::Organise(command))
    }

    fn start(&mut self) {
        self.organise(OrganiserCommand::StartRound).unwrap()
    }

    fn state(&self) -> Arc<Tournament> {
        self.harness.lobby.tournaments.get(TournamentId(self.code)).unwrap().clone()
    }

    fn connection(&self, entrant: usize) -> ConnectionId {
        ConnectionId(self.state().entrants[entrant].name.as_str()[1..].parse().unwrap())
    }

    /// Each opener wins.
    fn play_round(&mut self) {
        for (_, pairing) in self.state().unfinished() {
            self.harness.ask(self.connection(pairing.first), step("h8")).unwrap();
            self.harness
                .ask(self.connection(pairing.second.unwrap()), RoomCommand::Resign)
                .unwrap();
        }
    }

    fn results(&self, round: usize) -> Vec<Option<PairingResult>> {
        self.state().rounds[round].iter().map(|it| it.result).collect()
    }

    fn points(&self, entrant: usize) -> f64 {
        self.state().standings().iter().find(|it| it.entrant == entrant).unwrap().points.as_f64()
    }
}

const fn forfeit(winner: Seat) -> Option<PairingResult> {
    Some(PairingResult::Forfeit(Some(winner)))
}

#[test]
fn a_no_show_loses_after_the_grace_time_and_is_not_paired_until_they_return() {
    let mut event = Event::new("swiss rounds=3 standard swap2", 6);
    // The boards are 0-3, 4-1 and 2-5.
    [3, 2, 5]
        .into_iter()
        .for_each(|it| _ = event.harness.input(Input::Disconnect(ConnectionId(it))));
    event.start();
    ["h8", "h9", "j10"].into_iter().for_each(|it| {
        _ = [0, 4].map(|opener| event.harness.ask(ConnectionId(opener), step(it)).unwrap())
    });
    event.harness.wait(59.0);
    assert_eq!(event.results(0), [None; 3]);
    event.harness.wait(2.0);
    assert_eq!(
        event.results(0),
        [forfeit(Seat::First), forfeit(Seat::First), Some(PairingResult::Forfeit(None))]
    );
    assert!(
        !event.harness.changes.iter().any(|it| matches!(it, Change::Finish(_))),
        "a forfeit is not a game"
    );
    event.harness.connect(ConnectionId(3));
    event.join(1).unwrap();
    event.start();
    let paired: Vec<_> =
        event.state().rounds[1].iter().flat_map(|it| it.seats()).map(|it| it.1).collect();
    assert_eq!(paired, [0, 4, 1, 3]);
}

#[test]
fn a_player_in_another_game_has_the_grace_time_to_finish_it() {
    for finishes in [true, false] {
        let mut event = Event::new("round-robin", 3);
        let Ok(Response::Room(other)) =
            event.harness.ask(ORGANISER, Command::create(timed("10+0")))
        else {
            panic!("no room")
        };
        event.harness.ask(BOB, Command::Join(other)).unwrap();
        [(ORGANISER, "h8"), (BOB, "h9")]
            .into_iter()
            .for_each(|(by, at)| _ = event.harness.ask(by, step(at)).unwrap());
        event.start();
        event.harness.wait(30.0);
        if finishes {
            event.harness.ask(BOB, RoomCommand::Resign).unwrap();
        }
        event.harness.wait(2.0);
        assert_eq!(
            event.state().rounds[0][0].room,
            event.harness.room_code(BOB).filter(|_| finishes)
        );
        event.harness.wait(30.0);
        assert_eq!(event.results(0)[0], if finishes { None } else { forfeit(Seat::Second) });
    }
}

#[test]
fn late_entry_byes_and_leaving_give_half_a_point_at_most() {
    let mut event = Event::new("swiss rounds=5", 6);
    event.start();
    event.play_round();
    for _ in 0..3 {
        event.join(6).unwrap();
        event.ask(6, TournamentCommand::Leave).unwrap();
    }
    assert_eq!(event.ask(6, TournamentCommand::Bye), Err(Refusal::NoBye));
    [3, 5].into_iter().for_each(|it| event.ask(it, TournamentCommand::Bye).unwrap());
    event.start();
    event.play_round();
    assert_eq!([3, 6].map(|it| event.points(it)), [0.5, 0.5]);
    assert_eq!(event.ask(3, TournamentCommand::Bye), Err(Refusal::NoBye));
    event.start();
    assert_eq!(
        (event.join(7), event.join(6), event.points(6)),
        (Err(Refusal::EntriesClosed), Ok(()), 0.5)
    );
}

#[test]
fn the_organiser_changes_a_draft_a_result_and_the_field_and_each_is_logged() {
    use OrganiserCommand::*;
    let mut event = Event::new("swiss rounds=3", 4);
    assert_eq!(event.ask(0, TournamentCommand::Organise(StartRound)), Err(Refusal::NotOrganiser));
    assert_eq!(event.organise(Swap(name(0), name(1))), Err(Refusal::NoDraft));
    [Draft, Swap(name(2), name(1)), Pause(true)]
        .into_iter()
        .for_each(|it| event.organise(it).unwrap());
    assert_eq!(event.organise(StartRound), Err(Refusal::TournamentPaused));
    event.organise(Pause(false)).unwrap();
    event.start();
    assert_eq!(
        event.state().rounds[0].iter().map(|it| (it.first, it.second)).collect::<Vec<_>>(),
        [(0, Some(1)), (3, Some(2))]
    );
    assert_eq!(event.organise(StartRound), Err(Refusal::RoundInProgress));
    for command in [RoomCommand::Abort, RoomCommand::Offer(OfferKind::Takeback)] {
        assert_eq!(event.harness.ask(ADA, command), Err(Refusal::TournamentGame));
    }
    event.play_round();
    event.organise(Draft).unwrap();
    assert_eq!(event.organise(Swap(name(3), name(1))), Err(Refusal::BadSwap));
    event.organise(SetResult { round: 0, board: 0, result: PairingResult::Drawn }).unwrap();
    event.start();
    event.organise(Remove(name(3))).unwrap();
    assert_eq!(
        (
            event.state().unfinished().count(),
            event.harness.lobby.games.rooms().filter(|it| it.is_live()).count()
        ),
        (1, 1)
    );
    assert_eq!(
        (event.join(3), event.state().standings()[3].entrant),
        (Err(Refusal::NotEligible), 3)
    );
    let log: Vec<&str> =
        event.state().progress.log.iter().map(|it| (&it.decision).into()).collect();
    assert_eq!(log, ["swapped", "paused", "resumed", "draft_dropped", "corrected", "removed"]);
}

#[test]
fn a_timetable_starts_each_round_and_waits_for_the_players_after_a_restart() {
    let mut event = Event::new("swiss rounds=5 starts=+10 every=30", 4);
    event.harness.wait(599.0);
    assert_eq!(event.state().status(), TournamentStatus::Open);
    event.harness.wait(1.0);
    assert_eq!((event.state().rounds.len(), event.state().planned_rounds()), (1, 3));
    event.play_round();
    event.harness.wait(1799.0);
    event.harness.restart();
    event.harness.wait(60.0);
    assert_eq!(event.state().rounds.len(), 1);
    (0..4).for_each(|it| event.harness.connect(ConnectionId(it)));
    event.harness.wait(1.0);
    assert_eq!(event.state().unfinished().filter(|it| it.1.room.is_some()).count(), 2);
}

#[test]
fn one_with_too_few_players_or_no_start_is_cancelled() {
    for (terms, seconds) in [("swiss starts=+1", 60.0), ("swiss", 31.0 * 86_400.0)] {
        let mut event = Event::new(terms, 2);
        assert_eq!(event.organise(OrganiserCommand::StartRound), Err(Refusal::TooFewPlayers));
        event.harness.wait(seconds);
        assert_eq!(event.ask(0, TournamentCommand::Show), Err(Refusal::NoSuchTournament));
    }
}

#[test]
fn a_tournament_over_days_is_paired_offline_and_is_read_back_long_after_its_end() {
    let mut event = Event::new("round-robin 1d auto", 3);
    (0..3).for_each(|it| _ = event.harness.input(Input::Disconnect(ConnectionId(it))));
    event.start();
    event.harness.restart();
    event.harness.connect(BOB);
    let room = event.state().rounds[0][0].room.unwrap();
    event.harness.ask(BOB, Command::InRoom(room, step("h8"))).unwrap();
    for seconds in [100.0, 86_400.0, 20.0, 20.0] {
        event.harness.wait(seconds);
    }
    assert_eq!((event.results(0)[0], event.state().rounds.len()), (forfeit(Seat::First), 2));
    event.harness.connect(ORGANISER);
    event.organise(OrganiserCommand::End).unwrap();
    let ended = event.state();
    event.harness.ask(ORGANISER, Command::StepOut).unwrap();
    event.harness.wait(2.0 * 86_400.0);
    assert!(
        event.harness.lobby.tournaments.get(ended.id).is_none()
            && event.harness.lobby.games.correspondence_index().is_empty()
    );
    assert_eq!((event.ask(1, TournamentCommand::Show), event.state()), (Ok(()), ended));
    assert_eq!(
        event.organise(OrganiserCommand::SetResult {
            round: 0,
            board: 0,
            result: PairingResult::Drawn
        }),
        Err(Refusal::TournamentOver)
    );
}

#[test]
fn an_arena_pairs_those_in_its_hall_again_and_again_until_its_time_is_up() {
    let mut event = Event::new("arena minutes=1", 3);
    [0, 1].into_iter().for_each(|it| event.ask(it, TournamentCommand::Visit).unwrap());
    event.start();
    event.play_round();
    event.harness.wait(4.0);
    assert_eq!(event.state().rounds[0].len(), 1);
    event.harness.wait(2.0);
    assert_eq!(event.state().rounds[0].iter().map(|it| it.first).collect::<Vec<_>>(), [0, 1]);
    event.harness.wait(56.0);
    assert_eq!(event.state().status(), TournamentStatus::Running);
    event.play_round();
    assert_eq!(
        (event.state().status(), [0, 1, 2].map(|it| event.points(it))),
        (TournamentStatus::Over, [1.0, 1.0, 0.0])
    );
}

#[test]
fn a_recurring_event_is_made_once_for_each_time() {
    let config = LobbyConfig {
        events: vec![parse_recurring("daily 01:00 arena 3+2 name=Nightly").unwrap()],
        ..LobbyConfig::default()
    };
    let mut harness = Harness::with_config(config, 0);
    let starts = |harness: &Harness| {
        harness
            .lobby
            .tournaments
            .listed()
            .map(|it| it.terms.starts.unwrap().0 / 3600)
            .collect::<Vec<_>>()
    };
    harness.wait(60.0);
    harness.restart();
    assert_eq!(starts(&harness), [1]);
    harness.wait(3600.0);
    assert_eq!(starts(&harness), [1, 25]);
    assert!(
        parse_recurring("daily arena").is_err() && parse_recurring("daily 01:00 arena 3d").is_err()
    );
}
