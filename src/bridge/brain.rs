//! One run of the engine, on one board: the manager's side of the Gomocup protocol.

use std::{io, time::Duration};

use gomoku_rules::{Color, Game, Rule, Size};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::{
    budget::Budget,
    child::{Child, CommandLine, Ending},
    reply::{Cell, Reply},
    text::Text,
};

const START_TIME: Duration = Duration::from_secs(30);
const ABOUT_TIME: Duration = Duration::from_secs(2);
/// The protocol's `time_left` where a game has no limit.
const UNLIMITED_MS: u128 = i32::MAX as u128;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the engine cannot be run: {0}")]
    Missing(io::Error),
    #[error("the engine crashed: {0}")]
    Crashed(Ending),
    #[error("the engine stalled: no answer to {command} in {:.1} s", .waited.as_secs_f32())]
    Stalled { command: &'static str, waited: Duration },
    #[error("the engine answered {command} with: {answer}")]
    Refused { command: &'static str, answer: Text },
    #[error("the engine keeps making illegal moves: {0}")]
    Illegal(String),
    #[error("{0}")]
    Unplayable(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Starting,
    Fresh,
    Playing,
}

pub struct Brain {
    child: Child,
    stage: Stage,
}

impl Brain {
    /// Does not wait, so the engine can load while the opponent thinks.
    pub fn spawn(
        command: &CommandLine,
        size: Size,
        children: &TaskTracker,
    ) -> Result<Brain, Fault> {
        let child = Child::spawn(command, "engine", |line| Reply::parse(line).is_some(), children);
        let brain = Brain { child: child.map_err(Fault::Missing)?, stage: Stage::Starting };
        brain.say([match (size.width(), size.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        }]);
        Ok(brain)
    }

    pub async fn ready(&mut self) -> Result<(), Fault> {
        if self.stage == Stage::Starting {
            self.hear("START", START_TIME, |reply| *reply == Reply::Ok).await?;
            self.stage = Stage::Fresh;
        }
        Ok(())
    }

    pub async fn name(&mut self) -> Option<Text> {
        self.say(["ABOUT".into()]);
        match self.hear("ABOUT", ABOUT_TIME, |reply| matches!(reply, Reply::Name(_))).await {
            Ok(Reply::Name(name)) => Some(name),
            _ => None,
        }
    }

    /// Asks for the next stone, or with `swap2` for a step of that opening.
    pub async fn ask(&mut self, game: &Game, swap2: bool, budget: Budget) -> Result<Reply, Fault> {
        self.child.catch_up().map_err(Fault::Crashed)?;
        let fresh = std::mem::replace(&mut self.stage, Stage::Playing) == Stage::Fresh;
        let mut lines = Vec::new();
        if fresh {
            let rule = match game.variant().rule() {
                Rule::Standard => 1,
                Rule::Renju => 4,
                _ => 0,
            };
            lines.push(format!("INFO rule {rule}"));
            lines.push(format!(
                "INFO timeout_match {}",
                budget.whole.unwrap_or_default().as_millis()
            ));
        }
        lines.push(format!("INFO timeout_turn {}", budget.turn.as_millis()));
        lines.push(format!(
            "INFO time_left {}",
            budget.left.map_or(UNLIMITED_MS, |left| left.as_millis())
        ));

        let stones =
            game.moves().zip(Color::ALL.into_iter().cycle()).filter_map(|(played, color)| {
                let Cell { x, y } = Cell::of(played.point()?, game.variant().size());
                Some(match (swap2, color == game.position().to_move()) {
                    (true, _) => format!("{x},{y}"),
                    (false, true) => format!("{x},{y},1"),
                    (false, false) => format!("{x},{y},2"),
                })
            });
        let command = match swap2 {
            true => "SWAP2BOARD",
            // Managers open this way, so not every engine expects an empty `BOARD`.
            false if fresh && game.steps().is_empty() => "BEGIN",
            false => "BOARD",
        };
        lines.push(command.into());
        lines.extend(stones.chain((command != "BEGIN").then(|| "DONE".into())));
        self.say(lines);
        self.hear(command, budget.patience, |reply| matches!(reply, Reply::Swap | Reply::Cells(_)))
            .await
    }

    fn say(&self, lines: impl IntoIterator<Item = String>) {
        self.child.send(lines.into_iter().map(|line| line + "\r\n").collect());
    }

    async fn hear(
        &mut self,
        command: &'static str,
        patience: Duration,
        answers: fn(&Reply) -> bool,
    ) -> Result<Reply, Fault> {
        let listen = async {
            loop {
                match Reply::parse(&self.child.next().await.map_err(Fault::Crashed)?) {
                    Some(Reply::Refusal(answer)) => return Err(Fault::Refused { command, answer }),
                    Some(reply) if answers(&reply) => return Ok(reply),
                    _ => {}
                }
            }
        };
        timeout(patience, listen).await.unwrap_or(Err(Fault::Stalled { command, waited: patience }))
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.say(["END".into()]);
    }
}
