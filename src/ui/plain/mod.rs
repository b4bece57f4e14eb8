//! The game in lines of text, for screen readers and terminals that cannot move their cursor.
//!
//! Nothing is redrawn. Rooms, prompts and menus are the screens' own, read out.

mod commands;
mod news;
mod reader;
mod reports;
mod terms;

use std::time::Duration;

use tokio::io::{AsyncWrite, AsyncWriteExt};

use self::reader::Reader;
use super::{
    driver::{GOODBYE_PATIENCE, INPUT_RATE, Terminal, admitted},
    widgets::LineEditor,
};
use crate::{
    bus::Handle,
    clock::LobbyClock,
    i18n::{Locale, t},
    protocol::{ChatText, DisconnectReason},
    rate_limit::RateLimiter,
    terminal::{Input, InputSource, Key},
};

/// A reader who takes nothing for this long has gone.
const WRITE_PATIENCE: Duration = Duration::from_secs(120);
const LINE_CHARS: usize = ChatText::MAX_CHARS + 10;

/// Who shows what is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Echo {
    /// The terminal is raw.
    Ours,
    /// The terminal edits lines itself, and sends them whole.
    Theirs,
}

/// The line being typed, and the output that has to get around it.
struct Teletype {
    echo: Echo,
    typed: LineEditor,
    out: String,
}

impl Teletype {
    fn echo(&mut self, text: &str) {
        self.out += if self.echo == Echo::Ours { text } else { "" };
    }

    fn print(&mut self, lines: Vec<String>) {
        if lines.is_empty() {
            return;
        }
        let half_typed = self.typed.text().to_owned();
        self.echo(if half_typed.is_empty() { "" } else { "\r\n" });
        for line in lines.iter().flat_map(|text| text.lines()) {
            self.out += line;
            self.out += if self.echo == Echo::Ours { "\r\n" } else { "\n" };
        }
        self.echo(&half_typed);
    }

    /// Returns the line, once it is entered.
    fn key(&mut self, key: Key, reader: &Reader) -> Option<String> {
        let before = self.typed.text().to_owned();
        match key {
            Key::Enter => {
                self.echo("\r\n");
                return Some(self.typed.take());
            }
            Key::Char(_) | Key::Backspace | Key::Ctrl('u' | 'w') => self.typed.key(key),
            _ => {}
        }
        let after = self.typed.text().to_owned();
        match (after.strip_prefix(&before), before.strip_prefix(&after)) {
            (Some(added), _) => self.echo(added),
            (_, removed) => {
                self.echo(&"\x08 \x08".repeat(reader.width(removed.unwrap_or("")).into()))
            }
        }
        None
    }
}

pub async fn run(
    mut handle: Handle,
    terminal: Terminal,
    echo: Echo,
    mut source: impl InputSource,
    mut output: impl AsyncWrite + Unpin,
) -> Option<DisconnectReason> {
    let locale = Locale::for_code(&terminal.capabilities.language);
    let Some(me) = admitted(&mut handle, &mut source, &mut output, locale).await else {
        return handle.disconnect_reason().cloned();
    };
    let (clock, stopwatch, mut limiter) =
        (handle.clock().clone(), LobbyClock::start(), RateLimiter::default());
    let mut reader = Reader::new(me, terminal);
    let mut teletype = Teletype { echo, typed: LineEditor::new(LINE_CHARS), out: String::new() };
    let mut lobby_closed = false;
    while !reader.quit && !lobby_closed {
        let input_resumes = limiter.wait(INPUT_RATE, stopwatch.now());
        // A line typed ahead waits for the last one's effect, so that it applies to it.
        let listening = input_resumes.is_none() && reader.is_settled() && !handle.awaits_reply();
        tokio::select! {
            biased;
            event = handle.next() => match event {
                Some(event) => reader.hear(event, clock.now()),
                None => lobby_closed = true,
            },
            input = source.next(), if listening => {
                limiter.take(INPUT_RATE, stopwatch.now());
                let keys = match input {
                    None | Some(Input::Key(Key::Ctrl('c' | 'd'))) => break,
                    Some(Input::Key(key)) => vec![key],
                    Some(Input::Paste(text)) if text.trim().contains(['\r', '\n']) => {
                        reader.say(t!(reader.locale(), "paste-ignored"));
                        Vec::new()
                    }
                    Some(Input::Paste(text)) => text.trim().chars().map(Key::Char).collect(),
                    Some(_) => Vec::new(),
                };
                for key in keys {
                    if let Some(line) = teletype.key(key, &reader) {
                        reader.obey(&line, clock.now());
                    }
                }
            }
            () = clock.wait_until(reader.warning) => reader.warn(clock.now()),
            () = stopwatch.wait_until(input_resumes) => {}
        }
        while let Some(request) = reader.requests.pop_front() {
            if let Err(refusal) = request.send(&mut handle) {
                reader.say(reader.locale().refusal(&refusal));
            }
        }
        teletype.print(reader.take_lines());
        write(&mut output, std::mem::take(&mut teletype.out), WRITE_PATIENCE).await?;
    }
    let disconnect_reason = handle.disconnect_reason().cloned();
    drop((handle, source));
    teletype
        .print(Vec::from_iter(disconnect_reason.is_none().then(|| reader.goodbye(lobby_closed))));
    write(&mut output, teletype.out, GOODBYE_PATIENCE).await;
    disconnect_reason
}

async fn write(
    output: &mut (impl AsyncWrite + Unpin),
    text: String,
    patience: Duration,
) -> Option<()> {
    let written = async {
        output.write_all(text.as_bytes()).await?;
        output.flush().await
    };
    tokio::time::timeout(patience, written).await.ok()?.ok()
}
