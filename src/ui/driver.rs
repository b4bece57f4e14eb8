use std::time::Duration;

use futures_util::FutureExt;
use tokio::io::{AsyncWrite, AsyncWriteExt};

use super::{
    app::App,
    session::{GOODBYE_TIMEOUT, INPUT_RATE, Terminal, log_in, write_within},
};
use crate::{
    bus::Handle,
    client::Mode,
    i18n::{Locale, t},
    protocol::DisconnectReason,
    rate_limit::RateLimiter,
    terminal::{Input, InputSource, Modes, Painter},
};

/// Keys typed ahead wait this long for the last command's effect, so that they apply to it.
const REPLY_TIMEOUT: Duration = Duration::from_millis(500);

/// One key can ask for a whole picture again, so large frames count against the rate of input.
const FRAME_BYTES_PER_INPUT: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Quit,
    TerminalGone,
    LobbyClosed,
}

/// Runs the full screen until one side ends it, and puts the terminal back as it was. If the lobby
/// sends the user away, it is for the caller to say why.
///
/// One frame is in flight at most. While it is, keys and events still change the state, and the
/// next frame shows the latest.
pub async fn run(
    handle: Handle,
    terminal: Terminal,
    mut source: impl InputSource,
    mut output: impl AsyncWrite + Unpin,
) -> Option<DisconnectReason> {
    let client = match log_in(handle, &terminal, Mode::FullScreen, &mut source, &mut output).await {
        Ok(client) => client,
        Err(reason) => return reason,
    };
    let clock = client.handle().clock().clone();
    let (mut frame, mut sent, mut unflushed) = (Vec::new(), 0, false);
    let mut modes = Modes::set_up(&terminal.capabilities, &mut frame);
    let mut app = App::new(client, terminal);
    let (mut painter, mut title) = (Painter::default(), None);
    let mut limiter = RateLimiter::default();
    let (stopwatch, mut reply_due, mut postponed) = (app.stopwatch.clone(), None, None);

    let ending = loop {
        let now = stopwatch.now();
        reply_due = reply_due.filter(|&due| due > now && app.client.handle().awaits_reply());
        let input_resumes = reply_due.max(limiter.wait(INPUT_RATE, now));
        let may_paint = frame.is_empty() && reply_due.is_none() && app.needs_painting();

        let wake_at = input_resumes.or(app.deferred_until());
        let (next_tick, last_request) = (app.next_tick(), app.client.last_request());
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
            event = app.client.next_event() => match event {
                Some(event) => app.on_event(event),
                None => break Ending::LobbyClosed,
            },
            input = next_input(&mut postponed, &mut source), if input_resumes.is_none() && !app.client.is_entering() => {
                let Some(input) = input else { break Ending::TerminalGone };
                limiter.take(INPUT_RATE, stopwatch.now());
                postponed = app.on_input(input, clock.now());
                tokio::task::coop::consume_budget().await;
            }
            () = std::future::ready(()), if may_paint => {
                modes.set_mouse(app.client.preferences().mouse, &mut frame);
                modes.set_focus_reports(app.notifies(), &mut frame);
                let (language, message) = app.window_title();
                if title.replace((language, message)) != title {
                    modes.set_title(&t!(Locale::new(language), message), &mut frame);
                }
                app.paint(&mut painter, clock.now(), &mut frame);
                limiter.charge_many((frame.len() / FRAME_BYTES_PER_INPUT) as u32, INPUT_RATE, now);
            }
            () = clock.wait_until(next_tick) => app.tick(clock.now()),
            () = stopwatch.wait_until(wake_at) => {
                if input_resumes.is_none() {
                    postponed = app.run_deferred();
                }
            }
        }
        app.update_analysis();
        if app.client.last_request() != last_request {
            reply_due = Some(stopwatch.now() + REPLY_TIMEOUT);
        }
        if app.has_quit() {
            break Ending::Quit;
        }
    };
    let disconnect_reason = app.client.handle().disconnect_reason().cloned();
    let goodbye = match disconnect_reason {
        None => app.client.goodbye(ending == Ending::LobbyClosed) + "\r\n",
        Some(_) => String::new(),
    };
    app.remove_picture(&mut frame);
    drop((app, source));
    let last = [&frame[sent..], &modes.restore(), goodbye.as_bytes()].concat();
    write_within(GOODBYE_TIMEOUT, &mut output, &last).await;
    disconnect_reason
}

async fn next_input(postponed: &mut Option<Input>, source: &mut impl InputSource) -> Option<Input> {
    match postponed.take() {
        Some(input) => Some(input),
        None => source.next().await,
    }
}

/// Writes some of `bytes`, or flushes if there are none.
async fn send(output: &mut (impl AsyncWrite + Unpin), bytes: &[u8]) -> std::io::Result<usize> {
    if bytes.is_empty() { output.flush().await.map(|()| 0) } else { output.write(bytes).await }
}
