//! The engine's part in one game. It outlives the link, so a drop costs no thinking.

use gomoku_rules::Action;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::{
    brain::{Brain, Fault},
    engine::Engine,
    text::Text,
    turn,
    wire::{self, Room},
};

type Thought = Result<(Brain, Vec<Action>), Fault>;

enum State {
    /// Without an engine, one is started when it is next needed.
    Waiting(Option<Brain>),
    Thinking(AbortOnDropHandle<Thought>),
    Resigning,
}

pub struct Contest {
    pub game: Option<Text>,
    engine: Engine,
    children: TaskTracker,
    state: State,
    /// The steps before the engine's latest turn, and its answer to them.
    asked: Vec<Action>,
    answer: Vec<Action>,
}

impl Contest {
    pub fn new(room: &Room, engine: Engine, children: TaskTracker) -> Contest {
        let opponent = room.opponent().map_or("nobody", |player| player.name.as_str());
        tracing::info!("playing {opponent}: {}", room.terms);
        // If this fails it will fail again at the first turn, and be reported then.
        let brain = room.terms.variant().and_then(|variant| engine.start(variant, &children)).ok();
        let (game, state) = (room.game.clone(), State::Waiting(brain));
        Contest { game, engine, children, state, asked: Vec::new(), answer: Vec::new() }
    }

    /// What to send, given the room as it was at `since`. Sending it twice does no harm.
    pub fn follow(&mut self, room: &Room, since: Instant) -> Option<Value> {
        if matches!(self.state, State::Thinking(_)) && room.steps != self.asked {
            // After a takeback. The protocol cannot interrupt an engine, so it is ended.
            self.state = State::Waiting(None);
        }
        if let State::Waiting(brain) = &mut self.state
            && room.is_me(room.turn.as_ref())
        {
            let unplayed = room
                .steps
                .strip_prefix(&*self.asked)
                .and_then(|done| self.answer.strip_prefix(done));
            if let Some(&[next, ..]) = unplayed {
                return Some(wire::step(next, room.rev));
            }
            let brain = brain.take();
            self.think(brain, room, since);
        }
        matches!(self.state, State::Resigning).then(|| json!({ "cmd": "resign" }))
    }

    fn think(&mut self, brain: Option<Brain>, room: &Room, since: Instant) {
        let (engine, children) = (self.engine.clone(), self.children.clone());
        let (game, timing) = (room.replay(), room.timing(engine.move_time));
        (self.asked, self.answer) = (room.steps.clone(), Vec::new());
        self.state = State::Thinking(AbortOnDropHandle::new(tokio::spawn(async move {
            let game = game?;
            let mut brain = brain.map_or_else(|| engine.start(game.variant(), &children), Ok)?;
            let steps = turn::decide(&mut brain, &game, timing, since).await?;
            Ok((brain, steps))
        })));
    }

    /// Waits until there is something new to send. Safe to cancel.
    pub async fn thought(&mut self) {
        let State::Thinking(task) = &mut self.state else { return std::future::pending().await };
        match task.await {
            Ok(Ok((brain, steps))) => {
                (self.state, self.answer) = (State::Waiting(Some(brain)), steps)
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
        let game = self.game.as_ref().map_or("", Text::as_str);
        match room.result.as_ref().filter(|_| room.game == self.game) {
            Some(wire::Verdict { winner, reason }) => {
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
