//! `api`: one request at a time, each answered before the events that it causes.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};

use super::{
    ReplyBudget, admin,
    one_shot::export,
    request::{self, ApiError, Request},
    wire::{self, merge},
};
use crate::{
    bus::{Handle, Mailbox},
    clock::LobbyClock,
    i18n::{Locale, t},
    lines::{Line, Lines, MAX_LINE_BYTES},
    protocol::{
        ChatContent, Code, Command, Event, PlayerView, Query, QueryResult, Refusal, Reply,
        RequestId, Response, RoomView, SystemMessage,
    },
    rate_limit::{Rate, RateLimiter},
};

const PROTOCOL: u32 = 1;
/// Faster requests are delayed.
const REQUEST_RATE: Rate = Rate { burst: 1000, interval: Duration::from_millis(1) };

/// The client or the lobby has gone.
struct Closed;

struct Stream<'a, W> {
    handle: &'a mut Handle,
    output: W,
    budget: &'a ReplyBudget,
    me: Arc<PlayerView>,
    /// The code by which this connection knows its room.
    room: Option<Code>,
    last_state: Option<Arc<RoomView>>,
}

/// Says whether it ran to the end of its input. `first` is what the user name asks for.
pub async fn run(
    handle: &mut Handle,
    first: Option<Command>,
    input: impl AsyncRead + Unpin,
    mut output: impl AsyncWrite + Unpin,
    budget: &ReplyBudget,
) -> bool {
    let finished = serve(handle, first, input, &mut output, budget).await.is_ok();
    if !finished {
        let last = match handle.disconnect_reason() {
            Some(why) => notice(why.into(), Locale::english().disconnect_reason(why)),
            None => notice("shutdown", t!(Locale::english(), "goodbye-closing")),
        };
        output.write_all(into_line(last).as_bytes()).await.ok();
    }
    finished
}

async fn serve(
    handle: &mut Handle,
    first: Option<Command>,
    input: impl AsyncRead + Unpin,
    output: impl AsyncWrite + Unpin,
    budget: &ReplyBudget,
) -> Result<(), Closed> {
    // `hello` is the first line even if a pause keeps it waiting.
    let me = loop {
        if let Event::Player(me) = handle.next().await.ok_or(Closed)? {
            break me;
        }
    };
    let stream = Stream { handle, output, budget, me, room: None, last_state: None };
    stream.run(first, Lines::new(input)).await
}

fn event(kind: &str, body: Value) -> Value {
    merge([json!({ "type": kind }), body])
}

/// The tree is freed here, and not held while a client is slow to read.
fn into_line(message: Value) -> String {
    format!("{message}\n")
}

/// `body` is the text of an object, before whose fields go the id and the type.
fn reply_line(id: Option<&str>, body: Result<String, ApiError>) -> String {
    let (kind, body) = match body {
        Ok(body) => ("ok", body),
        Err(ApiError { code, message }) => {
            ("error", json!({ "code": code, "message": message }).to_string())
        }
    };
    let id = id.map(|id| format!(r#""id":{id},"#)).unwrap_or_default();
    let comma = if body == "{}" { "" } else { "," };
    format!("{{{id}\"type\":\"{kind}\"{comma}{}\n", &body[1..])
}

fn notice(code: &str, message: String) -> Value {
    event("notice", json!({ "code": code, "message": message }))
}

fn account(me: &PlayerView) -> Value {
    let ignored: Vec<_> = me.ignored.iter().map(|(_, name)| name).collect();
    merge([wire::identity(me), json!({ "resume_code": me.resume_code, "ignored": ignored })])
}

impl<W: AsyncWrite + Unpin> Stream<'_, W> {
    async fn run(
        mut self,
        first: Option<Command>,
        mut lines: Lines<impl AsyncRead + Unpin>,
    ) -> Result<(), Closed> {
        self.write(merge([json!({ "type": "hello", "protocol": PROTOCOL }), account(&self.me)]))
            .await?;
        for challenge in self.me.challenges.clone() {
            self.write(event("challenge", wire::challenge(&challenge))).await?;
        }
        // A request is for the current room, so none is read until that is known.
        let held = Mailbox::default();
        let entered = loop {
            match self.handle.next().await.ok_or(Closed)? {
                entered @ Event::Entered { .. } => break entered,
                other => self.write_event(other).await?,
            }
        };
        held.post(entered);
        if let Some(command) = first {
            if let Err(ApiError { code, message }) =
                self.execute(Request::Command(command), &held).await?
            {
                self.write(notice(code, message)).await?;
            }
        }
        self.write_held(held).await?;
        let (clock, mut limiter) = (LobbyClock::start(), RateLimiter::default());
        loop {
            let resumes = limiter.wait(REQUEST_RATE, clock.now());
            tokio::select! {
                biased;
                incoming = self.handle.next() => self.write_event(incoming.ok_or(Closed)?).await?,
                line = lines.next(), if resumes.is_none() => {
                    limiter.take(REQUEST_RATE, clock.now());
                    let Some(line) = line else { return Ok(()) };
                    self.on_line(line).await?;
                }
                () = clock.wait_until(resumes) => {}
            }
        }
    }

    async fn write(&mut self, message: Value) -> Result<(), Closed> {
        self.write_line(&into_line(message)).await
    }

    async fn write_line(&mut self, line: &str) -> Result<(), Closed> {
        self.output.write_all(line.as_bytes()).await.map_err(|_| Closed)
    }

    async fn on_line(&mut self, line: Line) -> Result<(), Closed> {
        let (id, request) = match line {
            Line::Text(text) => request::parse(&text),
            Line::TooLong => (
                None,
                Err(ApiError {
                    code: "line_too_long",
                    message: format!("A line has at most {MAX_LINE_BYTES} bytes."),
                }),
            ),
        };
        // As text, since a tree of values can take fifty times the line's size.
        let id = id.map(|id| id.to_string());
        let held = Mailbox::default();
        let body = match request {
            Ok(request) => self.execute(request, &held).await?,
            Err(error) => Err(error),
        };
        let line = reply_line(id.as_deref(), body);
        match self.budget.reserve(&line) {
            Ok(_reserved) => self.write_line(&{ line }).await?,
            Err(refusal) => {
                drop(line);
                self.write_line(&reply_line(id.as_deref(), Err(refusal.into()))).await?;
            }
        }
        self.write_held(held).await
    }

    async fn write_held(&mut self, held: Mailbox) -> Result<(), Closed> {
        held.close();
        while let Some(incoming) = held.take().await {
            self.write_event(incoming).await?;
        }
        Ok(())
    }

    async fn execute(
        &mut self,
        request: Request,
        held: &Mailbox,
    ) -> Result<Result<String, ApiError>, Closed> {
        let sent = match &request {
            Request::Ping => return Ok(Ok("{}".into())),
            Request::Whoami => return Ok(Ok(account(&self.me).to_string())),
            Request::Rooms | Request::Players => self.handle.send(Command::List),
            Request::Command(command) => self.handle.send(command.clone()),
            Request::InRoom(command) => {
                command.clone().in_room(self.room).and_then(|command| self.handle.send(command))
            }
            Request::Chat(text) => self.handle.send(Command::Chat(self.room, text.clone())),
            Request::Export(game, _) => self.handle.send(Command::Query(Query::Game(*game))),
        };
        let reply = self.reply(sent, held).await?;
        if matches!(reply, Ok(Response::Listing(_) | Response::Found(_) | Response::Admin(_))) {
            self.budget.wait_turn().await;
        }
        let body = match (reply, request) {
            (Err(refusal), _) => Err(refusal.into()),
            (Ok(Response::Ok), _) => Ok(json!({})),
            (Ok(Response::Room(code)), _) => Ok(json!({ "room": code })),
            (Ok(Response::Admin(admin_reply)), _) => Ok(admin::to_json(&admin_reply)),
            (Ok(Response::LinkCode(code)), _) => Ok(json!({ "code": code })),
            (Ok(Response::Listing(lobby)), Request::Rooms) => return Ok(Ok(wire::rooms(&lobby))),
            (Ok(Response::Listing(lobby)), _) => return Ok(Ok(wire::players(&lobby))),
            (Ok(Response::Found(result)), request) => match (*result, request) {
                (QueryResult::Game(game), Request::Export(_, format)) => export(&game, format)
                    .map(|text| json!({ "text": text }))
                    .map_err(|message| ApiError { code: "cannot_export", message }),
                (result, _) => Ok(wire::query_result(&result)),
            },
        };
        Ok(body.map(|body| body.to_string()))
    }

    /// The lobby sends a command's effects before its reply; here they are held to follow it.
    async fn reply(
        &mut self,
        sent: Result<RequestId, Refusal>,
        held: &Mailbox,
    ) -> Result<Reply, Closed> {
        let sent = match sent {
            Ok(id) => id,
            Err(refusal) => return Ok(Err(refusal)),
        };
        loop {
            match self.handle.next().await.ok_or(Closed)? {
                Event::Reply(id, reply) if id == sent => return Ok(reply),
                // It explains why the reply is slow.
                paused @ Event::Paused(_) => self.write_event(paused).await?,
                other => held.post(other),
            }
        }
    }

    async fn write_event(&mut self, incoming: Event) -> Result<(), Closed> {
        for message in self.messages(incoming) {
            self.write(message).await?;
        }
        Ok(())
    }

    fn messages(&mut self, incoming: Event) -> Vec<Value> {
        let (locale, now) = (Locale::english(), self.handle.clock().now());
        let message = match incoming {
            Event::Player(me) => return self.account_changes(me),
            Event::Entered { room, .. } => {
                self.last_state = None;
                std::mem::replace(&mut self.room, room)
                    .filter(|_| room.is_none())
                    .map(|left| event("left", json!({ "room": left })))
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
            | Event::Reply(..)
            | Event::Analysis(..)
            | Event::Disconnected(_)
            | Event::Forget(..) => None,
        };
        message.into_iter().collect()
    }

    fn account_changes(&mut self, me: Arc<PlayerView>) -> Vec<Value> {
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
            let within = wire::milliseconds_until(ready_check.deadline, self.handle.clock().now());
            messages.push(event(
                "ready_check",
                json!({ "opponent": ready_check.opponent, "within_ms": within }),
            ));
        }
        messages
    }
}
