//! The random inputs of the simulation.

use super::*;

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

    pub(super) fn step(&mut self) {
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
}
