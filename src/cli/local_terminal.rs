//! The program's own terminal, showing the screens that others get over SSH.

use std::{
    io::{self, IsTerminal},
    sync::Arc,
};

use anyhow::{Context, bail, ensure};
use bytes::Bytes;
use tokio::sync::mpsc;

use crate::{
    bus::Connector,
    i18n::Locale,
    platform::{self, RawMode, Resizes},
    protocol::{DisconnectReason, KeyId, Name, Visitor},
    terminal::{Capabilities, Environment, InputSource, Keyboard, Packet, PacketSource, Window},
    ui::{self, Start, Terminal, plain::Echo},
};

/// The account of whoever sits at this terminal. No SSH key has this fingerprint.
pub const LOCAL_KEY: KeyId = KeyId([0; 32]);

pub struct LocalTerminal {
    plain: bool,
    input: LocalInput,
    _raw_mode: RawMode,
}

struct LocalInput {
    packets: mpsc::Receiver<Bytes>,
    resizes: Resizes,
}

pub fn capabilities() -> Capabilities {
    let mut environment = Environment::default();
    for (name, value) in platform::terminal_defaults() {
        environment.set(name, &value);
    }
    for (name, value) in std::env::vars_os() {
        environment.set(&name.to_string_lossy(), &value.to_string_lossy());
    }
    environment.capabilities()
}

fn window() -> io::Result<Window> {
    let crossterm::terminal::WindowSize { columns, rows, width, height } = platform::window_size()?;
    Ok(Window::new((columns.into(), rows.into()), (width.into(), height.into())))
}

pub fn ensure_terminal(command: &str) -> anyhow::Result<()> {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    ensure!(is_terminal, "`gomoku {command}` needs a terminal");
    Ok(())
}

impl LocalTerminal {
    pub fn open(plain: bool) -> anyhow::Result<LocalTerminal> {
        let raw_mode = RawMode::enable().context("cannot take over the terminal")?;
        let (sender, packets) = mpsc::channel(1);
        // Tokio's own stdin would keep the program from ending until the next key.
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = platform::read_terminal(&mut buffer)
                && sender.blocking_send(Bytes::copy_from_slice(&buffer[..count])).is_ok()
            {
            }
        });
        let input = LocalInput { packets, resizes: Resizes::listen()? };
        Ok(LocalTerminal { plain, input, _raw_mode: raw_mode })
    }

    pub fn keyboard(&mut self) -> impl InputSource {
        Keyboard::new(&mut self.input)
    }

    /// Shows the screens until the user quits or the lobby closes. With no `destination` for
    /// invitations, there is nobody else to meet.
    pub async fn show(
        &mut self,
        connector: &Connector,
        key: Option<KeyId>,
        destination: Option<Arc<str>>,
        start: Option<Start>,
    ) -> anyhow::Result<()> {
        let terminal = Terminal {
            window: window().context("cannot find the terminal's size")?,
            capabilities: capabilities(),
            local: destination.is_none(),
            destination: destination.unwrap_or_default(),
            key,
            start,
        };
        let user = std::env::var(platform::USER_VARIABLE);
        let wanted_name = user.ok().and_then(|user| Name::new(&user).ok());
        let handle = connector.connect(Visitor { key, wanted_name, ..Visitor::default() });
        let locale = Locale::for_code(&terminal.capabilities.language);
        let plain = self.plain || terminal.capabilities.dumb;
        let (keyboard, output) = (self.keyboard(), tokio::io::stdout());
        let sent_away = match plain {
            true => ui::plain::run(handle, terminal, Echo::Ours, keyboard, output).await,
            false => ui::run(handle, terminal, keyboard, output).await,
        };
        match sent_away {
            // The user asked for that.
            None | Some(DisconnectReason::AccountDeleted) => Ok(()),
            Some(why) => bail!(locale.disconnect_reason(&why)),
        }
    }
}

impl PacketSource for &mut LocalInput {
    async fn next(&mut self) -> Option<Packet> {
        tokio::select! {
            bytes = self.packets.recv() => bytes.map(Packet::Bytes),
            () = self.resizes.next() => window().ok().map(Packet::Resize),
        }
    }
}
