//! Thousands of random commands, disconnections and late engine replies, with the lobby's
//! invariants checked after each.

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
fn any_action(game: &Game, rng: &mut StdRng) -> Action {
    let free: Vec<Point> =
        game.variant().size().points().filter(|&point| game.check(point).is_ok()).collect();
    match (rng.random_range(0..12), game.phase()) {
        (0, _) => Action::Pass,
        (1..6, phase) if phase.is_choice() => Action::Choose(*Color::ALL.choose(rng).unwrap()),
        (6..9, Phase::ChooseOrAddTwo) => Action::AddTwo,
        (_, Phase::Count) => Action::Count(rng.random_range(0..5)),
        (6..9, Phase::ChooseOrOffer) | (_, Phase::Offer) => {
            let (all, count) =
                (Vec::from_iter(game.variant().size().points()), game.fifth_moves().unwrap());
            let points: Vec<_> = (0..count).map(|_| *all.choose(rng).unwrap()).collect();
            Action::Offer(gomoku_rules::Offers::new(&points).unwrap())
        }
        _ => Action::Place(free.choose(rng).copied().unwrap_or(game.variant().size().center())),
    }
}

fn tournament_command(lobby: &Lobby, settings: Settings, rng: &mut StdRng) -> Command {
    let Some(tournament) = lobby
        .tournaments
        .all()
        .filter(|it| it.progress.ended.is_none())
        .choose(rng)
        .filter(|_| rng.random_bool(0.98))
    else {
        let (format, pace) = (
            *TournamentFormat::VARIANTS.choose(rng).unwrap(),
            *[Pace::ByHand, Pace::WhenDone].choose(rng).unwrap(),
        );
        return Command::CreateTournament(
            Box::new(TournamentTerms {
                format,
                pace,
                settings,
                minutes: 10,
                ..TournamentTerms::default()
            }),
            Vec::new(),
        );
    };
    let [one, other] = [(); 2].map(|()| visitor(rng.random_range(0..PEOPLE)).wanted_name.unwrap());
    let (round, board) = (tournament.latest_round(), rng.random_range(0..3));
    let command = match rng.random_range(0..40) {
        0..16 => TournamentCommand::Join,
        16 => TournamentCommand::Leave,
        17 => TournamentCommand::Bye,
        18..22 => TournamentCommand::Visit,
        roll => TournamentCommand::Organise(match roll {
            22 | 23 => OrganiserCommand::Draft,
            24 | 25 => OrganiserCommand::Swap(one, other),
            26 => OrganiserCommand::Pause(rng.random_bool(0.3)),
            27 => OrganiserCommand::SetResult { round, board, result: PairingResult::Drawn },
            28 if rng.random_bool(0.3) => OrganiserCommand::Remove(one),
            29 if rng.random_bool(0.3) => OrganiserCommand::End,
            _ => OrganiserCommand::StartRound,
        }),
    };
    Command::InTournament(tournament.id.0, command)
}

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

    fn settings(&mut self) -> Settings {
        let rng = &mut self.rng;
        let small = Variant::default().with_size(Size::new(5, 5).unwrap()).unwrap();
        let variants = [
            small.with_win_length(3).unwrap(),
            small.with_opening(Opening::Swap2).unwrap(),
            Preset::Renju.variant(),
        ];
        Settings {
            variant: *variants.choose(rng).unwrap(),
            private: rng.random_bool(0.2),
            rated: rng.random_bool(0.2),
            color: *[ColorChoice::Black, ColorChoice::White, ColorChoice::Random]
                .choose(rng)
                .unwrap(),
            opponent: if rng.random_bool(0.3) {
                Opponent::Computer(Level::MIN)
            } else {
                Opponent::Person
            },
            ..timed(["none", "10s", "1+1", "1d"].choose(rng).unwrap())
        }
    }

    fn command(&mut self, connection: ConnectionId) -> Command {
        let here = self.harness.room_code(connection);
        let settings = self.settings();
        let (lobby, rng) = (&self.harness.lobby, &mut self.rng);
        let ids = lobby
            .games
            .rooms()
            .map(|room| room.id)
            .chain(lobby.games.correspondence_index().into_keys())
            .map(|it| it.0);
        let codes: Vec<Code> =
            ids.chain(lobby.games.rooms().filter_map(|room| room.secret)).collect();
        let code = codes.choose(rng).copied().unwrap_or_else(|| Code::random(4, rng));
        let room =
            lobby.presence.connection(connection).and_then(|found| lobby.games.room(found.room?));
        // Mostly the room that it is in.
        let target = here.filter(|_| rng.random_bool(0.95)).unwrap_or(code);
        let in_room = |command| Command::InRoom(target, command);
        let kind = *[OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch].choose(rng).unwrap();
        match (rng.random_range(0..66), room.and_then(|room| Some((room.game.as_ref()?, room.rev))))
        {
            (0..3, _) => Command::create(settings),
            (3..8, _) => Command::Join(code),
            (8, _) => Command::Watch(code),
            (9, _) => Command::Enter(code),
            (10..12, _) => Command::QuickMatch(settings),
            (12..14, _) => Command::Challenge {
                opponent: visitor(rng.random_range(0..PEOPLE)).wanted_name.unwrap(),
                settings,
                start: [Vec::new(), Move::parse_list("b2 c3 b3").unwrap()]
                    .choose(rng)
                    .unwrap()
                    .clone(),
            },
            (14, _) => Command::DeclineChallenge(RoomId(code), None),
            (15, _) => in_room(RoomCommand::OpenToWatchers(rng.random())),
            (16, _) => [
                in_room(RoomCommand::Leave),
                Command::StepOut,
                in_room(RoomCommand::Resign),
                in_room(RoomCommand::Abort),
            ]
            .choose(rng)
            .unwrap()
            .clone(),
            (17..20, _) => Command::Ready(rng.random_bool(0.8)),
            (20, _) => in_room(RoomCommand::Claim),
            (30, _) => {
                let links = self.link_codes.iter().rev().take(3).map(|&code| Command::Link(code));
                let guests = lobby
                    .presence
                    .online()
                    .filter_map(|player| lobby.accounts.resume_code(player))
                    .map(Command::Resume);
                let name = visitor(rng.random_range(0..2 * PEOPLE)).wanted_name.unwrap();
                let own = [
                    Command::CreateLinkCode,
                    Command::Rename(name),
                    Command::RemoveKey(KeyId([rng.random_range(0..PEOPLE); 32])),
                ];
                links.chain(guests).chain(own).choose(rng).unwrap()
            }
            (31, _) => {
                let name = visitor(rng.random_range(0..PEOPLE)).wanted_name.unwrap();
                let orders = ["kick", "mute", "ban", "unban", "unban", "unban"]
                    .map(|verb| format!("{verb} {name}"));
                let orders = orders
                    .into_iter()
                    .chain([format!("close {code}"), format!("rename {name} renamed")]);
                let own = [
                    Command::Ignore(name.clone(), rng.random()),
                    Command::Report(name.clone(), ChatText::new("rude").unwrap()),
                    Command::DeleteAccount(name),
                ];
                let commands = orders
                    .map(|order| Command::Admin(Box::new(AdminCommand::parse(&order).unwrap())));
                commands.chain(own).choose(rng).unwrap()
            }
            (32, _) => {
                let name = visitor(rng.random_range(0..PEOPLE)).wanted_name.unwrap();
                let line = (0..2)
                    .map(|_| Point::new(rng.random_range(0..5), rng.random_range(0..5)).unwrap())
                    .collect();
                let commands = [
                    Command::Follow(name.clone(), rng.random()),
                    Command::Message(name, ChatText::new("hi").unwrap()),
                    Command::FriendsOnly(rng.random_bool(0.2)),
                    Command::Query(Query::Inbox),
                    Command::Holiday(rng.random_range(0..3)),
                    Command::DeclareBot { bot: rng.random(), games: rng.random_range(1..4) },
                    in_room(RoomCommand::Notes(NotesCommand::AddLine(line))),
                ];
                commands.choose(rng).unwrap().clone()
            }
            (60.., _) => tournament_command(lobby, settings, rng),
            (21..26, _) => in_room(RoomCommand::Offer(kind)),
            (26..30, _) => in_room(RoomCommand::Answer { kind, accept: rng.random() }),
            (_, Some((game, rev))) => {
                let rev = [None, Some(rev), Some(Revision(rev.0.saturating_sub(1)))]
                    .choose(rng)
                    .copied()
                    .flatten();
                in_room(RoomCommand::act(any_action(&game.game, rng), rev))
            }
            _ => Command::Chat(here, ChatText::new("hello").unwrap()),
        }
    }

    fn step(&mut self) {
        let connections: Vec<_> = self.subscribed.keys().copied().collect();
        let input = match (self.rng.random_range(0..100), connections.choose(&mut self.rng)) {
            (0..3, _) | (_, None) if connections.len() < 10 => {
                self.opened += 1;
                let mut visitor = visitor(self.rng.random_range(0..PEOPLE));
                visitor.key.take_if(|_| self.rng.random_bool(0.2));
                Input::Connect(ConnectionId(self.opened), visitor)
            }
            (3..5, Some(&connection)) => Input::Disconnect(connection),
            (18, Some(&connection)) => match self.rng.random_range(0..8) {
                0 => Input::GatewayLost(connection),
                chance => Input::Reachable(connection, chance > 2),
            },
            (20..40, _) if !self.loaded.is_empty() => {
                self.loaded.swap_remove(self.rng.random_range(0..self.loaded.len()))
            }
            // Any job, even one that was cancelled long ago.
            (5..15, _) if !self.jobs.is_empty() => {
                let job = self.jobs.swap_remove(self.rng.random_range(0..self.jobs.len()));
                let (action, takes_a_draw) =
                    (any_action(&job.game, &mut self.rng), self.rng.random());
                Input::EngineMove(
                    job.room,
                    job.rev,
                    Some(EngineMove { action, takes_a_draw, took: Duration::from_secs(1) }),
                )
            }
            (15..18, _) | (_, None) => {
                let seconds =
                    *[0.1, 1.0, 1.0, 3.0, 3.0, 9.0, 40.0, 400.0].choose(&mut self.rng).unwrap();
                self.harness.pass_time(if self.rng.random_bool(0.03) { 50_000.0 } else { seconds });
                Input::Tick
            }
            (_, Some(&connection)) => Input::Request(connection, REQUEST, self.command(connection)),
        };
        self.feed(input);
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
