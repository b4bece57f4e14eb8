use std::io::IsTerminal;

use anyhow::{Context, ensure};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{EnvFilter, filter::LevelFilter};

use crate::platform::enable_colours;

/// Beyond this many unwritten lines new ones are dropped: a stuck log must not stop play.
const MAX_LINES_WAITING: usize = 4096;
/// They log user names, which may be secret codes, and whole messages.
const SILENCED: [&str; 2] = ["russh=off", "async_nats=off"];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// Dropping the guard writes what is left.
pub fn start(filter: &str, format: Format) -> anyhow::Result<WorkerGuard> {
    // Any other single word would be read as the name of a module, and turn the log off.
    let is_unambiguous = |part: &str| {
        part.contains('=') || part.starts_with("gomoku_ssh") || part.parse::<LevelFilter>().is_ok()
    };
    ensure!(
        filter.split(',').map(str::trim).all(is_unambiguous),
        "{filter:?} is not a log filter; try error, warn, info or debug"
    );
    let mut filter =
        EnvFilter::try_new(filter).with_context(|| format!("{filter:?} is not a log filter"))?;
    for directive in SILENCED {
        filter = filter.add_directive(directive.parse()?);
    }
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(MAX_LINES_WAITING)
        .finish(std::io::stderr());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer);
    match format {
        Format::Text => log.with_ansi(std::io::stderr().is_terminal() && enable_colours()).init(),
        Format::Json => log.json().flatten_event(true).init(),
    }
    // Only the location: a panic's message may quote what a player typed.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "panicked");
    }));
    Ok(guard)
}
