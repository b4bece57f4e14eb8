//! One SSH channel, from its opening to its exit status.

use std::{net::IpAddr, sync::Arc, time::Duration};

use ratatui::layout::Size;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf, server::Msg};
use tokio::{sync::watch, time::Instant};

use super::{admission::Place, listener::Door};
use crate::{
    protocol::{Code, Command, Grant, Query, Refusal, Visitor},
    ui::{self, Decoder, Input, InputSource, Start, Terminal},
    words::{Words, t},
};

const STDERR: u32 = 1;
const MAX_TERM_CHARS: usize = 64;
const CLOSING_PATIENCE: Duration = Duration::from_secs(2);

pub struct Caller {
    pub door: Arc<Door>,
    pub address: IpAddr,
    pub visitor: Visitor,
    /// A secret that was given as the user name, by an app that cannot send a command.
    pub code: Option<Code>,
    /// How many of this connection's channels hold a place.
    pub sessions: watch::Sender<usize>,
}

struct Session<'a> {
    _place: Place,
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
    /// The kind of terminal, and its size.
    terminal: Option<(String, Size)>,
    command: Option<String>,
}

pub async fn serve(channel: Channel<Msg>, caller: Caller) {
    let (mut reader, writer) = channel.split();
    let Some(request) = read_request(&mut reader).await else { return };

    let has_terminal = request.terminal.is_some();
    // The read half is gone after this: one that is held but not read freezes the connection.
    let result = run(request, reader, &writer, &caller).await;
    let complaint = result
        .err()
        .map(|text| (text + "\n").replace('\n', if has_terminal { "\r\n" } else { "\n" }));
    tokio::time::timeout(CLOSING_PATIENCE, close(&writer, complaint)).await.ok();
}

async fn read_request(reader: &mut ChannelReadHalf) -> Option<Request> {
    let mut terminal = None;
    loop {
        match reader.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                let kind = term.chars().take(MAX_TERM_CHARS).collect();
                terminal = Some((kind, ui::window_size(col_width, row_height)));
            }
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                if let Some((_, size)) = &mut terminal {
                    *size = ui::window_size(col_width, row_height);
                }
            }
            ChannelMsg::RequestShell { .. } => return Some(Request { terminal, command: None }),
            ChannelMsg::Exec { command, .. } => {
                return Some(Request {
                    terminal,
                    command: Some(String::from_utf8_lossy(&command).into_owned()),
                });
            }
            ChannelMsg::Close => return None,
            _ => {}
        }
    }
}

async fn run(
    request: Request,
    reader: ChannelReadHalf,
    writer: &ChannelWriteHalf<Msg>,
    caller: &Caller,
) -> Result<(), String> {
    let (words, door) = (Words::english(), &caller.door);
    let advise = |key| t!(words, key, destination = &*door.destination);
    let start = match request
        .command
        .as_deref()
        .map(|line| line.split_whitespace().collect::<Vec<_>>())
        .as_deref()
    {
        None => caller.code.map(|code| match code.grants(Grant::Resume) {
            true => Start::Command(Command::Resume(code)),
            false => Start::Command(Command::Enter(code)),
        }),
        Some(&[verb @ ("join" | "watch" | "resume" | "replay"), code]) => {
            let code = Code::parse(code).ok_or_else(|| words.refusal(&Refusal::BadCode))?;
            Some(match verb {
                "join" => Start::Command(Command::Enter(code)),
                "watch" => Start::Command(Command::Watch(code)),
                "resume" => Start::Command(Command::Resume(code)),
                _ => Start::Query(Query::Game(code)),
            })
        }
        Some(_) => return Err(advise("no-commands")),
    };
    let terminal = match request.terminal {
        None => return Err(advise("needs-terminal")),
        Some((kind, _)) if kind == "dumb" => return Err(advise("dumb-terminal")),
        Some((kind, size)) => Terminal {
            size,
            kind,
            local: false,
            destination: door.destination.clone(),
            key: caller.visitor.key,
            start,
        },
    };
    let _session = caller.admit().ok_or_else(|| t!(words, "server-full"))?;
    let keyboard = Keyboard { reader, decoder: Decoder::default(), last_data: Instant::now() };
    ui::run(
        door.inlet.connect(caller.visitor.clone()),
        terminal,
        keyboard,
        Box::pin(writer.make_writer()),
    )
    .await;
    Ok(())
}

async fn close(
    writer: &ChannelWriteHalf<Msg>,
    complaint: Option<String>,
) -> Result<(), russh::Error> {
    let status = u32::from(complaint.is_some());
    if let Some(complaint) = complaint {
        writer.extended_data_bytes(STDERR, complaint).await?;
    }
    writer.exit_status(status).await?;
    writer.eof().await?;
    writer.close().await
}

struct Keyboard {
    reader: ChannelReadHalf,
    decoder: Decoder,
    last_data: Instant,
}

impl InputSource for Keyboard {
    async fn next(&mut self) -> Option<Input> {
        loop {
            if let Some(input) = self.decoder.pop() {
                return Some(input);
            }
            let message = match self.decoder.patience() {
                Some(patience) => {
                    tokio::time::timeout_at(self.last_data + patience, self.reader.wait())
                        .await
                        .ok()
                }
                None => Some(self.reader.wait().await),
            };
            match message {
                None => {
                    if let Some(input) = self.decoder.give_up() {
                        return Some(input);
                    }
                }
                Some(Some(ChannelMsg::Data { data })) => {
                    self.last_data = Instant::now();
                    self.decoder.feed(&data);
                }
                Some(Some(ChannelMsg::WindowChange { col_width, row_height, .. })) => {
                    return Some(Input::Resize(ui::window_size(col_width, row_height)));
                }
                Some(None | Some(ChannelMsg::Close)) => return None,
                Some(Some(_)) => {}
            }
        }
    }
}
