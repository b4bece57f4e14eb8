//! One manager's commands, and the replies.

use std::time::Instant;

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Action, Color, Game, Move, Opening, Position, Seat, Size, Variant};

use crate::{settings::Settings, stones::Stones};

const ABOUT: &str = concat!(
    r#"name="gomoku", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="Gomoku over SSH", country="""#
);
/// The most stones that one reply to `SWAP2BOARD` has.
const SWAP2_STEPS: u32 = 3;

pub struct Session {
    level: Level,
    settings: Settings,
    /// With the memory that it was given.
    engine: (Engine, usize),
    stones: Option<Stones>,
    board_input: Option<BoardInput>,
}

/// A `BOARD` or `SWAP2BOARD` whose `DONE` is still to come.
struct BoardInput {
    swap2: bool,
    stones: Result<Stones, String>,
}

type Reply = Result<String, String>;

impl Session {
    pub fn new(level: Level, settings: Settings) -> Session {
        let engine = (Engine::with_memory(0), 0);
        Session { level, settings, engine, stones: None, board_input: None }
    }

    pub fn answer(&mut self, line: &str) -> Option<String> {
        if line.is_empty() {
            return None;
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let reply = match (command.to_ascii_uppercase().as_str(), self.board_input.take()) {
            ("DONE", Some(board_input)) => self.finish(board_input),
            (_, Some(board_input)) => {
                self.board_input = Some(board_input.with(line));
                return None;
            }
            ("INFO", None) => {
                let (key, value) = rest.trim().split_once(char::is_whitespace)?;
                self.settings.set(key, value.trim());
                return None;
            }
            (command @ ("BOARD" | "SWAP2BOARD"), None) => {
                let stones = self.stones().map(|stones| Stones::new(stones.size));
                self.board_input = Some(BoardInput { swap2: command != "BOARD", stones });
                return None;
            }
            ("START" | "RECTSTART", None) => self.start(rest),
            ("RESTART", None) => self.stones().map(|it| it.size).and_then(|size| self.begin(size)),
            ("BEGIN", None) => self.play(),
            ("TURN", None) => self.turn(rest),
            ("TAKEBACK", None) => self.take_back(rest),
            ("ABOUT", None) => Ok(ABOUT.to_owned()),
            (_, None) => return Some(format!("UNKNOWN {command:?} is not a command")),
        };
        Some(reply.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "START must come first".to_owned())
    }

    fn start(&mut self, size: &str) -> Reply {
        let size =
            size.replace(' ', "").replace(',', "x").parse::<Size>().map_err(|it| it.to_string())?;
        self.begin(size)
    }

    fn begin(&mut self, size: Size) -> Reply {
        self.stones = Some(Stones::new(size));
        self.engine.0.forget();
        // What can be made before the move clock starts. The settings may still change.
        if let Ok(variant) = self.variant() {
            self.engine.0.play(&Position::new(variant), Level::MIN, 0, &Limits::default());
        }
        Ok("OK".to_owned())
    }

    fn turn(&mut self, point: &str) -> Reply {
        let stones = self.stones()?;
        stones.put(stones.read(point)?.0, false)?;
        self.play()
    }

    fn take_back(&mut self, point: &str) -> Reply {
        let stones = self.stones()?;
        stones.remove(stones.read(point)?.0).map(|()| "OK".to_owned())
    }

    fn finish(&mut self, board_input: BoardInput) -> Reply {
        self.stones = Some(board_input.stones?);
        if board_input.swap2 { self.swap2() } else { self.play() }
    }

    fn variant(&mut self) -> Result<Variant, String> {
        let variant = Variant::default().with_rule(self.settings.rule()?);
        let size = self.stones()?.size;
        variant.and_then(|variant| variant.with_size(size)).map_err(|error| error.to_string())
    }

    fn ready_engine(&mut self) -> Result<Limits, String> {
        let (asked, memory) = (Instant::now(), self.settings.memory()?);
        if self.engine.1 != memory {
            // One after the other, so that both are never held at once.
            self.engine.0 = Engine::with_memory(0);
            self.engine = (Engine::with_memory(memory), memory);
        }
        self.settings.limits(asked.elapsed())
    }

    fn play(&mut self) -> Reply {
        let variant = self.variant()?;
        let (position, limits) = (self.stones()?.position(variant)?, self.ready_engine()?);
        let found = self.engine.0.play(&position, self.level, rand::random(), &limits);
        // The protocol has no pass, so any free point stands in for one.
        let free = || variant.size().points().filter(|&point| position.board().is_free(point));
        let point = match found.best.ok_or("the game is over")? {
            Move::Stone(point) => Some(point),
            Move::Pass => free().min_by_key(|&point| position.foul_at(point).is_some()),
        };
        let (point, stones) = (point.ok_or("the board is full")?, self.stones()?);
        stones.put(point, true)?;
        let (depth, score, nodes) = (found.depth, found.score, found.nodes);
        Ok(format!("MESSAGE depth {depth} score {score} nodes {nodes}\n{}", stones.write(point)))
    }

    fn swap2(&mut self) -> Reply {
        let variant = self.variant()?.with_opening(Opening::Swap2).map_err(|it| it.to_string())?;
        let (stones, mut limits) = (self.stones()?.clone(), self.ready_engine()?);
        limits.time = limits.time.map(|time| time / SWAP2_STEPS);
        let mut actions: Vec<_> = stones.points().map(Action::Place).collect();
        let seat = match actions.len() {
            0 => Seat::First,
            3 => Seat::Second,
            5 => {
                actions.insert(3, Action::AddTwo);
                Seat::First
            }
            count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
        };
        let mut game = Game::replay(variant, actions).map_err(|error| error.to_string())?;
        let mut reply = Vec::new();
        while game.turn() == Some(seat) {
            let action = self.engine.0.choose(&game, self.level, rand::random(), &limits);
            let action = action.ok_or("the game is over")?;
            game.act(action).map_err(|error| error.to_string())?;
            match action {
                Action::Place(point) => reply.push(stones.write(point)),
                Action::Choose(Color::Black) => reply.push("SWAP".to_owned()),
                _ => {}
            }
        }
        Ok(reply.join(" "))
    }
}

impl BoardInput {
    fn with(self, line: &str) -> BoardInput {
        let add = |mut stones: Stones| {
            let (point, owner) = stones.read(line)?;
            let own = match owner {
                None if self.swap2 => false,
                Some("1") => true,
                Some("2") => false,
                _ => {
                    return Err(format!(
                        "{line:?} needs an owner: 1 for the engine, 2 for its opponent"
                    ));
                }
            };
            stones.put(point, own).map(|()| stones)
        };
        BoardInput { swap2: self.swap2, stones: self.stones.and_then(add) }
    }
}
