//! `api`: one request at a time, each answered before the events that it causes.

mod learning;

use std::time::Duration;

use base64ct::{Base64, Encoding};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};

use super::{
    admin,
    budget::ReplyBudget,
    error::ApiError,
    events::{EventTranslator, notice},
    export::Export,
    request::{self, Request},
    social, tournaments, wire,
};
use crate::{
    bus::{Handle, Mailbox},
    client::Training,
    clock::LobbyClock,
    i18n::{Locale, t},
    lines::{Line, Lines, MAX_LINE_BYTES},
    protocol::{Command, Event, Refusal, Reply, RequestId, Response},
    rate_limit::{Rate, RateLimiter},
};

/// Faster requests are delayed.
const REQUEST_RATE: Rate = Rate { burst: 1000, interval: Duration::from_millis(1) };

/// The client or the lobby has gone.
struct Closed;

struct Stream<'a, W> {
    handle: &'a mut Handle,
    output: W,
    budget: &'a ReplyBudget,
    events: EventTranslator,
    puzzle: Option<Box<Training>>,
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
    let stream = Stream { handle, output, budget, events: EventTranslator::new(me), puzzle: None };
    stream.run(first, Lines::new(input)).await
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

impl<W: AsyncWrite + Unpin> Stream<'_, W> {
    async fn run(
        mut self,
        first: Option<Command>,
        mut lines: Lines<impl AsyncRead + Unpin>,
    ) -> Result<(), Closed> {
        for message in self.events.hello() {
            self.write(message).await?;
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
        if let Some(command) = first
            && let Err(ApiError { code, message }) =
                self.execute(Request::Command(command), &held).await?
        {
            self.write(notice(code, message)).await?;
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
        if let Request::Learning(request) = request {
            let body = Box::pin(self.learn(*request, held)).await?;
            return Ok(body.map(|body| body.to_string()).map_err(Into::into));
        }
        let sent = match &request {
            Request::Ping | Request::Learning(_) => return Ok(Ok("{}".into())),
            Request::Whoami => return Ok(Ok(self.events.account().to_string())),
            Request::Rooms | Request::Players => self.handle.send(Command::List),
            Request::Command(command) => self.handle.send(command.clone()),
            Request::InRoom(room, command) => command
                .clone()
                .in_room(room.or(self.events.room()))
                .and_then(|command| self.handle.send(command)),
            Request::Chat(room, text) => {
                self.handle.send(Command::Chat(room.or(self.events.room()), text.clone()))
            }
            Request::Board(room) => room
                .or(self.events.room())
                .ok_or(Refusal::NotInRoom)
                .and_then(|it| self.handle.send(Command::Peek(it))),
            &Request::Export(code, round, to) => {
                return Box::pin(self.export(
                    Export::of_code(code, round, to, self.budget),
                    to.is_binary(),
                    held,
                ))
                .await;
            }
        };
        let reply = self.reply(sent, held).await?;
        if matches!(
            reply,
            Ok(Response::Listing(_)
                | Response::Found(_)
                | Response::Admin(_)
                | Response::Tournament(_)
                | Response::Tournaments(_))
        ) {
            self.budget.wait_turn().await;
        }
        let body = match (reply, request) {
            (Err(Refusal::NotInRoom), Request::InRoom(Some(_), _)) => {
                Err(Refusal::NotYourGame.into())
            }
            (Err(refusal), _) => Err(refusal.into()),
            (Ok(Response::Peek(code, room)), _) => {
                Ok(wire::room(&room, code, self.events.me().id, self.handle.clock().now()))
            }
            (Ok(Response::Games(games)), _) => Ok(social::playing(&games)),
            (Ok(Response::Notes(notes)), _) => Ok(social::notes(&notes)),
            (Ok(Response::Holiday(holiday)), _) => Ok(social::holiday(holiday)),
            // No request is answered with a study's parts.
            (
                Ok(
                    Response::Ok
                    | Response::Study(_)
                    | Response::Chapters(_)
                    | Response::StudyParts(..)
                    | Response::Sgf(_),
                ),
                _,
            ) => Ok(json!({})),
            (Ok(Response::Room(code)), _) => Ok(json!({ "room": code })),
            (Ok(Response::Admin(admin_reply)), _) => Ok(admin::to_json(&admin_reply)),
            (Ok(Response::LinkCode(code)), _) => Ok(json!({ "code": code })),
            (Ok(Response::Listing(lobby)), Request::Rooms) => return Ok(Ok(wire::rooms(&lobby))),
            (Ok(Response::Listing(lobby)), _) => return Ok(Ok(wire::players(&lobby))),
            (Ok(Response::Tournament(hall)), _) => return Ok(Ok(tournaments::whole(&hall))),
            (Ok(Response::Tournaments(all)), _) => Ok(tournaments::list(&all)),
            (Ok(Response::Found(result)), _) => Ok(super::queries::to_json(&result)),
        };
        Ok(body.map(|body| body.to_string()))
    }

    async fn export(
        &mut self,
        mut export: Export,
        is_binary: bool,
        held: &Mailbox,
    ) -> Result<Result<String, ApiError>, Closed> {
        let cannot_export = |message| ApiError { code: "cannot_export", message };
        while let Some(command) = export.next_request() {
            let sent = self.handle.send(command);
            let reply = self.reply(sent, held).await?.map_err(ApiError::from);
            if let Err(error) = reply.and_then(|it| export.on_reply(it).map_err(cannot_export)) {
                return Ok(Err(error));
            }
        }
        self.budget.wait_turn().await;
        let body = |file: Vec<u8>| match is_binary {
            true => json!({ "base64": Base64::encode_string(&file) }),
            false => json!({ "text": String::from_utf8_lossy(&file) }),
        };
        Ok(export.finish().await.map(|file| body(file).to_string()).map_err(cannot_export))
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
        for message in self.events.translate(incoming, self.handle.clock().now()) {
            self.write(message).await?;
        }
        Ok(())
    }
}
