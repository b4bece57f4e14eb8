//! The Gomocup protocol from the manager's side, with one running engine.

use std::{
    io::{self, ErrorKind},
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use gomoku_rules::{Point, Size};

use super::{
    game::{Fault, Forfeit, StopFlag},
    process::{CommandLine, Process},
};

/// How long an engine has to obey END, as in the protocol.
const EXIT_LIMIT: Duration = Duration::from_secs(1);

pub struct GomocupEngine {
    process: Process,
    size: Size,
    stop: StopFlag,
    /// Whether the engine has been told this game's stones.
    has_board: bool,
}

impl GomocupEngine {
    pub fn launch(command: &CommandLine, size: Size, stop: StopFlag) -> io::Result<GomocupEngine> {
        Ok(GomocupEngine { process: Process::spawn(command)?, size, stop, has_board: false })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn start(&mut self, info: &str, limit: Duration) -> Result<(), Forfeit> {
        let command = match (self.size.width(), self.size.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        self.begin_game(&command, info, limit)
    }

    pub fn restart(&mut self, info: &str, limit: Duration) -> Result<(), Forfeit> {
        self.begin_game("RESTART", info, limit)
    }

    fn begin_game(&mut self, command: &str, info: &str, limit: Duration) -> Result<(), Forfeit> {
        self.has_board = false;
        self.send(command)?;
        self.expect(limit, |_, line| Ok(line.eq_ignore_ascii_case("OK").then_some(())))?;
        self.send(info)
    }

    pub fn ask_move(&mut self, moves: &[Point], limit: Duration) -> Result<Point, Forfeit> {
        // The protocol counts rows from the top.
        let top = i32::from(self.size.height()) - 1;
        let xy = |point: Point| format!("{},{}", point.column(), top - i32::from(point.row()));
        let request = match moves.last() {
            None => "BEGIN".to_owned(),
            Some(&last) if self.has_board => format!("TURN {}", xy(last)),
            Some(_) => {
                // The last stone is the opponent's, 2; the one before is the engine's own, 1.
                let owner = |index: usize| 1 + (moves.len() - index) % 2;
                let stone = |(index, &point)| format!("{},{}\n", xy(point), owner(index));
                format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
            }
        };
        self.has_board = true;
        self.send(&request)?;
        let (x, y) = self.expect(limit, |running, line| match line.strip_prefix("SUGGEST ") {
            Some(point) => running.send(&format!("PLAY {point}")).map(|()| None),
            None => Ok(coordinates(line)),
        })?;
        let point = Point::new(x, top.saturating_sub(y));
        point.ok_or_else(|| Forfeit(Fault::Illegal, format!("{x},{y} is off the board")))
    }

    fn send(&mut self, lines: &str) -> Result<(), Forfeit> {
        self.process.send(lines).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => Forfeit(Fault::Stall, "it reads no input".to_owned()),
            _ => exited(),
        })
    }

    /// Skips what `read` does not know: besides MESSAGE and DEBUG, engines print bare banners.
    fn expect<T>(
        &mut self,
        limit: Duration,
        read: impl Fn(&mut GomocupEngine, &str) -> Result<Option<T>, Forfeit>,
    ) -> Result<T, Forfeit> {
        let deadline = Instant::now() + limit;
        loop {
            let line = self.process.receive(deadline, &self.stop).map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    Forfeit(Fault::Stall, format!("no answer in {limit:?}"))
                }
                RecvTimeoutError::Disconnected => exited(),
            })?;
            if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                return Err(Forfeit(Fault::Error, format!("it said {line:?}")));
            }
            if let Some(answer) = read(self, &line)? {
                return Ok(answer);
            }
        }
    }
}

impl Drop for GomocupEngine {
    fn drop(&mut self) {
        if self.process.send("END").is_ok() {
            self.process.await_exit(EXIT_LIMIT);
        }
    }
}

fn exited() -> Forfeit {
    Forfeit(Fault::Crash, "it exited".to_owned())
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    let (x, y) = line.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}
