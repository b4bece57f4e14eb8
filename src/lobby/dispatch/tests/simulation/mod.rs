//! Thousands of random commands, disconnections and late engine replies, with the lobby's
//! invariants checked after each.

mod traffic;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use gomoku_engine::Level;
use gomoku_rules::{Action, Color, Game, Opening, Outcome, Phase, Point, Seat, Size, Variant};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use strum::VariantArray;

use super::*;
use crate::engine_pool::{EngineCommand, MoveJob};
use crate::lobby::context::{Connection, Timer};
use crate::store::Stage;

const PEOPLE: u8 = 7;

#[derive(Default)]
struct Seen {
    started: HashSet<GameId>,
    ended: HashMap<GameId, (Status, Option<Outcome>)>,
    results_told: usize,
    /// The games with a result and a move.
    played: HashSet<GameId>,
    revisions: HashMap<RoomId, Revision>,
    paired_rooms: HashSet<Code>,
}

struct Simulation {
    harness: Harness,
    rng: StdRng,
    /// Where each connection has been told that it is.
    subscribed: BTreeMap<ConnectionId, Topic>,
    shown: HashMap<ConnectionId, Arc<RoomView>>,
    opened: u64,
    jobs: Vec<MoveJob>,
    /// What the archive has read, and the lobby has yet to be given.
    loaded: Vec<Input>,
    link_codes: Vec<Code>,
    seen: Seen,
}

/// Mostly legal.
impl Simulation {
    fn check_tournaments(&mut self) {
        let Lobby { games, tournaments, .. } = &self.harness.lobby;
        let over_days = games.correspondence_index();
        for tournament in tournaments.all() {
            for (board, room) in
                tournament.unfinished().filter_map(|(board, it)| Some((board, it.room?)))
            {
                let id = PairingId {
                    tournament: tournament.id,
                    round: tournament.rounds.len() - 1,
                    board,
                };
                let is_live = games
                    .room_with_code(room)
                    .is_some_and(|it| it.is_live() && it.pairing == Some(id));
                assert!(
                    is_live || over_days.contains_key(&RoomId(room)),
                    "a pairing waits for a game that is not there"
                );
                self.seen.paired_rooms.insert(room);
            }
            // The organiser's result takes away a game over days that is not loaded, with nobody there to see it.
            for room in tournament
                .rounds
                .iter()
                .flat_map(|it| it.iter())
                .filter_map(|it| it.result.and(it.room))
            {
                if self.seen.started.contains(&GameId(room))
                    && !over_days.contains_key(&RoomId(room))
                {
                    self.seen.ended.entry(GameId(room)).or_insert((Status::Aborted, None));
                }
            }
            for own in tournament.encounters().iter().filter(|_| !tournament.is_arena()) {
                assert!(
                    own.is_sorted_by(|one, other| one.round < other.round),
                    "someone is paired twice in a round"
                );
                let opponents: Vec<_> = own.iter().filter_map(|it| it.opponent).collect();
                assert!(
                    !tournament.is_swiss()
                        || opponents.iter().collect::<HashSet<_>>().len() == opponents.len(),
                    "two have met twice"
                );
            }
        }
        // A rated game is played out whatever the organiser decides.
        for id in games
            .rooms()
            .filter(|it| it.is_live() && !it.settings.rated)
            .filter_map(|it| it.pairing)
        {
            assert_eq!(
                tournaments.get(id.tournament).unwrap().rounds[id.round][id.board].result,
                None,
                "a game goes on after its result"
            );
        }
    }

    /// Every live game must come back from the database as it was.
    fn crash(&mut self) {
        let games = |lobby: &Lobby| -> Vec<_> {
            let live = lobby
                .games
                .rooms()
                .filter(|room| room.is_live() && !room.policy.correspondence)
                .map(|room| (room, room.game.clone().unwrap()));
            live.map(|(room, view)| {
                (
                    room.id,
                    room.rev,
                    room.secret,
                    room.score,
                    view.id,
                    view.game,
                    view.players,
                    view.timing.clock,
                )
            })
            .collect()
        };
        let unread = |lobby: &Lobby| -> Vec<_> {
            let accounts = (0..PEOPLE).filter_map(|it| lobby.accounts.with_key(KeyId([it; 32])));
            accounts.map(|it| lobby.inbox.unread(&lobby.accounts, it.id)).collect()
        };
        let state = |lobby: &Lobby| {
            (
                games(lobby),
                lobby.games.correspondence_index(),
                unread(lobby),
                Vec::from_iter(
                    lobby.tournaments.all().filter(|it| it.progress.ended.is_none()).cloned(),
                ),
            )
        };
        let before = state(&self.harness.lobby);
        self.harness.restart();
        assert_eq!(state(&self.harness.lobby), before);
        self.loaded.clear();
        self.subscribed.clear();
        self.feed(Input::Tick);
    }

    fn feed(&mut self, input: Input) {
        let effects = self.harness.input_alone(input);
        self.check(effects);
    }

    fn check(&mut self, effects: Effects) {
        self.loaded.extend(effects.reads.iter().map(|read| self.harness.read(read)));
        self.loaded.extend(
            effects.pairings.iter().map(|it| Input::Paired(it.clone(), it.pair_next_round())),
        );
        for order in effects.engine {
            if let EngineCommand::Move(job) = order {
                self.jobs.push(*job);
            }
        }
        for delivery in effects.deliveries {
            match delivery {
                Delivery::Subscribe(connection, topic) => {
                    _ = self.subscribed.insert(connection, topic)
                }
                Delivery::To(_, Event::Reply(_, Ok(Response::LinkCode(code)))) => {
                    self.link_codes.push(code)
                }
                Delivery::Close(connection) => _ = self.subscribed.remove(&connection),
                Delivery::To(connection, Event::Room(room)) => self.show(connection, &room),
                Delivery::Publish(topic, Event::Room(room)) => {
                    self.seen.note(&room);
                    for (connection, _) in
                        self.subscribed.clone().into_iter().filter(|it| it.1 == topic)
                    {
                        self.show(connection, &room);
                    }
                }
                Delivery::Publish(_, Event::Lobby(lobby)) => {
                    assert!(lobby.rooms.iter().all(|room| room.is_listed()))
                }
                Delivery::Publish(Topic::Room(_), Event::Chat(line)) => {
                    self.seen.results_told += usize::from(matches!(
                        line.content,
                        ChatContent::System(SystemMessage::Result { .. })
                    ));
                }
                _ => {}
            }
        }
        self.check_rooms();
        self.check_tournaments();
        self.check_connections();
        let decided =
            self.seen.ended.values().filter(|(status, _)| *status == Status::Over).count();
        assert_eq!(self.seen.results_told, decided, "each result is told once");
        let games = &self.harness.lobby.games;
        let over_days = games
            .correspondence_index()
            .into_values()
            .filter(|it| matches!(it.stage, Stage::Playing { .. }));
        let live =
            games.rooms().filter(|room| room.is_live() && !room.policy.correspondence).count()
                + over_days.count();
        assert_eq!(
            self.seen.started.len(),
            self.seen.ended.len() + live,
            "a game vanished without ending"
        );
    }

    fn check_rooms(&mut self) {
        let Lobby { cx, accounts, presence, games, computer, chat, tournaments, .. } =
            &self.harness.lobby;
        self.seen.revisions.retain(|&id, _| games.room(id).is_some());
        for room in games.rooms() {
            assert!(room.person(room.host).is_some(), "a room has no host");
            assert!(
                room.deserted_until().is_none() || room.next_deadline().is_some(),
                "an orphaned room"
            );
            for id in room.people().filter(|_| !room.policy.correspondence) {
                assert!(games.seats(id).any(|seat| seat.id == room.id));
                assert_eq!(
                    !presence.is_online(id),
                    room.away_until(room.seat_of(id).unwrap()).is_some()
                );
                if room.settings.between_people() && room.is_live() && !accounts.is_bot(id) {
                    assert_eq!(
                        games.seats(id).filter(|it| it.policy.exclusive).count(),
                        1,
                        "someone is in two live games against people"
                    );
                    assert!(
                        presence
                            .connections_of(id)
                            .all(|connection| connection.room == Some(room.id))
                    );
                }
            }
            assert!(!room.is_live() || Seat::ALL.iter().all(|&seat| room.seats[seat].is_some()));
            let awaited = room.computer_to_move().filter(|_| room.deserted_until().is_none());
            assert_eq!(computer.awaited(room.id), awaited.map(|_| room.rev));
        }
        let timers = cx.timers.iter().filter(|(_, timer)| matches!(timer, Timer::Room(_)));
        let deadlines =
            games.rooms().filter_map(|room| Some((room.next_deadline()?.0, Timer::Room(room.id))));
        assert_eq!(timers.collect::<BTreeSet<_>>(), deadlines.collect());
        assert!(computer.waiting_rooms().into_iter().all(|id| games.room(id).is_some()));
        assert_eq!(chat.room_count(), games.rooms().len() + tournaments.all().count());
        games.assert_indexes_match_rooms();
    }

    fn check_connections(&mut self) {
        let lobby = &mut self.harness.lobby;
        for (&id, &topic) in &self.subscribed {
            let Connection { player, room, .. } = lobby.presence.connection(id).unwrap();
            assert_eq!(topic, room.map_or(Topic::Lobby, Topic::Room));
            if let Some(room) =
                room.filter(|it| lobby.tournaments.get(TournamentId(it.0)).is_none())
            {
                assert!(lobby.presence.connections_in(room, [player]).contains(&id));
                // Watchers are sent later, with the lists.
                let unwatched = |view: &RoomView| RoomView {
                    watchers: Vec::new(),
                    watcher_count: 0,
                    ..view.clone()
                };
                assert_eq!(
                    unwatched(&self.shown[&id]),
                    unwatched(lobby.games.room(room).unwrap()),
                    "a change was not published"
                );
            }
            let due = scoped!(lobby.player_views).build(sources!(lobby), player);
            let told = lobby.player_views.sent(player).unwrap();
            assert_eq!(
                *told,
                PlayerView { ignored: told.ignored.clone(), holiday: told.holiday, ..due.unwrap() },
                "a player was not told"
            );
        }
    }

    /// Keeps the room that each connection's screen would show.
    fn show(&mut self, connection: ConnectionId, view: &Arc<RoomView>) {
        if let Some(old) =
            self.shown.insert(connection, view.clone()).filter(|old| old.id == view.id)
        {
            assert!(old.rev <= view.rev, "a connection was sent an older state");
        }
    }
}

impl Seen {
    fn note(&mut self, room: &RoomView) {
        assert!(self.revisions.insert(room.id, room.rev) <= Some(room.rev), "a revision went back");
        let Some(game) = &room.game else { return };
        self.started.insert(game.id);
        if game.game.outcome().is_some() && !game.game.steps().is_empty() {
            self.played.insert(game.id);
        }
        let state = (game.status(), game.game.outcome());
        match self.ended.get(&game.id) {
            Some(ending) => assert_eq!(*ending, state, "a game changed after its end"),
            None if !room.is_live() => _ = self.ended.insert(game.id, state),
            None => {}
        }
    }
}

#[test]
fn random_traffic_keeps_every_invariant_and_leaves_nothing_behind() {
    let (mut reasons, mut paired) = (HashSet::new(), 0);
    for seed in 0..12 {
        let mut simulation = Simulation {
            harness: Harness::new(seed),
            rng: StdRng::seed_from_u64(seed),
            subscribed: BTreeMap::new(),
            shown: HashMap::new(),
            opened: 0,
            jobs: Vec::new(),
            loaded: Vec::new(),
            link_codes: Vec::new(),
            seen: Seen::default(),
        };
        for _ in 0..3 {
            let admins = Arc::new([KeyId([0; 32]), KeyId([1; 32])].into());
            simulation
                .feed(Input::KeyLists(crate::key_lists::KeyLists { admins, ..Default::default() }));
            (0..1_500).for_each(|_| simulation.step());
            simulation.crash();
        }
        (0..500).for_each(|_| simulation.step());
        while let Some((&connection, _)) = simulation.subscribed.first_key_value() {
            simulation.feed(Input::Disconnect(connection));
        }
        // Each sweep ends only a few of the games over days.
        for _ in 0..30 {
            simulation.harness.pass_time(1e7);
            simulation.feed(Input::Tick);
            std::mem::take(&mut simulation.loaded)
                .into_iter()
                .for_each(|input| simulation.feed(input));
        }
        let lobby = &simulation.harness.lobby;
        let stored = simulation
            .harness
            .changes
            .iter()
            .filter(|change| matches!(change, Change::Finish(_)))
            .count();
        assert_eq!(stored, simulation.seen.played.len(), "each result is stored once");
        assert!(
            lobby.games.rooms().next().is_none()
                && lobby.games.correspondence_index().is_empty()
                && lobby.tournaments.all().next().is_none()
                && lobby.presence.online().len() == 0
                && lobby.accounts.has_only_accounts(),
            "seed {seed} left something behind"
        );
        paired += simulation.seen.paired_rooms.len();
        reasons.extend(
            simulation
                .seen
                .ended
                .values()
                .map(|(_, outcome)| outcome.map(|outcome| outcome.reason)),
        );
    }
    assert!(paired >= 50, "only {paired} games were played in tournaments");
    assert!(reasons.len() >= 7, "the traffic should end games in most ways, not only {reasons:?}");
}
