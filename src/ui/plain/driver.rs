use std::time::Duration;

use tokio::io::AsyncWrite;

use super::{
    echo::{Echo, LineTerminal},
    line_mode::LineMode,
};
use crate::{
    bus::Handle,
    client::Mode,
    clock::LobbyClock,
    i18n::t,
    protocol::{DisconnectReason, Symbols},
    rate_limit::RateLimiter,
    terminal::{Glyphs, Input, InputSource, Key},
    ui::session::{GOODBYE_TIMEOUT, INPUT_RATE, Terminal, log_in, write_within},
};

/// A client that reads nothing for this long has gone.
const WRITE_TIMEOUT: Duration = Duration::from_secs(120);

/// Runs line mode until one side ends it. If the lobby sends the user away, it is for the caller
/// to say why.
pub async fn run(
    handle: Handle,
    terminal: Terminal,
    echo: Echo,
    mut source: impl InputSource,
    mut output: impl AsyncWrite + Unpin,
) -> Option<DisconnectReason> {
    let client = match log_in(handle, &terminal, Mode::Lines, &mut source, &mut output).await {
        Ok(client) => client,
        Err(reason) => return reason,
    };
    let (clock, stopwatch) = (client.handle().clock().clone(), LobbyClock::start());
    let (mut mode, mut lines) = (LineMode::new(client, terminal.start), LineTerminal::new(echo));
    let (mut limiter, mut lobby_closed) = (RateLimiter::default(), false);
    while !mode.quit && !lobby_closed {
        let input_resumes = limiter.wait(INPUT_RATE, stopwatch.now());
        // A line typed ahead waits for the last one's effect, so that it applies to it.
        let busy = mode.client.is_entering()
            || mode.client.handle().awaits_reply()
            || mode.awaits_verdict();
        let page_deadline = mode.page_deadline();
        tokio::select! {
            biased;
            event = mode.client.next_event() => match event {
                Some(event) => mode.on_event(event, clock.now()),
                None => lobby_closed = true,
            },
            input = source.next(), if input_resumes.is_none() && !busy => {
                limiter.take(INPUT_RATE, stopwatch.now());
                let keys = match input {
                    None | Some(Input::Key(Key::Ctrl('c' | 'd'))) => break,
                    Some(Input::Key(key)) => vec![key],
                    Some(Input::Paste(text)) if text.trim().contains(['\r', '\n']) => {
                        mode.say(t!(mode.client.locale(), "paste-ignored"));
                        Vec::new()
                    }
                    Some(Input::Paste(text)) => text.trim().chars().map(Key::Char).collect(),
                    Some(_) => Vec::new(),
                };
                let wide = mode.client.preferences().symbols == Some(Symbols::Wide);
                for key in keys {
                    if let Some(line) = lines.key(key, Glyphs { wide, ..Glyphs::default() }) {
                        mode.run_line(&line);
                    }
                }
            }
            () = clock.wait_until(mode.warning) => mode.warn_of_time(clock.now()),
            () = clock.wait_until(page_deadline) => mode.show_page(),
            () = stopwatch.wait_until(input_resumes) => {}
        }
        lines.print(mode.take_lines());
        write_within(WRITE_TIMEOUT, &mut output, std::mem::take(&mut lines.out).as_bytes()).await?;
    }
    let disconnect_reason = mode.client.handle().disconnect_reason().cloned();
    lines.print(Vec::from_iter(
        disconnect_reason.is_none().then(|| mode.client.goodbye(lobby_closed)),
    ));
    drop((mode, source));
    write_within(GOODBYE_TIMEOUT, &mut output, lines.out.as_bytes()).await;
    disconnect_reason
}
