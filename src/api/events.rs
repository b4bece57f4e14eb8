//! Turns the lobby's events into the JSON stream's.

use std::sync::Arc;

use serde_json::{Value, json};

use super::wire::{self, merge};
use crate::{
    i18n::Locale,
    protocol::{
        ChatContent, Code, Event, GameSummary, Moment, PlayerView, RoomView, SystemMessage,
    },
};

const PROTOCOL: u32 = 1;

/// Remembers what the client has been told, so that only changes are sent.
pub struct EventTranslator {
    me: Arc<PlayerView>,
    room: Option<Code>,
    last_state: Option<Arc<RoomView>>,
    /// The other games that await the player, as the client was told of them.
    told: Vec<GameSummary>,
}

fn event(kind: &str, body: Value) -> Value {
    merge([json!({ "type": kind }), body])
}

pub fn notice(code: &str, message: String) -> Value {
    event("notice", json!({ "code": code, "message": message }))
}

fn account(me: &PlayerView) -> Value {
    let ignored: Vec<_> = me.ignored.iter().map(|(_, name)| name).collect();
    merge([wire::identity(me), json!({ "resume_code": me.resume_code, "ignored": ignored })])
}

impl EventTranslator {
    pub fn new(me: Arc<PlayerView>) -> EventTranslator {
        EventTranslator { me, room: None, last_state: None, told: Vec::new() }
    }

    /// The code by which this connection knows its current room.
    pub fn room(&self) -> Option<Code> {
        self.room
    }

    pub fn room_view(&self) -> Option<&RoomView> {
        self.last_state.as_deref()
    }

    pub fn me(&self) -> &PlayerView {
        &self.me
    }

    pub fn account(&self) -> Value {
        account(&self.me)
    }

    /// The stream's first messages: `hello`, and the challenges that are waiting.
    pub fn hello(&self) -> Vec<Value> {
        let hello = merge([
            json!({ "type": "hello", "protocol": PROTOCOL, "unread": self.me.unread }),
            self.account(),
        ]);
        let challenges =
            self.me.challenges.iter().map(|it| event("challenge", wire::challenge(it)));
        [hello].into_iter().chain(challenges).collect()
    }

    pub fn translate(&mut self, incoming: Event, now: Moment) -> Vec<Value> {
        let locale = Locale::english();
        let message = match incoming {
            Event::Player(me) => return self.account_changes(me, now),
            Event::Entered { room, .. } => {
                self.last_state = None;
                let left = std::mem::replace(&mut self.room, room).filter(|_| room.is_none());
                return left
                    .map(|left| event("left", json!({ "room": left })))
                    .into_iter()
                    .chain(self.new_turns())
                    .collect();
            }
            Event::Room(room) if self.last_state.as_ref() == Some(&room) => None,
            Event::Room(room) => {
                let room = self.last_state.insert(room);
                Some(event(
                    "room",
                    wire::room(room, self.room.unwrap_or(room.id.0), self.me.id, now),
                ))
            }
            Event::Missed { room, view } => {
                let state = event("room", wire::room(&view, room, self.me.id, now));
                return vec![state, event("left", json!({ "room": room }))];
            }
            Event::Chat(line) => match &line.content {
                ChatContent::Player { from, text, .. } => {
                    Some(event("chat", json!({ "from": from, "text": text, "room": self.room })))
                }
                ChatContent::System(SystemMessage::Announcement(text)) => {
                    Some(notice("announcement", text.to_string()))
                }
                ChatContent::System(SystemMessage::Greeting(text)) => {
                    Some(notice("motd", text.to_string()))
                }
                ChatContent::System(_) => None,
            },
            Event::Notice(it) => Some(notice((&it).into(), locale.notice(&it))),
            Event::Paused(why) => {
                Some(notice(if why.is_some() { "paused" } else { "unpaused" }, locale.pause(why)))
            }
            Event::Lobby(_)
            | Event::Hall(_)
            | Event::Study(_)
            | Event::Notes(_)
            | Event::Reply(..)
            | Event::Analysis(..)
            | Event::Disconnected(_)
            | Event::Forget(..) => None,
        };
        message.into_iter().collect()
    }

    fn account_changes(&mut self, me: Arc<PlayerView>, now: Moment) -> Vec<Value> {
        let (old, new) = (std::mem::replace(&mut self.me, me), &self.me);
        let mut messages =
            Vec::from_iter((account(&old) != account(new)).then(|| event("account", account(new))));
        let removed = old.challenges.iter().filter(|challenge| !new.challenges.contains(challenge));
        messages.extend(
            removed.map(|challenge| event("challenge_gone", json!({ "room": challenge.room.0 }))),
        );
        let added = new.challenges.iter().filter(|challenge| !old.challenges.contains(challenge));
        messages.extend(added.map(|challenge| event("challenge", wire::challenge(challenge))));
        if let Some(ready_check) = new.ready_check.as_ref().filter(|_| old.ready_check.is_none()) {
            let within = wire::milliseconds_until(ready_check.deadline, now);
            messages.push(event(
                "ready_check",
                json!({ "opponent": ready_check.opponent, "within_ms": within }),
            ));
        }
        messages.extend(
            (new.unread > old.unread).then(|| event("inbox", json!({ "unread": new.unread }))),
        );
        let ended = old.games.iter().filter(|it| {
            Some(it.room) != self.room && new.games.iter().all(|kept| kept.room != it.room)
        });
        messages.extend(ended.map(|it| event("ended", json!({ "room": it.room }))));
        messages.extend(self.new_turns());
        messages
    }

    /// The current room has events of its own. One that is left while it awaits the player is told too.
    fn new_turns(&mut self) -> Vec<Value> {
        let awaiting =
            self.me.games.iter().filter(|it| it.awaits_me() && Some(it.room) != self.room);
        let before = std::mem::replace(&mut self.told, awaiting.cloned().collect());
        let state = |it: &GameSummary| (it.room, it.rev, it.has_a_choice);
        let new = self.told.iter().filter(|it| before.iter().all(|old| state(old) != state(it)));
        new.map(|it| event("turn", json!({ "room": it.room }))).collect()
    }
}
