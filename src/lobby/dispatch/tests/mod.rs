//! The lobby's core, driven directly on made-up time.

mod absence;
mod addressing;
mod clocks;
mod correspondence;
mod engine;
mod offers;
mod ratings;
mod simulation;
mod tournaments;

use std::time::Duration;

use gomoku_rules::Move;
use rand::{SeedableRng, rngs::StdRng};

use super::Lobby;
use crate::{
    bus::*,
    lobby::{
        LobbyConfig,
        context::{Effects, Now},
    },
    protocol::*,
    store::{Change, Read, Store},
};

const REQUEST: RequestId = RequestId(1);
const ADA: ConnectionId = ConnectionId(0);
const BOB: ConnectionId = ConnectionId(1);

fn visitor(number: u8) -> Visitor {
    Visitor {
        key: Some(KeyId([number; 32])),
        wanted_name: Name::new(&format!("p{number}")).ok(),
        ..Visitor::default()
    }
}

fn address(host: u8) -> Option<Address> {
    Some(std::net::IpAddr::from([192, 0, 2, host]).into())
}

fn step(played: &str) -> RoomCommand {
    RoomCommand::act(played.parse::<Move>().unwrap().into(), None)
}

fn timed(clock: &str) -> Settings {
    Settings { clock: clock.parse().ok(), ..Settings::default() }
}

fn rated() -> Settings {
    Settings { variant: Preset::Tournament.variant(), rated: true, ..timed("10+0") }
}

/// A command as a front end has it, before it is addressed to the connection's room.
#[derive(Clone)]
enum Unaddressed {
    Lobby(Command),
    Room(RoomCommand),
}

impl From<Command> for Unaddressed {
    fn from(command: Command) -> Unaddressed {
        Unaddressed::Lobby(command)
    }
}

impl From<RoomCommand> for Unaddressed {
    fn from(command: RoomCommand) -> Unaddressed {
        Unaddressed::Room(command)
    }
}

struct Harness {
    /// Everything that the lobby has asked to have written.
    changes: Vec<Change>,
    /// Opened when it is first needed, with the number of changes that it has.
    store: Option<(tempfile::TempDir, Store, usize)>,
    lobby: Lobby,
    now: Now,
}

impl Harness {
    fn new(seed: u64) -> Harness {
        Harness::with_config(LobbyConfig::default(), seed)
    }

    fn with_config(config: LobbyConfig, seed: u64) -> Harness {
        Harness {
            changes: Vec::new(),
            store: None,
            lobby: Lobby::new(
                config,
                StdRng::seed_from_u64(seed),
                Default::default(),
                Now::default(),
            ),
            now: Now::default(),
        }
    }

    /// ADA opens against BOB.
    fn game(settings: Settings) -> Harness {
        let mut harness = Harness::new(0);
        harness.connect(ADA);
        harness.connect(BOB);
        let Ok(Response::Room(code)) = harness.ask(ADA, Command::create(settings)) else {
            panic!("no room")
        };
        if settings.between_people() {
            harness.ask(BOB, Command::Join(code)).unwrap();
        }
        harness
    }

    /// The archive's answers and the pairings come at once, and their effects follow.
    fn input(&mut self, input: Input) -> Effects {
        let mut effects = self.input_alone(input);
        let pairings = std::mem::take(&mut effects.pairings)
            .into_iter()
            .map(|it| Input::Paired(it.clone(), it.pair_next_round()));
        let answers: Vec<_> = std::mem::take(&mut effects.reads)
            .iter()
            .map(|read| self.read(read))
            .chain(pairings)
            .collect();
        for answer in answers {
            let more = match answer {
                Input::QueryAnswered(to, id, reply) => Effects {
                    deliveries: vec![Delivery::To(to, Event::Reply(id, reply))],
                    ..Effects::default()
                },
                answer => self.input(answer),
            };
            effects.deliveries.extend(more.deliveries);
            effects.engine.extend(more.engine);
        }
        effects
    }

    fn input_alone(&mut self, input: Input) -> Effects {
        let mut effects = self.lobby.handle(input, self.now);
        self.changes.append(&mut effects.changes);
        effects
    }

    fn commit(&mut self) -> &Store {
        let (_, store, written) = self.store.get_or_insert_with(|| {
            let dir = tempfile::tempdir().unwrap();
            let store = Store::open(dir.path()).unwrap().0;
            (dir, store, 0)
        });
        store.commit(&self.changes[std::mem::replace(written, self.changes.len())..]).unwrap();
        store
    }

    fn read(&mut self, read: &Read) -> Input {
        read.run(&self.commit().reader().unwrap()).unwrap()
    }

    fn room_code(&self, connection: ConnectionId) -> Option<Code> {
        Some(self.lobby.presence.connection(connection)?.room?.0)
    }

    fn send(&mut self, connection: ConnectionId, command: impl Into<Unaddressed>) -> Effects {
        let command = match command.into() {
            Unaddressed::Lobby(command) => command,
            Unaddressed::Room(command) => {
                Command::InRoom(self.room_code(connection).unwrap_or(Code::numbered(0)), command)
            }
        };
        self.input(Input::Request(connection, REQUEST, command))
    }

    fn ask(&mut self, connection: ConnectionId, command: impl Into<Unaddressed>) -> Reply {
        match self.send(connection, command).deliveries.pop() {
            Some(Delivery::To(to, Event::Reply(_, reply))) if to == connection => reply,
            other => panic!("the last delivery should be the reply, not {other:?}"),
        }
    }

    /// Plays each move for whoever is to act.
    fn play(&mut self, moves: &str) {
        for played in moves.split(' ') {
            self.ask(ADA, step(played)).or_else(|_| self.ask(BOB, step(played))).unwrap();
        }
    }

    fn wait(&mut self, seconds: f64) -> Effects {
        self.pass_time(seconds);
        self.input(Input::Tick)
    }

    fn pass_time(&mut self, seconds: f64) {
        let whole_seconds = |moment: Moment| moment.since(Moment::default()).as_secs() as i64;
        let later = self.now.moment + Duration::from_secs_f64(seconds);
        self.now = Now {
            moment: later,
            date: Timestamp(
                self.now.date.0 + whole_seconds(later) - whole_seconds(self.now.moment),
            ),
        };
    }

    /// A new lobby, through a real database. Its time starts again.
    fn restart(&mut self) {
        self.commit();
        let (dir, store, written) = self.store.take().unwrap();
        drop(store);
        let (store, saved) = Store::open(dir.path()).unwrap();
        (self.store, self.now.moment) = (Some((dir, store, written)), Moment::default());
        self.lobby = Lobby::new(
            self.lobby.cx.config.clone(),
            StdRng::seed_from_u64(written as u64),
            saved,
            self.now,
        );
    }

    fn connect(&mut self, connection: ConnectionId) {
        self.input(Input::Connect(connection, visitor(connection.0 as u8)));
    }

    fn seconds_left(&self) -> [u64; 2] {
        gomoku_rules::Seat::ALL
            .map(|seat| self.view().time_left(seat, self.now.moment).unwrap().as_secs())
    }

    fn room(&self) -> &RoomView {
        self.lobby.games.rooms().next().unwrap()
    }

    fn view(&self) -> &GameView {
        self.room().game.as_ref().unwrap()
    }
}
