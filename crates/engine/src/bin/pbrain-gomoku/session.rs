//! One manager's commands, and the replies.

use std::{
    io::Write,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Instant,
};

use gomoku_engine::{Analysis, Engine, Level, Limits};
use gomoku_rules::{Action, Color, Move, Position, Size, Variant};

use crate::{
    board_input::{BoardInput, Purpose},
    settings::Settings,
    stones::Stones,
    swap2,
    yixin::{self, LiveAnalysis},
};

const ABOUT: &str = concat!(
    r#"name="gomoku", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="Gomoku over SSH", country="""#
);

pub struct Session {
    level: Level,
    settings: Settings,
    /// With the memory that it was given.
    engine: (Engine, usize),
    stones: Option<Stones>,
    board_input: Option<BoardInput>,
}

/// What comes with a command that may start a search.
pub struct Request<'a> {
    /// Ends the search, with the best move so far.
    pub stop: Arc<AtomicBool>,
    /// For the lines that are sent while it runs.
    pub live: &'a mut dyn Write,
}

type Reply = Result<String, String>;

impl Session {
    pub fn new(level: Level, settings: Settings) -> Session {
        let engine = (Engine::with_memory(0), 0);
        Session { level, settings, engine, stones: None, board_input: None }
    }

    pub fn answer(&mut self, line: &str, request: Request) -> Option<String> {
        let reply = match self.board_input.take() {
            Some(board_input) if line.eq_ignore_ascii_case("DONE") => {
                self.finish(board_input, request)?
            }
            Some(BoardInput { purpose: Purpose::Skip, .. })
                if line.starts_with(char::is_alphabetic) =>
            {
                self.run_line(line, request)?
            }
            Some(board_input) => {
                self.board_input = Some(board_input.with(line));
                return None;
            }
            None => self.run_line(line, request)?,
        };
        Some(reply.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    fn run_line(&mut self, line: &str, request: Request) -> Option<Reply> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match command.to_ascii_uppercase().as_str() {
            "INFO" => {
                let (key, value) = rest.trim().split_once(char::is_whitespace)?;
                self.settings.set(key, value.trim());
                return None;
            }
            "BOARD" => self.expect_stones(Purpose::Play)?,
            "SWAP2BOARD" => self.expect_stones(Purpose::Swap2)?,
            "START" | "RECTSTART" => self.start(rest),
            "RESTART" => self.stones().map(|it| it.size).and_then(|size| self.begin(size)),
            "BEGIN" => self.play(request),
            "TURN" => self.turn(rest, request),
            "TAKEBACK" => self.take_back(rest),
            "ABOUT" => Ok(ABOUT.to_owned()),

            "YXBOARD" => self.expect_stones(Purpose::SetUp)?,
            "YXSHOWINFO" => Ok(yixin::info()),
            "YXSHOWFORBID" => self.forbidden(),
            "YXNBEST" => self.best_moves(rest, request),
            "YXSWAP2STEP1" | "YXSWAP2STEP2" | "YXSWAP2STEP3" => self.yixin_swap2(command, request),
            "YXHASHCLEAR" => {
                self.engine.0.forget();
                return None;
            }
            // Yixin-Board sends these after every move. There is no database, and nothing is blocked.
            "YXQUERYDATABASEALL" => self.expect_stones(Purpose::Skip)?,
            "" | "YXBLOCKRESET" | "YXBLOCKPATHRESET" => return None,
            unknown => {
                if unknown.starts_with("YX") {
                    self.expect_stones(Purpose::Skip);
                }
                Ok(format!("UNKNOWN {command:?} is not a command"))
            }
        })
    }

    /// There is no reply before the `DONE`.
    fn expect_stones(&mut self, purpose: Purpose) -> Option<Reply> {
        let stones = self.stones().map(|stones| Stones::new(stones.size));
        self.board_input = Some(BoardInput { purpose, stones });
        None
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "START must come first".to_owned())
    }

    fn start(&mut self, size: &str) -> Reply {
        let parse = |size: String| size.parse::<Size>().map_err(|it| it.to_string());
        match size.split_whitespace().collect::<Vec<_>>()[..] {
            // Yixin-Board starts again before every search, so the table is kept.
            [columns, rows] if !size.contains(',') => {
                self.set_size(parse(format!("{rows}x{columns}"))?)
            }
            ref words => self.begin(parse(words.concat().replace(',', "x"))?),
        }
    }

    fn begin(&mut self, size: Size) -> Reply {
        self.engine.0.forget();
        self.set_size(size)
    }

    fn set_size(&mut self, size: Size) -> Reply {
        self.stones = Some(Stones::new(size));
        // What can be made before the move clock starts. The settings may still change.
        if let Ok(variant) = self.variant() {
            Engine::with_memory(0).play(&Position::new(variant), Level::MIN, 0, &Limits::default());
        }
        Ok("OK".to_owned())
    }

    fn turn(&mut self, point: &str, request: Request) -> Reply {
        let stones = self.stones()?;
        stones.put(stones.read(point)?.0, false)?;
        self.play(request)
    }

    fn take_back(&mut self, point: &str) -> Reply {
        let stones = self.stones()?;
        stones.remove(stones.read(point)?.0).map(|()| "OK".to_owned())
    }

    fn finish(&mut self, board_input: BoardInput, request: Request) -> Option<Reply> {
        match (board_input.purpose, board_input.stones) {
            (Purpose::Skip, _) => return None,
            (_, Err(cause)) => return Some(Err(cause)),
            (_, Ok(stones)) => self.stones = Some(stones),
        }
        match board_input.purpose {
            Purpose::Play => Some(self.play(request)),
            Purpose::Swap2 => Some(self.gomocup_swap2(request)),
            Purpose::SetUp | Purpose::Skip => None,
        }
    }

    fn variant(&mut self) -> Result<Variant, String> {
        let variant = Variant::default().with_rule(self.settings.rule()?);
        let size = self.stones()?.size;
        variant.and_then(|variant| variant.with_size(size)).map_err(|error| error.to_string())
    }

    fn ready_engine(&mut self, request: &Request) -> Result<Limits, String> {
        let (asked, memory) = (Instant::now(), self.settings.memory()?);
        if self.engine.1 != memory {
            // One after the other, so that both are never held at once.
            self.engine.0 = Engine::with_memory(0);
            self.engine = (Engine::with_memory(memory), memory);
        }
        let mut limits = self.settings.limits(asked.elapsed())?;
        limits.cancel = Some(request.stop.clone());
        Ok(limits)
    }

    /// Runs a search, and shows its progress if the manager has asked for that.
    fn think<T: Send>(
        &mut self,
        request: Request,
        search: impl FnOnce(&mut Engine, &Limits) -> T + Send,
    ) -> Result<T, String> {
        let mut limits = self.ready_engine(&request)?;
        if !self.settings.shows_detail()? {
            return Ok(search(&mut self.engine.0, &limits));
        }
        let (mut live, engine) = (LiveAnalysis::new(self.stones()?.size), &mut self.engine.0);
        let (sender, receiver) = mpsc::channel();
        limits.progress = Some(sender);
        thread::scope(|scope| {
            let searching = scope.spawn(move || search(engine, &limits));
            for line in receiver.into_iter().flat_map(|progress| live.lines(progress)) {
                // Nobody is left to see the result.
                if writeln!(request.live, "{line}").is_err() {
                    request.stop.store(true, Ordering::Relaxed);
                }
            }
            Ok(searching.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    fn position(&mut self) -> Result<Position, String> {
        let variant = self.variant()?;
        self.stones()?.position(variant)
    }

    fn forbidden(&mut self) -> Reply {
        let (variant, stones) = (self.variant()?, self.stones()?);
        Ok(yixin::forbidden(stones, stones.position_for_black(variant)?.forbidden()))
    }

    fn play(&mut self, request: Request) -> Reply {
        let (position, level) = (self.position()?, self.level);
        let found = self.think(request, |engine, limits| {
            engine.play(&position, level, rand::random(), limits)
        })?;
        let (depth, score, nodes) = (found.depth, found.score, found.nodes);
        let point = self.put_best(&position, &found)?;
        Ok(format!("MESSAGE depth {depth} score {score} nodes {nodes}\n{point}"))
    }

    /// Lists the best moves, and plays the first.
    fn best_moves(&mut self, count: &str, request: Request) -> Reply {
        let count: NonZero<usize> = count
            .trim()
            .parse()
            .map_err(|_| format!("YXNBEST needs a number from 1, not {count:?}"))?;
        // Asking twice is about one position, and not about two moves in a row by one colour.
        self.stones()?.take_back_suggestion();
        let position = self.position()?;
        let lines = self.think(request, |engine, limits| {
            let lines = engine.rank_moves(&position, count.get(), limits);
            // A search that was stopped at once still owes a move.
            if lines.is_empty() {
                vec![engine.play(&position, Level::MAX, 0, limits)]
            } else {
                lines
            }
        })?;
        let mut reply = yixin::ranking(self.stones()?, &lines);
        reply.push(self.put_best(&position, &lines[0])?);
        self.stones()?.mark_last_as_suggestion();
        Ok(reply.join("\n"))
    }

    fn put_best(&mut self, position: &Position, found: &Analysis) -> Reply {
        // The protocol has no pass, so any free point stands in for one.
        let free =
            || position.variant().size().points().filter(|&point| position.board().is_free(point));
        let point = match found.best.ok_or("the game is over")? {
            Move::Stone(point) => Some(point),
            Move::Pass => free().min_by_key(|&point| position.foul_at(point).is_some()),
        };
        let (point, stones) = (point.ok_or("the board is full")?, self.stones()?);
        stones.put(point, true)?;
        Ok(stones.write(point))
    }

    fn gomocup_swap2(&mut self, request: Request) -> Reply {
        let (actions, stones) = (self.swap2(request, |_| false)?, self.stones()?);
        let words = actions.into_iter().filter_map(|action| match action {
            Action::Place(point) => Some(stones.write(point)),
            Action::Choose(Color::Black) => Some("SWAP".to_owned()),
            _ => None,
        });
        Ok(words.collect::<Vec<_>>().join(" "))
    }

    fn yixin_swap2(&mut self, command: &str, request: Request) -> Reply {
        // The first step comes with no position, even straight after another game.
        if command.ends_with('1') {
            self.stones = Some(Stones::new(self.stones()?.size));
        }
        // After the choice of White it asks for the stone in the usual way.
        let actions = self.swap2(request, |action| matches!(action, Action::Choose(_)))?;
        let stones = self.stones()?;
        Ok(yixin::swap2(stones, stones.points().count(), &actions))
    }

    fn swap2(
        &mut self,
        request: Request,
        is_last: fn(&Action) -> bool,
    ) -> Result<Vec<Action>, String> {
        let variant = self.variant()?;
        let (stones, limits) = (self.stones()?.clone(), self.ready_engine(&request)?);
        swap2::take_turn((&mut self.engine.0, self.level), variant, &stones, limits, is_last)
    }
}
