//! The Gomocup protocol from the manager's side, with one running engine.

use std::{
    io::{self, ErrorKind},
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use gomoku_rules::{Point, Size};
use gomoku_ssh::lab::{Cell, Reply};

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
        self.expect(limit, |_, reply| Ok((reply == Reply::Ok).then_some(())))?;
        self.send(info)
    }

    pub fn ask_move(&mut self, moves: &[Point], limit: Duration) -> Result<Point, Forfeit> {
        let xy = |point| Cell::of(point, self.size);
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
        let cell = self.expect(limit, |engine, reply| match reply {
            Reply::Suggest(cell) => engine.send(&format!("PLAY {cell}")).map(|()| None),
            Reply::Cells(cells) if cells.len() == 1 => Ok(cells.first().copied()),
            _ => Ok(None),
        })?;
        // The referee names a point that is only just off the board.
        let point = Point::new(cell.x, i32::from(self.size.height() - 1).saturating_sub(cell.y));
        point.ok_or_else(|| Forfeit(Fault::Illegal, format!("{cell} is off the board")))
    }

    fn send(&mut self, lines: &str) -> Result<(), Forfeit> {
        self.process.send(lines).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => Forfeit(Fault::Stall, "it reads no input".to_owned()),
            _ => exited(),
        })
    }

    /// Waits for a reply that `read` accepts, and skips all other lines.
    fn expect<T>(
        &mut self,
        limit: Duration,
        read: impl Fn(&mut GomocupEngine, Reply) -> Result<Option<T>, Forfeit>,
    ) -> Result<T, Forfeit> {
        let deadline = Instant::now() + limit;
        loop {
            let line = self.process.receive(deadline, &self.stop).map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    Forfeit(Fault::Stall, format!("no answer in {limit:?}"))
                }
                RecvTimeoutError::Disconnected => exited(),
            })?;
            let Some(reply) = Reply::parse(&line) else { continue };
            if matches!(reply, Reply::Refusal(_)) {
                return Err(Forfeit(Fault::Error, format!("it said {line:?}")));
            }
            if let Some(answer) = read(self, reply)? {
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
