//! The bot's behaviour: which challenges and offers it takes, and when it leaves a room.

use std::{collections::VecDeque, time::Duration};

use futures_util::future::OptionFuture;
use serde_json::json;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::TaskTracker;

use super::{
    challenges::Challenges,
    connection::{Connection, ConnectionError},
    decline,
    engine::Engine,
    events::{Challenge, Event, Room, Status},
    game::EngineGame,
    gomocup::Fault,
    text::SafeText,
};
use crate::protocol::Name;

/// How long the bot stays after a game.
const REMATCH_TIME: Duration = Duration::from_secs(60);

/// The state that lasts from one connection to the next.
pub struct Session {
    engine: Engine,
    children: TaskTracker,
    /// Asked for in turn, until the server grants one.
    new_names: VecDeque<Name>,
    current_game: Option<EngineGame>,
}

/// The state of one connection.
struct Connected<'a> {
    session: &'a mut Session,
    connection: Connection,
    room: Option<(Box<Room>, Instant)>,
    leave_at: Option<Instant>,
    challenges: Challenges,
    /// Until the reply, a request meant for the old room could land in the new one.
    joining: bool,
}

impl Session {
    pub fn new(engine: Engine, new_names: VecDeque<Name>, children: TaskTracker) -> Session {
        Session { engine, children, new_names, current_game: None }
    }

    pub async fn serve(&mut self, connection: Connection) -> ConnectionError {
        connection.send(json!({ "cmd": "bot", "bot": true }));
        let mut connected = Connected {
            session: self,
            connection,
            room: None,
            leave_at: None,
            challenges: Challenges::default(),
            joining: false,
        };
        loop {
            if let Err(error) = connected.step().await {
                return error;
            }
        }
    }
}

impl Connected<'_> {
    async fn step(&mut self) -> Result<(), ConnectionError> {
        let is_busy = |room: &Room| matches!(room.status, Status::Waiting | Status::Playing);
        let free = !self.joining && !self.room.as_ref().is_some_and(|(room, _)| is_busy(room));
        let Session { engine, children, current_game, .. } = &mut *self.session;
        let decision = OptionFuture::from(current_game.as_mut().map(EngineGame::decision));
        let leave_timer =
            OptionFuture::from(self.leave_at.filter(|_| !self.joining).map(sleep_until));
        tokio::select! {
            event = self.connection.next() => self.on_event(event?)?,
            Some(()) = decision => self.respond_to_room(),
            (challenge, trial_result) = self.challenges.next(engine, children), if free => {
                self.answer_challenge(challenge, trial_result);
            }
            Some(()) = leave_timer => {
                self.leave_at = None;
                self.connection.send(json!({ "cmd": "leave" }));
            }
        }
        Ok(())
    }

    fn on_event(&mut self, event: Event) -> Result<(), ConnectionError> {
        match event {
            Event::Challenge(challenge) => self.challenges.add(challenge),
            Event::ChallengeGone { room } => self.challenges.remove(&room),
            Event::Room(room) => {
                self.room = Some((room, Instant::now()));
                self.respond_to_room();
            }
            Event::Left => {
                (self.room, self.leave_at, self.session.current_game) = (None, None, None)
            }
            Event::Notice { code } if code.as_str() == "unpaused" => self.respond_to_room(),
            Event::Ok { id, name } => self.on_ok(id.as_str(), name),
            Event::Error { id: Some(id), code, message } => {
                return self.on_error(id.as_str(), code.as_str(), message);
            }
            _ => {}
        }
        Ok(())
    }

    fn on_ok(&mut self, request: &str, name: Option<SafeText>) {
        match (request, name) {
            ("bot", _) => self.ask_for_name(),
            ("rename", _) => {
                self.session.new_names.clear();
                self.ask_for_name();
            }
            ("whoami", Some(name)) => {
                tracing::info!("connected as {name}");
                // A game that is still on has been shown by now.
                self.session.current_game.take_if(|_| self.room.is_none());
            }
            ("join", _) => (self.joining, self.room, self.leave_at) = (false, None, None),
            _ => {}
        }
    }

    /// Asks for the next new name or, with none left, which name the bot has.
    fn ask_for_name(&self) {
        self.connection.send(match self.session.new_names.front() {
            Some(name) => json!({ "cmd": "rename", "name": name }),
            None => json!({ "cmd": "whoami" }),
        });
    }

    fn on_error(
        &mut self,
        request: &str,
        code: &str,
        message: SafeText,
    ) -> Result<(), ConnectionError> {
        match (request, code) {
            ("bot" | "rename", "paused" | "interrupted") => {
                return Err(ConnectionError::Temporary(message.to_string()));
            }
            ("bot", _) => {
                return Err(ConnectionError::Permanent(format!(
                    "this account cannot be a bot: {message}"
                )));
            }
            ("rename", "name_taken") if self.session.new_names.len() > 1 => {
                self.session.new_names.pop_front();
                self.ask_for_name();
            }
            ("rename", _) => {
                tracing::warn!("cannot take that name: {message}");
                self.session.new_names.clear();
                self.ask_for_name();
            }
            ("join", _) => {
                tracing::info!("cannot sit down: {message}");
                self.joining = false;
                self.respond_to_room();
            }
            (
                _,
                "paused" | "interrupted" | "stale_revision" | "game_over" | "no_game"
                | "not_in_room",
            ) => {}
            ("move" | "choose" | "add_two", _) => {
                if let Some(current_game) = &mut self.session.current_game {
                    current_game.resign(format_args!("the server refuses the move: {message}"));
                }
                self.respond_to_room();
            }
            _ => {}
        }
        Ok(())
    }

    /// Answers the room as it now stands.
    fn respond_to_room(&mut self) {
        let Some((room, since)) = self.room.as_ref().filter(|_| !self.joining) else { return };
        let Session { engine, children, current_game, .. } = &mut *self.session;
        let playing = room.status == Status::Playing && room.you.is_some();
        if let Some(ended) =
            current_game.take_if(|current_game| !playing || current_game.game != room.game)
        {
            ended.end(room);
        }
        // An answer comes first, since a move would cancel the offer.
        for kind in room.offers.iter().map(|offer| offer.kind.as_str()) {
            match kind {
                "rematch" | "takeback" => {
                    self.connection.send(json!({ "cmd": kind, "accept": true }))
                }
                "draw" => self.connection.send(json!({ "cmd": kind, "accept": false })),
                _ => {}
            }
        }
        if playing {
            self.leave_at = None;
            let current_game = current_game
                .get_or_insert_with(|| EngineGame::new(room, engine.clone(), children.clone()));
            if room.is_me(room.claimant.as_ref()) {
                self.connection.send(json!({ "cmd": "claim" }));
            }
            if let Some(request) = current_game.next_request(room, *since) {
                self.connection.send(request);
            }
        } else if room.opponent().is_some() {
            self.leave_at.get_or_insert(*since + REMATCH_TIME);
        } else {
            self.leave_at = Some(*since);
        }
    }

    fn answer_challenge(
        &mut self,
        Challenge { room, from, settings }: Challenge,
        trial_result: Result<(), Fault>,
    ) {
        self.joining = trial_result.is_ok();
        self.connection.send(match trial_result {
            Ok(()) => json!({ "cmd": "join", "room": room }),
            Err(fault) => {
                tracing::info!("declining {from} ({settings}): {fault}");
                let reason = decline::reason(&fault, settings.variant().ok());
                json!({ "cmd": "decline", "room": room, "reason": reason })
            }
        });
    }
}
