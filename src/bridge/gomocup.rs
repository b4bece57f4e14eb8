//! One run of the engine, on one board: the manager's side of the Gomocup protocol.

use std::{io, time::Duration};

use gomoku_rules::{Game, Illegal, Rule, Size};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::{
    board::{EngineBoard, Request},
    budget::Budget,
    child::{Child, CommandLine, ExitReport},
    reply::{Cell, Reply},
    text::SafeText,
};

const START_TIME: Duration = Duration::from_secs(30);
/// Short, because the clock runs, and some engines ignore a command that they lack.
const RESTART_TIME: Duration = Duration::from_secs(2);
const ABOUT_TIME: Duration = Duration::from_secs(2);
/// The protocol's `time_left` where a game has no limit.
const UNLIMITED_MS: u128 = i32::MAX as u128;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the engine cannot be run: {0}")]
    Missing(io::Error),
    #[error("the engine crashed: {0}")]
    Crashed(ExitReport),
    #[error("the engine stalled: no answer to {command} in {:.1} s", .waited.as_secs_f32())]
    Stalled { command: &'static str, waited: Duration },
    #[error("the engine answered {command} with: {answer}")]
    Refused { command: &'static str, answer: SafeText },
    #[error("the engine keeps making illegal moves: {0}")]
    Illegal(String),
    #[error("--rules leaves out {0}")]
    UnsupportedRule(Rule),
    #[error("the Gomocup protocol has no rows of {0}")]
    UnsupportedWinLength(u8),
    #[error("the settings are unknown")]
    UnknownSettings,
    #[error("the bridge plays only live games")]
    OverDays,
    #[error("the game cannot be followed: {0}")]
    BadSteps(Illegal),
}

pub struct EngineProcess {
    child: Child,
    /// Whether `START` has been answered.
    started: bool,
    board: EngineBoard,
    // For starting the engine again.
    command: CommandLine,
    size: Size,
    children: TaskTracker,
}

impl EngineProcess {
    /// Does not wait, so the engine can load while the opponent thinks.
    pub fn spawn(
        command: &CommandLine,
        size: Size,
        children: &TaskTracker,
    ) -> Result<EngineProcess, Fault> {
        let child = Child::spawn(command, "engine", |line| Reply::parse(line).is_some(), children);
        let process = EngineProcess {
            child: child.map_err(Fault::Missing)?,
            started: false,
            board: EngineBoard::Empty,
            command: command.clone(),
            size,
            children: children.clone(),
        };
        process.send([match (size.width(), size.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        }]);
        Ok(process)
    }

    pub async fn ready(&mut self) -> Result<(), Fault> {
        if !self.started {
            self.expect("START", START_TIME, |reply| *reply == Reply::Ok).await?;
            self.started = true;
        }
        Ok(())
    }

    pub async fn name(&mut self) -> Option<SafeText> {
        self.send(["ABOUT".into()]);
        match self.expect("ABOUT", ABOUT_TIME, |reply| matches!(reply, Reply::Name(_))).await {
            Ok(Reply::Name(name)) => Some(name),
            _ => None,
        }
    }

    /// Asks for the next stone, or with `swap2` for a step of that opening.
    /// `budget` is read late, since starting the engine takes time.
    pub async fn ask(
        &mut self,
        game: &Game,
        swap2: bool,
        budget: impl Fn() -> Budget,
    ) -> Result<Reply, Fault> {
        self.ready().await?;
        self.child.discard_output().map_err(Fault::Crashed)?;
        let request = match self.board.request(game, swap2) {
            Some(request) => request,
            None => {
                // Most of the time is kept for a new process and its move.
                self.clear_board(RESTART_TIME.min(budget().max_wait / 4)).await?;
                Request::on_empty_board(game, swap2)
            }
        };

        let now = budget();
        // Some engines forget these at `RESTART`.
        if matches!(self.board, EngineBoard::Empty) {
            self.send(game_info(game.variant().rule(), now));
        }
        self.send(turn_info(now).into_iter().chain(request.lines(game)));
        self.board = EngineBoard::Unknown;
        let is_move =
            |reply: &Reply| matches!(reply, Reply::Swap | Reply::Cells(_) | Reply::Suggest(_));
        let reply = match self.expect(request.command(), now.max_wait, is_move).await? {
            Reply::Suggest(cell) => match self.play(cell, budget().max_wait).await {
                // The move may still be legal, but the engine has not placed it.
                Err(Fault::Refused { .. }) => return Ok(Reply::Cells(vec![cell])),
                placed => placed?,
            },
            reply => reply,
        };
        self.board = EngineBoard::after(request, game, &reply);
        Ok(reply)
    }

    /// `RESTART` is optional, so an engine that fails at it is replaced by a new process.
    async fn clear_board(&mut self, max_wait: Duration) -> Result<(), Fault> {
        self.send(["RESTART".into()]);
        if let Err(fault) = self.expect("RESTART", max_wait, |reply| *reply == Reply::Ok).await {
            tracing::info!("starting the engine again: {fault}");
            *self = EngineProcess::spawn(&self.command, self.size, &self.children)?;
            self.ready().await?;
        }
        self.board = EngineBoard::Empty;
        self.child.discard_output().map_err(Fault::Crashed)
    }

    /// Has the engine place the stone that it suggested. It may answer with another.
    async fn play(&mut self, cell: Cell, max_wait: Duration) -> Result<Reply, Fault> {
        self.send([format!("PLAY {cell}")]);
        self.expect("PLAY", max_wait, |reply| matches!(reply, Reply::Cells(_))).await
    }

    fn send(&self, lines: impl IntoIterator<Item = String>) {
        self.child.send(lines.into_iter().map(|line| line + "\r\n").collect());
    }

    async fn expect(
        &mut self,
        command: &'static str,
        max_wait: Duration,
        is_answer: fn(&Reply) -> bool,
    ) -> Result<Reply, Fault> {
        let read = async {
            loop {
                match Reply::parse(&self.child.next().await.map_err(Fault::Crashed)?) {
                    Some(Reply::Refusal(answer)) => return Err(Fault::Refused { command, answer }),
                    Some(reply) if is_answer(&reply) => return Ok(reply),
                    _ => {}
                }
            }
        };
        timeout(max_wait, read).await.unwrap_or(Err(Fault::Stalled { command, waited: max_wait }))
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        self.send(["END".into()]);
    }
}

fn game_info(rule: Rule, budget: Budget) -> [String; 2] {
    let rule = match rule {
        Rule::Standard => 1,
        Rule::Renju => 4,
        _ => 0,
    };
    let whole = budget.whole.unwrap_or_default().as_millis();
    [format!("INFO rule {rule}"), format!("INFO timeout_match {whole}")]
}

fn turn_info(budget: Budget) -> [String; 2] {
    let left = budget.left.map_or(UNLIMITED_MS, |left| left.as_millis());
    [format!("INFO timeout_turn {}", budget.turn.as_millis()), format!("INFO time_left {left}")]
}
