use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use gomoku_rules::record::Record;
use ratatui::layout::Size;
use tokio::io::{AsyncWrite, AsyncWriteExt};

use super::app::App;
use crate::{
    bus::Handle,
    clock::LobbyClock,
    i18n::{Locale, t},
    protocol::{Command, DisconnectReason, Event, KeyId, PlayerView, Query},
    rate_limit::{Rate, RateLimiter},
    terminal::{Capabilities, Input, InputSource, Key, Modes, Painter},
};

/// Keys typed ahead wait this long for the last command's effect, so that they apply to it.
const REPLY_TIMEOUT: Duration = Duration::from_millis(500);
/// Faster input is slowed, not dropped.
pub(super) const INPUT_RATE: Rate = Rate { burst: 2000, interval: Duration::from_millis(2) };
pub(super) const GOODBYE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Terminal {
    pub size: Size,
    pub capabilities: Capabilities,
    pub local: bool,
    /// What follows `ssh` to reach this server.
    pub destination: Arc<str>,
    pub key: Option<KeyId>,
    pub start: Option<Start>,
}

/// Where the viewer asked to be taken.
pub enum Start {
    Command(Command),
    Query(Query),
    Replay(Box<Record>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Quit,
    TerminalGone,
    LobbyClosed,
}

/// Runs the screens until one side ends them, and puts the terminal back as it was. If the lobby sends the
/// viewer away, it is for the caller to say why.
///
/// One frame is in flight at most. While it is, keys and events still change the state, and the
/// next frame shows the latest.
pub async fn run(
    mut handle: Handle,
    terminal: Terminal,
    mut source: impl InputSource,
    mut output: impl AsyncWrite + Unpin,
) -> Option<DisconnectReason> {
    let locale = Locale::for_code(&terminal.capabilities.language);
    let Some(me) = admitted(&mut handle, &mut source, &mut output, locale).await else {
        return handle.disconnect_reason().cloned();
    };
    // The lobby's clock can stop; the pace of input must not.
    let (clock, stopwatch) = (handle.clock().clone(), LobbyClock::start());
    let (mut frame, mut sent, mut unflushed) = (Vec::new(), 0, false);
    // The local terminal's library keeps the answer to itself.
    let mut modes = Modes::set_up(&terminal.capabilities, !terminal.local, &mut frame);
    let mut app = App::new(me, terminal);
    let mut painter = Painter::default();
    let mut limiter = RateLimiter::default();
    let mut reply_due = None;

    let ending = loop {
        let now = stopwatch.now();
        reply_due = reply_due.filter(|&due| due > now && handle.awaits_reply());
        let input_resumes = reply_due.max(limiter.wait(INPUT_RATE, now));
        let may_paint = frame.is_empty() && reply_due.is_none() && app.needs_painting();

        let unsent = &frame[sent..];
        tokio::select! {
            biased;
            written = send(&mut output, unsent), if unflushed || !unsent.is_empty() => {
                let Ok(written) = written else { break Ending::TerminalGone };
                unflushed = written > 0;
                sent += written;
                if sent == frame.len() {
                    (frame, sent) = (Vec::new(), 0);
                    // Over SSH there is nothing to wait for, which saves a turn of this loop.
                    unflushed = unflushed && output.flush().now_or_never().is_none();
                }
            }
            event = handle.next() => match event {
                Some(event) => app.on_event(event),
                None => break Ending::LobbyClosed,
            },
            input = source.next(), if input_resumes.is_none() && app.is_settled() => {
                let Some(input) = input else { break Ending::TerminalGone };
                limiter.take(INPUT_RATE, stopwatch.now());
                if let Input::CursorAt(column) = input && let Some(wide) = modes.on_cursor_report(column) {
                    app.measured(wide);
                }
                app.input(input, clock.now());
                tokio::task::coop::consume_budget().await;
            }
            () = std::future::ready(()), if may_paint => {
                modes.set_mouse(app.wants_mouse(), &mut frame);
                modes.set_title(app.window_title(), &mut frame);
                app.paint(&mut painter, clock.now(), &mut frame);
            }
            () = clock.wait_until(app.next_tick()) => app.tick(clock.now()),
            () = stopwatch.wait_until(input_resumes) => {}
        }
        if app.send_requests(&mut handle) {
            reply_due = Some(stopwatch.now() + REPLY_TIMEOUT);
        }
        if app.has_quit() {
            break Ending::Quit;
        }
    };
    let disconnect_reason = handle.disconnect_reason().cloned();
    drop((handle, source));

    let goodbye = if disconnect_reason.is_some() {
        String::new()
    } else {
        app.goodbye(ending == Ending::LobbyClosed) + "\r\n"
    };
    let last = [&frame[sent..], &modes.restore(), goodbye.as_bytes()].concat();
    let farewell = async {
        output.write_all(&last).await?;
        output.flush().await
    };
    tokio::time::timeout(GOODBYE_TIMEOUT, farewell).await.ok();
    disconnect_reason
}

/// Waits to learn who the viewer is, which takes a while only if the lobby is paused.
pub(super) async fn admitted(
    handle: &mut Handle,
    source: &mut impl InputSource,
    output: &mut (impl AsyncWrite + Unpin),
    locale: Locale,
) -> Option<Arc<PlayerView>> {
    let mut paused = false;
    loop {
        tokio::select! {
            event = handle.next() => match event? {
                Event::Player(me) => return Some(me),
                Event::Paused(Some(why)) if !std::mem::replace(&mut paused, true) => {
                    let notice = t!(locale, "paused-at-login", why = <&str>::from(why)) + "\r\n";
                    tokio::time::timeout(GOODBYE_TIMEOUT, output.write_all(notice.as_bytes())).await.ok()?.ok()?;
                }
                _ => {}
            },
            input = source.next(), if paused => {
                if matches!(input, None | Some(Input::Key(Key::Ctrl('c')))) {
                    return None;
                }
            }
        }
    }
}

/// Writes some of `bytes`, or flushes if there are none.
async fn send(output: &mut (impl AsyncWrite + Unpin), bytes: &[u8]) -> std::io::Result<usize> {
    if bytes.is_empty() { output.flush().await.map(|()| 0) } else { output.write(bytes).await }
}
