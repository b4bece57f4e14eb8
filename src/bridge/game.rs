//! The engine's part in one game. It outlives a connection, so reconnecting loses no search.

use gomoku_rules::Action;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::{
    engine::Engine,
    events::{self, Room},
    gomocup::{EngineProcess, Fault},
    text::SafeText,
    turn::{self, Turn},
};

const DISCLOSURE: &str =
    "My engine has no command for this opening, so gomoku's own engine makes my opening choices.";

type Decision = Result<(EngineProcess, Turn), Fault>;

enum State {
    /// Without an engine, one is started when it is next needed.
    Waiting(Option<EngineProcess>),
    Thinking(AbortOnDropHandle<Decision>),
    Resigning,
}

pub struct EngineGame {
    pub game: Option<SafeText>,
    engine: Engine,
    children: TaskTracker,
    state: State,
    /// The steps before the engine's latest turn, and its answer to them.
    asked: Vec<Action>,
    answer: Vec<Action>,
    /// Whether the built-in engine has made a choice, and whether the room has been told.
    helped: bool,
    told: bool,
}

impl EngineGame {
    pub fn new(room: &Room, engine: Engine, children: TaskTracker) -> EngineGame {
        let opponent = room.opponent().map_or("nobody", |player| player.name.as_str());
        tracing::info!("playing {opponent}: {}", room.settings);
        // If this fails it will fail again at the first turn, and be reported then.
        let process =
            room.settings.variant().and_then(|variant| engine.start(variant, &children)).ok();
        let (game, state) = (room.game.clone(), State::Waiting(process));
        EngineGame {
            game,
            engine,
            children,
            state,
            asked: Vec::new(),
            answer: Vec::new(),
            helped: false,
            told: false,
        }
    }

    /// What to send, given the room as it was at `since`. Sending it twice does no harm.
    pub fn next_request(&mut self, room: &Room, since: Instant) -> Option<Value> {
        if matches!(self.state, State::Thinking(_)) && room.steps != self.asked {
            // After a takeback. The protocol cannot interrupt an engine, so it is ended.
            self.state = State::Waiting(None);
        }
        if let State::Waiting(process) = &mut self.state
            && room.is_me(room.turn.as_ref())
        {
            let unplayed = room
                .steps
                .strip_prefix(&*self.asked)
                .and_then(|done| self.answer.strip_prefix(done));
            if let Some(&[next, ..]) = unplayed {
                return Some(events::step(next, room.rev));
            }
            let process = process.take();
            self.start_turn(process, room, since);
        }
        matches!(self.state, State::Resigning).then(|| json!({ "cmd": "resign" }))
    }

    /// The line for the room's chat, once in a game.
    pub fn disclosure(&mut self) -> Option<Value> {
        (self.helped && !std::mem::replace(&mut self.told, true)).then(|| {
            tracing::info!("the built-in engine plays the opening");
            json!({ "cmd": "chat", "text": DISCLOSURE })
        })
    }

    fn start_turn(&mut self, process: Option<EngineProcess>, room: &Room, since: Instant) {
        let (engine, children) = (self.engine.clone(), self.children.clone());
        let (game, timing) = (room.replay(), room.timing(engine.move_time));
        (self.asked, self.answer) = (room.steps.clone(), Vec::new());
        self.state = State::Thinking(AbortOnDropHandle::new(tokio::spawn(async move {
            let game = game?;
            let mut process =
                process.map_or_else(|| engine.start(game.variant(), &children), Ok)?;
            let steps = turn::decide(&mut process, &game, timing, since).await?;
            Ok((process, steps))
        })));
    }

    /// Waits until there is something new to send. Safe to cancel.
    pub async fn decision(&mut self) {
        let State::Thinking(task) = &mut self.state else { return std::future::pending().await };
        match task.await {
            Ok(Ok((process, Turn { steps, built_in }))) => {
                self.helped |= built_in;
                (self.state, self.answer) = (State::Waiting(Some(process)), steps)
            }
            Ok(Err(fault)) => self.resign(fault),
            Err(panic) => self.resign(panic),
        }
    }

    pub fn resign(&mut self, reason: impl std::fmt::Display) {
        tracing::error!("resigning: {reason}");
        self.state = State::Resigning;
    }

    pub fn end(self, room: &Room) {
        let game = self.game.as_ref().map_or("", SafeText::as_str);
        match room.result.as_ref().filter(|_| room.game == self.game) {
            Some(events::GameResult { winner, reason }) => {
                let outcome = match winner {
                    None => "drew",
                    _ if *winner == room.you => "won",
                    _ => "lost",
                };
                tracing::info!("{outcome} game {game} ({reason})");
            }
            None => tracing::info!("game {game} was called off"),
        }
    }
}
