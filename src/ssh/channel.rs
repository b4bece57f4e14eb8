//! One SSH channel, from its opening to its exit status.

use std::{
    panic::AssertUnwindSafe,
    time::{Duration, Instant},
};

use futures_util::FutureExt;
use russh::{Channel, ChannelReadHalf, ChannelWriteHalf, server::Msg};
use tokio::io::AsyncWriteExt;

use super::{
    context::ChannelContext,
    input::ChannelInput,
    output::Output,
    session_request::{SessionRequest, read_request},
};
use crate::{
    api::{self, Failure, InputFile, Invocation, Printed, ReplyBudget, StartScreen},
    bus::Handle,
    i18n::{Locale, t},
    metrics::METRICS,
    protocol::{Code, Command, ConnectionKind, DisconnectReason, Query, SecretKind, Visitor},
    terminal::{Keyboard, restore_terminal},
    ui::{self, Start, Terminal, plain::Echo},
};

const STDERR: u32 = 1;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(30);

pub async fn serve(channel: Channel<Msg>, context: ChannelContext) {
    let (mut reader, writer) = channel.split();
    let request = read_request(&mut reader).await;
    let has_terminal = matches!(request, Some(Ok(SessionRequest { terminal: Some(_), .. })));
    let started = Instant::now();
    // The read half is gone after this: one that is held but not read freezes the connection.
    let result = match request {
        None => return,
        Some(Ok(request)) => {
            catch_panic(run(request, reader, &writer, &context), has_terminal).await
        }
        Some(Err(failure)) => {
            drop(reader);
            Err(failure)
        }
    };
    let (stream, text, status) = match result {
        Ok(text) => (None, text, 0),
        Err(Failure { message, status }) => (Some(STDERR), message + "\n", status),
    };
    let key = context.visitor.key.map(tracing::field::display);
    tracing::info!(address = %context.address, key, seconds = started.elapsed().as_secs(), status, "session ended");
    let close = async {
        let text = text.replace('\n', line_break(has_terminal));
        match stream {
            Some(stream) => writer.extended_data_bytes(stream, text).await?,
            None => writer.data_bytes(text).await?,
        }
        writer.exit_status(status).await?;
        writer.eof().await?;
        writer.close().await
    };
    context.closed.run_until_cancelled(tokio::time::timeout(CLOSE_TIMEOUT, close)).await;
}

/// A terminal in raw mode needs the carriage returns that a pty would add.
fn line_break(has_terminal: bool) -> &'static str {
    if has_terminal { "\r\n" } else { "\n" }
}

/// A panic ends this channel alone, and leaves its terminal usable.
// An `async fn` would hold the session twice, as its argument and as what it awaits.
fn catch_panic(
    session: impl Future<Output = Result<String, Failure>>,
    has_terminal: bool,
) -> impl Future<Output = Result<String, Failure>> {
    AssertUnwindSafe(session).catch_unwind().map(move |result| {
        result.unwrap_or_else(|_| {
            METRICS.panics.inc();
            let restore = if has_terminal { restore_terminal() } else { String::new() };
            Err(Failure::failed(restore + &t!(Locale::english(), "server-fault")))
        })
    })
}

/// Returns what is still to go to stdout.
async fn run(
    request: SessionRequest,
    mut reader: ChannelReadHalf,
    writer: &ChannelWriteHalf<Msg>,
    context: &ChannelContext,
) -> Result<String, Failure> {
    let (capabilities, listener) = (request.environment.capabilities(), &context.listener);
    drop(request.environment);
    let locale = Locale::for_code(&capabilities.language);
    if context.visitor.key_failed {
        let advice = t!(locale, "key-failed-advice") + line_break(request.terminal.is_some());
        context.closed.run_until_cancelled(writer.extended_data_bytes(STDERR, advice)).await;
    }
    let invocation =
        request.command.map(|line| api::parse(&line, &listener.destination, locale)).transpose()?;
    let session = context.admit().ok_or_else(|| context.reject(&DisconnectReason::Full, locale))?;
    let resume_code = match invocation {
        Some(Invocation::Screen(StartScreen::Resume { code })) => Some(code),
        _ => context.code,
    };
    let (overflow, budget) = (session.slot.overflow, &session.slot.budget);
    let connect = |kind| {
        let visitor = Visitor { kind, overflow, resume_code, ..context.visitor.clone() };
        listener.connector.connect(visitor).with_round_trip(context.round_trip.clone())
    };
    let plain = matches!(invocation, Some(Invocation::Plain)) || capabilities.dumb;
    let screen = match invocation {
        Some(Invocation::Usage(text)) => return Ok(text),
        Some(Invocation::OneShot(command)) => {
            let file = match command.reads_a_file() {
                true => {
                    context
                        .closed
                        .run_until_cancelled(InputFile::read(reader.make_reader(), budget, locale))
                        .await
                }
                false => Some(Ok(InputFile::default())),
            };
            drop(reader);
            // What came before a connection was lost may be only the start of the file.
            let Some((file, ())) =
                file.zip(context.closed.run_until_cancelled(budget.wait_turn()).await)
            else {
                return Ok(String::new());
            };
            let (file, mut handle) = (file?, connect(command.kind()));
            let output = tokio::select! {
                biased;
                () = context.closed.cancelled() => Ok(Printed::Text(String::new())),
                output = Box::pin(api::run_one_shot(command, file, &mut handle, budget, &listener.destination, locale)) => output,
            };
            let output =
                handle.disconnect_reason().map_or(output, |why| Err(context.reject(why, locale)));
            drop(handle);
            let text = match (output?, request.terminal.is_some()) {
                (Printed::Text(text), has_terminal) => {
                    text.replace('\n', line_break(has_terminal)).into_bytes()
                }
                (Printed::Binary(bytes), false) => bytes,
                (Printed::Binary(_), true) => {
                    return Err(Failure::failed(t!(locale, "export-not-text")));
                }
            };
            // Printed while it still holds its slot, so that unread replies are counted.
            let _reserved =
                budget.reserve(&text).map_err(|why| Failure::failed(locale.refusal(&why)))?;
            context.closed.run_until_cancelled(Output::of(writer).write_all(&text)).await;
            return Ok(String::new());
        }
        Some(Invocation::Api) => {
            return Box::pin(run_api(
                connect(ConnectionKind::Program),
                reader,
                writer,
                context,
                budget,
            ))
            .await;
        }
        Some(Invocation::Screen(screen)) => Some(screen),
        Some(Invocation::Plain) | None => context.code.map(screen_for_code),
    };

    if request.terminal.is_none() && !plain {
        let command =
            screen.map(|screen| format!(" {}", screen.command_line())).unwrap_or_default();
        let advice =
            t!(locale, "needs-terminal", destination = &*listener.destination, command = command);
        return Err(Failure::failed(advice));
    }
    let terminal = Terminal {
        window: request.terminal.unwrap_or_default(),
        capabilities,
        local: false,
        destination: listener.destination.clone(),
        key: context.visitor.key,
        start: screen.map(start_request),
    };
    let (handle, output) = (connect(ConnectionKind::Screen), Output::of(writer));
    let keyboard = Keyboard::new(ChannelInput { reader, ends_at_eof: request.terminal.is_none() });
    let disconnect_reason = if plain {
        let echo = if request.terminal.is_some() { Echo::Ours } else { Echo::Theirs };
        Box::pin(ui::plain::run(handle, terminal, echo, keyboard, output)).await
    } else {
        ui::run(handle, terminal, keyboard, output).await
    };
    disconnect_reason.map_or(Ok(String::new()), |why| Err(context.reject(&why, locale)))
}

fn screen_for_code(code: Code) -> StartScreen {
    if code.is_kind(SecretKind::Resume) {
        StartScreen::Resume { code }
    } else {
        StartScreen::Join { room: code }
    }
}

fn start_request(screen: StartScreen) -> Start {
    match screen {
        StartScreen::Join { room } => Start::Command(Command::Enter(room)),
        StartScreen::Watch { room } => Start::Command(Command::Watch(room)),
        StartScreen::Resume { code } => Start::Command(Command::Resume(code)),
        StartScreen::Replay { game } => Start::Query(Query::Game(game)),
    }
}

async fn run_api(
    mut handle: Handle,
    mut reader: ChannelReadHalf,
    writer: &ChannelWriteHalf<Msg>,
    context: &ChannelContext,
    budget: &ReplyBudget,
) -> Result<String, Failure> {
    let first = match context.code.map(screen_for_code).map(start_request) {
        Some(Start::Command(command)) => Some(command),
        _ => None,
    };
    let stream =
        api::run_stream(&mut handle, first, reader.make_reader(), Output::of(writer), budget);
    let finished = context.closed.run_until_cancelled(stream).await;
    match (handle.disconnect_reason(), finished) {
        (Some(why), _) => Err(context.reject(why, Locale::english())),
        (None, Some(true)) => Ok(String::new()),
        (None, _) => Err(Failure::failed(t!(Locale::english(), "stream-closed"))),
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;
    use crate::{
        engine_pool::Workers,
        lobby::{LobbyConfig, RunningLobby},
        protocol::Event,
        terminal::{Environment, Input, InputSource},
    };

    struct FaultyKeyboard;

    impl InputSource for FaultyKeyboard {
        async fn next(&mut self) -> Option<Input> {
            panic!("a fault in one connection")
        }
    }

    #[tokio::test]
    async fn a_panic_ends_one_session_restores_its_terminal_and_takes_it_off_the_list() {
        let lobby = RunningLobby::start(LobbyConfig::default(), Workers::ONE, None);
        let mut observer = lobby.connector().connect(Visitor::default());
        let (window, capabilities) =
            (Size::new(80, 24).into(), Environment::default().capabilities());
        let terminal = Terminal {
            window,
            capabilities,
            local: false,
            destination: "".into(),
            key: None,
            start: None,
        };
        let (handle, mut shown) = (lobby.connector().connect(Visitor::default()), Vec::new());
        let session = async {
            ui::run(handle, terminal, FaultyKeyboard, &mut shown).await;
            Ok(String::new())
        };
        let Err(Failure { message, status: 1 }) = catch_panic(session, true).await else {
            panic!("no failure")
        };

        let mut screen = vt100::Parser::default();
        screen.process(&shown);
        assert!(screen.screen().alternate_screen());
        screen.process(message.as_bytes());
        assert!(!screen.screen().alternate_screen() && !screen.screen().hide_cursor());
        assert!(screen.screen().contents().contains("fault"));

        observer.send(Command::List).unwrap();
        let listing = loop {
            if let Event::Reply(_, Ok(crate::protocol::Response::Listing(listing))) =
                observer.next().await.unwrap()
            {
                break listing;
            }
        };
        assert_eq!(listing.online, 1);
    }
}
