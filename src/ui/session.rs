//! How both front ends begin.

use std::{sync::Arc, time::Duration};

use gomoku_rules::record::Record;
use tokio::io::{AsyncWrite, AsyncWriteExt};

use crate::{
    bus::Handle,
    client::{Client, Connection, Mode},
    i18n::{Locale, t},
    protocol::{Command, DisconnectReason, Event, KeyId, Query},
    rate_limit::Rate,
    terminal::{Capabilities, Input, InputSource, Key, Window},
};

/// Faster input is slowed, not dropped.
pub const INPUT_RATE: Rate = Rate { burst: 2000, interval: Duration::from_millis(2) };

pub const GOODBYE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Terminal {
    pub window: Window,
    pub capabilities: Capabilities,
    pub local: bool,
    /// What follows `ssh` to reach this server.
    pub destination: Arc<str>,
    pub key: Option<KeyId>,
    pub start: Option<Start>,
}

/// Where the user asked to be taken.
pub enum Start {
    Command(Command),
    Query(Query),
    Replay(Box<Record>),
}

/// Waits to learn who the user is, which takes a while only if the lobby is paused. The error is
/// the lobby's reason for not letting them in, if it gave one.
pub async fn log_in(
    mut handle: Handle,
    terminal: &Terminal,
    mode: Mode,
    source: &mut impl InputSource,
    output: &mut (impl AsyncWrite + Unpin),
) -> Result<Client, Option<DisconnectReason>> {
    let (locale, mut paused) = (Locale::for_code(&terminal.capabilities.language), false);
    let me = loop {
        tokio::select! {
            event = handle.next() => match event {
                Some(Event::Player(me)) => break me,
                Some(Event::Paused(Some(why))) if !std::mem::replace(&mut paused, true) => {
                    let notice = t!(locale, "paused-at-login", why = <&str>::from(why)) + "\r\n";
                    write_within(GOODBYE_TIMEOUT, output, notice.as_bytes()).await.ok_or(None)?;
                }
                Some(_) => {}
                None => return Err(handle.disconnect_reason().cloned()),
            },
            input = source.next(), if paused => {
                if matches!(input, None | Some(Input::Key(Key::Ctrl('c')))) {
                    return Err(None);
                }
            }
        }
    };
    let (local, key, destination) = (terminal.local, terminal.key, terminal.destination.clone());
    let connection = Connection { mode, local, destination, key, language: locale.language };
    Ok(Client::new(handle, me, connection))
}

/// `None` if the terminal has gone, or is too slow.
pub async fn write_within(
    timeout: Duration,
    output: &mut (impl AsyncWrite + Unpin),
    bytes: &[u8],
) -> Option<()> {
    let written = async {
        output.write_all(bytes).await?;
        output.flush().await
    };
    tokio::time::timeout(timeout, written).await.ok()?.ok()
}
