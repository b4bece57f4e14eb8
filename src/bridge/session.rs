//! The bot's behaviour: which challenges and offers it takes, and when it leaves a room.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use futures_util::{StreamExt, future::OptionFuture, stream::FuturesUnordered};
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
    /// How many it plays at once.
    capacity: u8,
    /// Entered on each connection, which also returns after a missed game.
    tournaments: Vec<String>,
    /// By room.
    games: BTreeMap<String, EngineGame>,
}

/// A room in which the bot sits.
struct Table {
    room: Box<Room>,
    /// When it was as shown.
    since: Instant,
    leave_at: Option<Instant>,
}

/// The state of one connection.
struct Connected<'a> {
    session: &'a mut Session,
    connection: Connection,
    tables: BTreeMap<String, Table>,
    challenges: Challenges,
    joining: bool,
}

impl Session {
    pub fn new(
        engine: Engine,
        capacity: u8,
        tournaments: Vec<String>,
        new_names: VecDeque<Name>,
        children: TaskTracker,
    ) -> Session {
        Session { engine, children, new_names, capacity, tournaments, games: BTreeMap::new() }
    }

    pub async fn serve(&mut self, connection: Connection) -> ConnectionError {
        connection.send(json!({ "cmd": "bot", "bot": true, "games": self.capacity }));
        let mut connected = Connected {
            session: self,
            connection,
            tables: BTreeMap::new(),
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
        let busy = self
            .tables
            .values()
            .filter(|it| matches!(it.room.status, Status::Waiting | Status::Playing));
        let free = !self.joining && busy.count() < self.session.capacity.into();
        let Session { engine, children, games, .. } = &mut *self.session;
        let decided = async {
            let decide = |(room, game): (_, _)| async move {
                EngineGame::decision(game).await;
                String::clone(room)
            };
            games.iter_mut().map(decide).collect::<FuturesUnordered<_>>().next().await
        };
        let next_to_leave = self.tables.values().filter_map(|it| it.leave_at).min();
        let leave_timer = OptionFuture::from(next_to_leave.map(sleep_until));
        tokio::select! {
            event = self.connection.next() => self.on_event(event?)?,
            Some(room) = decided => self.respond_to_room(&room),
            (challenge, trial_result) = self.challenges.next(engine, children), if free => {
                self.answer_challenge(challenge, trial_result);
            }
            Some(()) = leave_timer => {
                for (_, table) in self.tables.extract_if(.., |_, it| it.leave_at == next_to_leave) {
                    self.connection.send_for(&table.room.room, json!({ "cmd": "leave" }));
                }
            }
        }
        Ok(())
    }

    fn on_event(&mut self, event: Event) -> Result<(), ConnectionError> {
        match event {
            Event::Challenge(challenge) => self.challenges.add(challenge),
            Event::ChallengeGone { room } => self.challenges.remove(&room),
            Event::Room(room) | Event::Ok { board: Some(room), .. } => {
                let code = room.room.to_string();
                let leave_at = self.tables.get(&code).and_then(|it| it.leave_at);
                self.tables.insert(code.clone(), Table { room, since: Instant::now(), leave_at });
                self.respond_to_room(&code);
            }
            Event::Turn { room } | Event::Ended { room } => {
                self.connection.send_for(&room, json!({ "cmd": "board" }))
            }
            Event::Left { room } => self.forget(room.as_str()),
            Event::Notice { code } if code.as_str() == "unpaused" => self
                .tables
                .keys()
                .cloned()
                .collect::<Vec<_>>()
                .iter()
                .for_each(|room| self.respond_to_room(room)),
            Event::Ok { id, name, .. } => self.on_ok(id.as_str(), name),
            Event::Error { id: Some(id), code, message } => {
                let (request, room) = id.as_str().split_once(' ').unwrap_or((id.as_str(), ""));
                return self.on_error(request, room, code.as_str(), message);
            }
            _ => {}
        }
        Ok(())
    }

    fn forget(&mut self, room: &str) {
        self.tables.remove(room);
        self.session.games.remove(room);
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
                for tournament in &self.session.tournaments {
                    self.connection
                        .send(json!({ "cmd": "join_tournament", "tournament": tournament }));
                }
                // A game that awaits the bot has been shown by now.
                self.session.games.retain(|room, _| self.tables.contains_key(room));
            }
            ("join_tournament", _) => tracing::info!("entered a tournament"),
            ("join", _) => {
                self.joining = false;
                // The server has given up those seats.
                self.tables.retain(|_, it| it.leave_at.is_none());
            }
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
        room: &str,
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
            }
            ("join_tournament", _) => tracing::warn!("cannot enter a tournament: {message}"),
            ("board", "no_such_room") => self.forget(room),
            (
                _,
                "paused" | "interrupted" | "stale_revision" | "game_over" | "no_game"
                | "not_your_game",
            ) => {}
            ("move" | "choose" | "add_two" | "name_count" | "offer_moves", _) => {
                if let Some(game) = self.session.games.get_mut(room) {
                    game.resign(format_args!("the server refuses the move: {message}"));
                }
                self.respond_to_room(room);
            }
            _ => {}
        }
        Ok(())
    }

    /// Answers the room as it now stands.
    fn respond_to_room(&mut self, code: &str) {
        let Some(Table { room, since, leave_at }) = self.tables.get_mut(code) else { return };
        let Session { engine, children, games, .. } = &mut *self.session;
        let send = |request| self.connection.send_for(&room.room, request);
        let playing = room.status == Status::Playing && room.you.is_some();
        if games.get(code).is_some_and(|game| !playing || game.game != room.game) {
            games.remove(code).into_iter().for_each(|ended| ended.end(room));
        }
        // An answer comes first, since a move would cancel the offer.
        for kind in room.offers.iter().map(|offer| offer.kind.as_str()) {
            match kind {
                "rematch" | "takeback" => send(json!({ "cmd": kind, "accept": true })),
                "draw" => send(json!({ "cmd": kind, "accept": false })),
                _ => {}
            }
        }
        if playing {
            *leave_at = None;
            let game = games
                .entry(code.into())
                .or_insert_with(|| EngineGame::new(room, engine.clone(), children.clone()));
            if room.is_me(room.claimant.as_ref()) {
                send(json!({ "cmd": "claim" }));
            }
            game.disclosure().into_iter().chain(game.next_request(room, *since)).for_each(send);
        } else if room.opponent().is_some() {
            leave_at.get_or_insert(*since + REMATCH_TIME);
        } else {
            *leave_at = Some(*since);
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
