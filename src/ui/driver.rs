use std::{sync::Arc, time::Duration};

use ratatui::layout::Size;
use tokio::io::{AsyncWrite, AsyncWriteExt};

use super::{
    app::App,
    input::Input,
    painter::{Painter, RESTORE, SET_UP},
};
use crate::{
    protocol::{Allowance, Command, Event, Handle, Rate},
    words::{Words, t},
};

/// Keys typed ahead wait this long for the last command's effect, so that they apply to it.
const REPLY_PATIENCE: Duration = Duration::from_millis(500);
/// Faster input is slowed, not dropped.
const INPUT_RATE: Rate = Rate { burst: 2000, interval: Duration::from_millis(2) };
const GOODBYE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Terminal {
    pub size: Size,
    /// The value of `TERM`.
    pub kind: String,
    pub local: bool,
    /// What follows `ssh` to reach this server.
    pub destination: Arc<str>,
    /// Where the viewer asked to be taken.
    pub first_command: Option<Command>,
}

pub trait InputSource {
    /// `None` when the terminal has gone. Must be safe to cancel.
    fn next(&mut self) -> impl Future<Output = Option<Input>> + Send;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Quit,
    TerminalGone,
    LobbyClosed,
}

/// Runs the screens until one side ends them, and puts the terminal back as it was.
///
/// One frame is in flight at most. While it is, keys and events still change the state, and the
/// next frame shows the latest.
pub async fn run(
    mut handle: Handle,
    terminal: Terminal,
    mut source: impl InputSource,
    mut output: impl AsyncWrite + Unpin,
) {
    let words = Words::english();
    let Some(Event::Player(me)) = handle.next().await else { return };
    let clock = handle.clock().clone();
    let mut app = App::new(me, &terminal, words);
    let mut painter = Painter::default();
    let (mut frame, mut sent, mut unflushed) = (SET_UP.to_vec(), 0, false);
    let mut allowance = Allowance::default();
    let mut reply_due = None;

    let ending = loop {
        let now = clock.now();
        reply_due = reply_due.filter(|&due| due > now && handle.awaits_reply());
        let input_resumes = reply_due.max(allowance.wait(INPUT_RATE, now));
        let may_paint = frame.is_empty() && reply_due.is_none() && app.needs_painting();
        let wake = input_resumes.into_iter().chain(app.next_tick()).min();
        let unsent = &frame[sent..];
        tokio::select! {
            biased;
            written = send(&mut output, unsent), if unflushed || !unsent.is_empty() => {
                let Ok(written) = written else { break Ending::TerminalGone };
                unflushed = written > 0;
                sent += written;
                if sent == frame.len() {
                    (frame, sent) = (Vec::new(), 0);
                }
            }
            event = handle.next() => match event {
                Some(event) => app.hear(event),
                None => break Ending::LobbyClosed,
            },
            input = source.next(), if input_resumes.is_none() && app.is_settled() => {
                let Some(input) = input else { break Ending::TerminalGone };
                allowance.take(INPUT_RATE, clock.now());
                app.input(input, clock.now());
                tokio::task::coop::consume_budget().await;
            }
            () = std::future::ready(()), if may_paint => app.paint(&mut painter, now, &mut frame),
            () = clock.wait_until(wake) => app.tick(clock.now()),
        }
        while let Some(command) = app.take_command() {
            match handle.send(command) {
                Ok(_) => reply_due = Some(clock.now() + REPLY_PATIENCE),
                Err(refusal) => app.refused(&refusal),
            }
        }
        if app.has_quit() {
            break Ending::Quit;
        }
    };
    drop((handle, source));

    let goodbye = match ending {
        Ending::LobbyClosed if !terminal.local => t!(words, "goodbye-closing"),
        _ if app.is_mid_game() => t!(words, "goodbye-mid-game"),
        _ => t!(words, "goodbye", name = app.name().as_str()),
    };
    let last = [&frame[sent..], RESTORE, goodbye.as_bytes(), b"\r\n"].concat();
    let farewell = async {
        output.write_all(&last).await?;
        output.flush().await
    };
    tokio::time::timeout(GOODBYE_PATIENCE, farewell).await.ok();
}

/// Writes some of `bytes`, or flushes if there are none.
async fn send(output: &mut (impl AsyncWrite + Unpin), bytes: &[u8]) -> std::io::Result<usize> {
    if bytes.is_empty() { output.flush().await.map(|()| 0) } else { output.write(bytes).await }
}
