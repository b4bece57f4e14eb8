//! The bot's manners: which challenges and offers it takes, and when it leaves a room.

use std::{collections::VecDeque, time::Duration};

use futures_util::future::OptionFuture;
use serde_json::json;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::TaskTracker;

use super::{
    brain::Fault,
    challenges::Challenges,
    contest::Contest,
    decline,
    engine::Engine,
    link::{Broken, Link},
    text::Text,
    wire::{Challenge, Event, Room, Status},
};
use crate::protocol::Name;

/// How long the bot stays after a game.
const REMATCH_TIME: Duration = Duration::from_secs(60);

/// What lasts from one link to the next.
pub struct Session {
    engine: Engine,
    children: TaskTracker,
    /// Asked for in turn, until the server grants one.
    new_names: VecDeque<Name>,
    contest: Option<Contest>,
}

/// What the server has said on one link.
struct Visit<'a> {
    session: &'a mut Session,
    link: Link,
    room: Option<(Box<Room>, Instant)>,
    leave_at: Option<Instant>,
    challenges: Challenges,
    /// Until the reply, a request meant for the old room could land in the new one.
    joining: bool,
}

impl Session {
    pub fn new(engine: Engine, new_names: VecDeque<Name>, children: TaskTracker) -> Session {
        Session { engine, children, new_names, contest: None }
    }

    pub async fn serve(&mut self, link: Link) -> Broken {
        link.send(json!({ "cmd": "bot", "bot": true }));
        let mut visit = Visit {
            session: self,
            link,
            room: None,
            leave_at: None,
            challenges: Challenges::default(),
            joining: false,
        };
        loop {
            if let Err(broken) = visit.advance().await {
                return broken;
            }
        }
    }
}

impl Visit<'_> {
    async fn advance(&mut self) -> Result<(), Broken> {
        let engaged = |room: &Room| matches!(room.status, Status::Waiting | Status::Playing);
        let free = !self.joining && !self.room.as_ref().is_some_and(|(room, _)| engaged(room));
        let Session { engine, children, contest, .. } = &mut *self.session;
        let thought = OptionFuture::from(contest.as_mut().map(Contest::thought));
        let lingered = OptionFuture::from(self.leave_at.filter(|_| !self.joining).map(sleep_until));
        tokio::select! {
            event = self.link.next() => self.hear(event?)?,
            Some(()) = thought => self.act(),
            (challenge, verdict) = self.challenges.next(engine, children), if free => {
                self.answer(challenge, verdict);
            }
            Some(()) = lingered => {
                self.leave_at = None;
                self.link.send(json!({ "cmd": "leave" }));
            }
        }
        Ok(())
    }

    fn hear(&mut self, event: Event) -> Result<(), Broken> {
        match event {
            Event::Challenge(challenge) => self.challenges.add(challenge),
            Event::ChallengeGone { room } => self.challenges.remove(&room),
            Event::Room(room) => {
                self.room = Some((room, Instant::now()));
                self.act();
            }
            Event::Left => (self.room, self.leave_at, self.session.contest) = (None, None, None),
            Event::Notice { code } if code.as_str() == "unpaused" => self.act(),
            Event::Ok { id, name } => self.granted(id.as_str(), name),
            Event::Error { id: Some(id), code, message } => {
                return self.refused(id.as_str(), code.as_str(), message);
            }
            _ => {}
        }
        Ok(())
    }

    fn granted(&mut self, request: &str, name: Option<Text>) {
        match (request, name) {
            ("bot", _) => self.ask_for_name(),
            ("rename", _) => {
                self.session.new_names.clear();
                self.ask_for_name();
            }
            ("whoami", Some(name)) => {
                tracing::info!("connected as {name}");
                // A game that is still on has been shown by now.
                self.session.contest.take_if(|_| self.room.is_none());
            }
            ("join", _) => (self.joining, self.room, self.leave_at) = (false, None, None),
            _ => {}
        }
    }

    /// Asks for the next new name or, with none left, which name the bot has.
    fn ask_for_name(&self) {
        self.link.send(match self.session.new_names.front() {
            Some(name) => json!({ "cmd": "rename", "name": name }),
            None => json!({ "cmd": "whoami" }),
        });
    }

    fn refused(&mut self, request: &str, code: &str, message: Text) -> Result<(), Broken> {
        match (request, code) {
            ("bot" | "rename", "paused" | "interrupted") => {
                return Err(Broken::ForNow(message.to_string()));
            }
            ("bot", _) => {
                return Err(Broken::ForGood(format!("this account cannot be a bot: {message}")));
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
                self.act();
            }
            (
                _,
                "paused" | "interrupted" | "stale_revision" | "game_over" | "no_game"
                | "not_in_room",
            ) => {}
            ("move" | "choose" | "add_two", _) => {
                if let Some(contest) = &mut self.session.contest {
                    contest.resign(format_args!("the server refuses the move: {message}"));
                }
                self.act();
            }
            _ => {}
        }
        Ok(())
    }

    /// Answers the room as it now stands.
    fn act(&mut self) {
        let Some((room, since)) = self.room.as_ref().filter(|_| !self.joining) else { return };
        let Session { engine, children, contest, .. } = &mut *self.session;
        let playing = room.status == Status::Playing && room.you.is_some();
        if let Some(ended) = contest.take_if(|contest| !playing || contest.game != room.game) {
            ended.end(room);
        }
        // An answer comes first, since a move would make the offer lapse.
        for kind in room.offers.iter().map(|offer| offer.kind.as_str()) {
            match kind {
                "rematch" | "takeback" => self.link.send(json!({ "cmd": kind, "accept": true })),
                "draw" => self.link.send(json!({ "cmd": kind, "accept": false })),
                _ => {}
            }
        }
        if playing {
            self.leave_at = None;
            let contest =
                contest.get_or_insert_with(|| Contest::new(room, engine.clone(), children.clone()));
            if room.is_me(room.claimant.as_ref()) {
                self.link.send(json!({ "cmd": "claim" }));
            }
            if let Some(request) = contest.follow(room, *since) {
                self.link.send(request);
            }
        } else if room.opponent().is_some() {
            self.leave_at.get_or_insert(*since + REMATCH_TIME);
        } else {
            self.leave_at = Some(*since);
        }
    }

    fn answer(&mut self, Challenge { room, from, terms }: Challenge, verdict: Result<(), Fault>) {
        self.joining = verdict.is_ok();
        self.link.send(match verdict {
            Ok(()) => json!({ "cmd": "join", "room": room }),
            Err(fault) => {
                tracing::info!("declining {from} ({terms}): {fault}");
                let reason = decline::reason(&fault, terms.variant().ok());
                json!({ "cmd": "decline", "room": room, "reason": reason })
            }
        });
    }
}
