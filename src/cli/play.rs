use std::io::IsTerminal;

use anyhow::{Context, ensure};
use crossterm::{event::EventStream, terminal};
use futures_util::StreamExt;

use crate::{
    lobby::{self, Policy},
    protocol::{Name, Visitor},
    ui::{self, Input, InputSource, Terminal},
};

struct RawMode;

impl Drop for RawMode {
    fn drop(&mut self) {
        terminal::disable_raw_mode().ok();
    }
}

struct Keyboard(EventStream);

impl InputSource for Keyboard {
    async fn next(&mut self) -> Option<Input> {
        loop {
            if let Some(input) = Input::from_crossterm(self.0.next().await?.ok()?) {
                return Some(input);
            }
        }
    }
}

pub async fn run() -> anyhow::Result<()> {
    ensure!(
        std::io::stdin().is_terminal() && std::io::stdout().is_terminal(),
        "`gomoku play` needs a terminal"
    );
    let (columns, rows) = terminal::size().context("cannot find the terminal's size")?;
    let kind = std::env::var("TERM").unwrap_or_default();
    let terminal = Terminal {
        size: ui::window_size(columns.into(), rows.into()),
        kind,
        local: true,
        destination: "".into(),
        first_command: None,
    };
    let terminated = super::termination()?;
    terminal::enable_raw_mode().context("cannot take over the terminal")?;
    let _raw_mode = RawMode;

    let lobby = lobby::Running::start(Policy { local: true, ..Policy::default() }, 1);
    let wanted_name = std::env::var("USER").ok().and_then(|user| Name::new(&user).ok());
    let handle = lobby.inlet().connect(Visitor { key: None, wanted_name });
    let mut screens =
        tokio::spawn(ui::run(handle, terminal, Keyboard(EventStream::new()), tokio::io::stdout()));
    tokio::select! {
        ended = &mut screens => {
            lobby.stop().await?;
            Ok(ended?)
        }
        () = terminated => {
            lobby.stop().await?;
            Ok(screens.await?)
        }
    }
}
