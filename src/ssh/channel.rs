//! One SSH channel, from its opening to its exit status.

use std::{net::IpAddr, sync::Arc, time::Duration};

use ratatui::layout::Size;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf, server::Msg};
use tokio::sync::watch;

use super::{admission, keyboard::Keyboard, listener::Door, valve::Valve};
use crate::{
    api::{self, Failure, Invocation, Place},
    protocol::{Code, Command, Errand, Grant, Handle, Query, Visitor},
    ui::{self, Environment, Start, Terminal, plain::Echo},
    words::{Words, t},
};

const PIPE_BYTES: usize = 4096;
const STDERR: u32 = 1;
const CLOSING_PATIENCE: Duration = Duration::from_secs(30);

pub struct Caller {
    pub door: Arc<Door>,
    pub address: IpAddr,
    pub visitor: Visitor,
    /// A secret that was given as the user name, by an app that cannot send a command.
    pub code: Option<Code>,
    /// How many of this connection's channels hold a place.
    pub sessions: watch::Sender<usize>,
    pub valve: Arc<Valve>,
}

struct Session<'a> {
    _place: admission::Place,
    sessions: &'a watch::Sender<usize>,
}

impl Caller {
    fn admit(&self) -> Option<Session<'_>> {
        let place = self.door.admission.admit(self.address)?;
        self.sessions.send_modify(|running| *running += 1);
        Some(Session { _place: place, sessions: &self.sessions })
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.sessions.send_modify(|running| *running -= 1);
    }
}

/// What the client asked for before it said "go".
struct Request {
    /// Its size, if there is one.
    terminal: Option<Size>,
    environment: Environment,
    command: Option<String>,
}

pub async fn serve(channel: Channel<Msg>, caller: Caller) {
    let (mut reader, writer) = channel.split();
    let Some(request) = read_request(&mut reader).await else { return };
    // A terminal in raw mode needs the carriage returns that a pty would add.
    let line_break = if request.terminal.is_some() { "\r\n" } else { "\n" };
    // The read half is gone after this: one that is held but not read freezes the connection.
    let (stream, text, status) = match run(request, reader, &writer, &caller).await {
        Ok(text) => (None, text, 0),
        Err(Failure { message, status }) => (Some(STDERR), message + "\n", status),
    };
    let close = async {
        let text = text.replace('\n', line_break);
        match stream {
            Some(stream) => writer.extended_data_bytes(stream, text).await?,
            None => writer.data_bytes(text).await?,
        }
        writer.exit_status(status).await?;
        writer.eof().await?;
        writer.close().await
    };
    tokio::time::timeout(CLOSING_PATIENCE, close).await.ok();
}

async fn read_request(reader: &mut ChannelReadHalf) -> Option<Request> {
    let (mut terminal, mut environment) = (None, Environment::default());
    loop {
        match reader.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                environment.set("TERM", &term);
                terminal = Some(ui::window_size(col_width, row_height));
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                environment.set(&variable_name, &variable_value)
            }
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                if let Some(size) = &mut terminal {
                    *size = ui::window_size(col_width, row_height);
                }
            }
            ChannelMsg::RequestShell { .. } => {
                return Some(Request { terminal, environment, command: None });
            }
            ChannelMsg::Exec { command, .. } => {
                return Some(Request {
                    terminal,
                    environment,
                    command: Some(String::from_utf8_lossy(&command).into_owned()),
                });
            }
            ChannelMsg::Close => return None,
            _ => {}
        }
    }
}

/// Returns what is still to go to stdout.
async fn run(
    request: Request,
    reader: ChannelReadHalf,
    writer: &ChannelWriteHalf<Msg>,
    caller: &Caller,
) -> Result<String, Failure> {
    let (abilities, door) = (request.environment.abilities(), &caller.door);
    let words = Words::new(abilities.language);
    let invocation =
        request.command.map(|line| api::parse(&line, &door.destination, words)).transpose()?;
    let _session = caller.admit().ok_or_else(|| Failure::failed(t!(words, "server-full")))?;
    let connect = |errand| door.inlet.connect(Visitor { errand, ..caller.visitor.clone() });
    let plain = matches!(invocation, Some(Invocation::Plain)) || abilities.dumb;
    let place = match invocation {
        Some(Invocation::Usage(text)) => return Ok(text),
        Some(Invocation::OneShot(command)) => {
            let handle = connect(command.errand());
            let answer = Box::pin(api::run_one_shot(command, handle, &door.destination, words));
            return tokio::select! {
                answer = answer => answer,
                () = closed(reader) => Ok(String::new()),
            };
        }
        Some(Invocation::Api) => {
            return Box::pin(converse(connect(Errand::Program), reader, writer, caller)).await;
        }
        Some(Invocation::Screen(place)) => Some(place),
        Some(Invocation::Plain) | None => caller.code.map(place_of),
    };

    if request.terminal.is_none() && !plain {
        let command = place.map(|place| format!(" {}", place.command_line())).unwrap_or_default();
        let advice =
            t!(words, "needs-terminal", destination = &*door.destination, command = command);
        return Err(Failure::failed(advice));
    }
    let terminal = Terminal {
        size: request.terminal.unwrap_or_default(),
        abilities,
        local: false,
        destination: door.destination.clone(),
        key: caller.visitor.key,
        start: place.map(start_at),
    };
    let (handle, output) = (connect(Errand::Screen), Box::pin(writer.make_writer()));
    let keyboard = Keyboard::new(reader, request.terminal.is_none());
    if plain {
        let echo = if request.terminal.is_some() { Echo::Ours } else { Echo::Theirs };
        Box::pin(ui::plain::run(handle, terminal, echo, keyboard, output)).await;
    } else {
        ui::run(handle, terminal, keyboard, output).await;
    }
    Ok(String::new())
}

async fn closed(mut reader: ChannelReadHalf) {
    while !matches!(reader.wait().await, None | Some(ChannelMsg::Close)) {}
}

fn place_of(code: Code) -> Place {
    if code.grants(Grant::Resume) { Place::Resume { code } } else { Place::Join { room: code } }
}

fn start_at(place: Place) -> Start {
    match place {
        Place::Join { room } => Start::Command(Command::Enter(room)),
        Place::Watch { room } => Start::Command(Command::Watch(room)),
        Place::Resume { code } => Start::Command(Command::Resume(code)),
        Place::Replay { game } => Start::Query(Query::Game(game)),
    }
}

async fn converse(
    handle: Handle,
    reader: ChannelReadHalf,
    writer: &ChannelWriteHalf<Msg>,
    caller: &Caller,
) -> Result<String, Failure> {
    let (input, pipe) = tokio::io::duplex(PIPE_BYTES);
    let first = match caller.code.map(place_of).map(start_at) {
        Some(Start::Command(command)) => Some(command),
        _ => None,
    };
    let why = tokio::select! {
        finished = api::run_stream(handle, first, input, Box::pin(writer.make_writer())) => (!finished).then_some("stream-closed"),
        () = caller.valve.pump(reader, writer, pipe) => Some("stream-overrun"),
    };
    why.map_or(Ok(String::new()), |key| Err(Failure::failed(t!(Words::english(), key))))
}
