//! The game in lines of text, for screen readers and terminals that cannot move their cursor.
//!
//! Nothing is redrawn. Rooms, prompts and menus are the screens' own, read out.

mod commands;
mod events;
mod line_mode;
mod reports;
mod terms;

use std::time::Duration;

use tokio::io::{AsyncWrite, AsyncWriteExt};

use self::line_mode::LineMode;
use super::{
    driver::{GOODBYE_TIMEOUT, INPUT_RATE, Terminal, admitted},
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

/// A mode who takes nothing for this long has gone.
const WRITE_TIMEOUT: Duration = Duration::from_secs(120);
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
struct LineTerminal {
    echo: Echo,
    typed: LineEditor,
    out: String,
}

impl LineTerminal {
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
    fn key(&mut self, key: Key, mode: &LineMode) -> Option<String> {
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
                self.echo(&"\x08 \x08".repeat(mode.width(removed.unwrap_or("")).into()))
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
    let mut mode = LineMode::new(me, terminal);
    let mut lines = LineTerminal { echo, typed: LineEditor::new(LINE_CHARS), out: String::new() };
    let mut lobby_closed = false;
    while !mode.quit && !lobby_closed {
        let input_resumes = limiter.wait(INPUT_RATE, stopwatch.now());
        // A line typed ahead waits for the last one's effect, so that it applies to it.
        let listening = input_resumes.is_none() && mode.is_settled() && !handle.awaits_reply();
        tokio::select! {
            biased;
            event = handle.next() => match event {
                Some(event) => mode.on_event(event, clock.now()),
                None => lobby_closed = true,
            },
            input = source.next(), if listening => {
                limiter.take(INPUT_RATE, stopwatch.now());
                let keys = match input {
                    None | Some(Input::Key(Key::Ctrl('c' | 'd'))) => break,
                    Some(Input::Key(key)) => vec![key],
                    Some(Input::Paste(text)) if text.trim().contains(['\r', '\n']) => {
                        mode.say(t!(mode.locale(), "paste-ignored"));
                        Vec::new()
                    }
                    Some(Input::Paste(text)) => text.trim().chars().map(Key::Char).collect(),
                    Some(_) => Vec::new(),
                };
                for key in keys {
                    if let Some(line) = lines.key(key, &mode) {
                        mode.run_line(&line, clock.now());
                    }
                }
            }
            () = clock.wait_until(mode.warning) => mode.warn(clock.now()),
            () = stopwatch.wait_until(input_resumes) => {}
        }
        while let Some(request) = mode.requests.pop_front() {
            if let Err(refusal) = request.send(&mut handle) {
                mode.say(mode.locale().refusal(&refusal));
            }
        }
        lines.print(mode.take_lines());
        write(&mut output, std::mem::take(&mut lines.out), WRITE_TIMEOUT).await?;
    }
    let disconnect_reason = handle.disconnect_reason().cloned();
    drop((handle, source));
    lines.print(Vec::from_iter(disconnect_reason.is_none().then(|| mode.goodbye(lobby_closed))));
    write(&mut output, lines.out, GOODBYE_TIMEOUT).await;
    disconnect_reason
}

async fn write(
    output: &mut (impl AsyncWrite + Unpin),
    text: String,
    timeout: Duration,
) -> Option<()> {
    let written = async {
        output.write_all(text.as_bytes()).await?;
        output.flush().await
    };
    tokio::time::timeout(timeout, written).await.ok()?.ok()
}
