//! One SSH channel, from its opening to its exit status.

use std::{net::IpAddr, sync::Arc, time::Duration};

use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf, server::Msg};
use tokio::{sync::watch, time::Instant};

use super::listener::Door;
use crate::{
    protocol::Visitor,
    ui::{self, Decoder, Input, InputSource, Terminal},
    words::{Words, t},
};

const STDERR: u32 = 1;
const MAX_TERM_CHARS: usize = 64;
const CLOSING_PATIENCE: Duration = Duration::from_secs(2);

pub struct Caller {
    pub door: Arc<Door>,
    pub address: IpAddr,
    pub visitor: Visitor,
    /// How many of this connection's channels are running something.
    pub sessions: watch::Sender<usize>,
}

/// What the client asked for before it said "go".
struct Request {
    terminal: Option<Terminal>,
    command: Option<String>,
}

pub async fn serve(channel: Channel<Msg>, caller: Caller) {
    let (mut reader, writer) = channel.split();
    let Some(request) = read_request(&mut reader).await else { return };
    caller.sessions.send_modify(|running| *running += 1);
    let has_terminal = request.terminal.is_some();
    // The read half is gone after this: one that is held but not read freezes the connection.
    let result = run(request, reader, &writer, &caller).await;
    let complaint = result
        .err()
        .map(|text| (text + "\n").replace('\n', if has_terminal { "\r\n" } else { "\n" }));
    tokio::time::timeout(CLOSING_PATIENCE, close(&writer, complaint)).await.ok();
    caller.sessions.send_modify(|running| *running -= 1);
}

async fn read_request(reader: &mut ChannelReadHalf) -> Option<Request> {
    let mut terminal = None;
    loop {
        match reader.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                let kind = term.chars().take(MAX_TERM_CHARS).collect();
                terminal = Some(Terminal {
                    size: ui::window_size(col_width, row_height),
                    kind,
                    local: false,
                });
            }
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                if let Some(terminal) = &mut terminal {
                    terminal.size = ui::window_size(col_width, row_height);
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
    let advise = |key| t!(words, key, destination = door.destination.as_str());
    let terminal = match request {
        Request { command: Some(_), .. } => return Err(advise("no-commands")),
        Request { terminal: None, .. } => return Err(advise("needs-terminal")),
        Request { terminal: Some(terminal), .. } if terminal.kind == "dumb" => {
            return Err(advise("dumb-terminal"));
        }
        Request { terminal: Some(terminal), .. } => terminal,
    };
    let _place = door.admission.admit(caller.address).ok_or_else(|| t!(words, "server-full"))?;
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
