use std::{io::IsTerminal, path::PathBuf};

use anyhow::{Context, ensure};
use crossterm::terminal;

use super::local_input::{LocalInput, window};
use crate::{
    engine_pool::Workers,
    lobby::{self, LobbyConfig},
    protocol::{Name, Visitor},
    terminal::{Capabilities, Environment, Keyboard},
    ui::{self, Start, Terminal, plain::Echo},
};

struct RawMode;

impl Drop for RawMode {
    fn drop(&mut self) {
        terminal::disable_raw_mode().ok();
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// A record to replay: a move list, SGF or psq
    file: Option<PathBuf>,
    /// Which of the file's games to replay
    #[arg(long, value_name = "N", default_value_t = 1, requires = "file")]
    game: usize,
    /// Play in lines of text, for a screen reader
    #[arg(long)]
    plain: bool,
}

fn start(args: Args) -> anyhow::Result<Option<Start>> {
    let Some(file) = args.file else { return Ok(None) };
    Ok(Some(Start::Replay(Box::new(super::convert::read_one(&file, args.game)?))))
}

pub fn capabilities() -> Capabilities {
    let mut environment = Environment::default();
    for (name, value) in std::env::vars_os() {
        environment.set(&name.to_string_lossy(), &value.to_string_lossy());
    }
    environment.capabilities()
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let capabilities = capabilities();
    let plain = args.plain || capabilities.dumb;
    let start = start(args)?;
    ensure!(
        std::io::stdin().is_terminal() && std::io::stdout().is_terminal(),
        "`gomoku play` needs a terminal"
    );
    let terminal = Terminal {
        window: window().context("cannot find the terminal's size")?,
        capabilities,
        local: true,
        destination: "".into(),
        key: None,
        start,
    };
    let terminated = super::termination()?;
    terminal::enable_raw_mode().context("cannot take over the terminal")?;
    let _raw_mode = RawMode;

    let lobby = lobby::RunningLobby::start(
        LobbyConfig { local: true, exhibition: true, ..LobbyConfig::default() },
        Workers::ONE,
        None,
    );
    let wanted_name = std::env::var("USER").ok().and_then(|user| Name::new(&user).ok());
    let handle = lobby.connector().connect(Visitor { wanted_name, ..Visitor::default() });
    let (keyboard, output) = (Keyboard::new(LocalInput::open()?), tokio::io::stdout());
    let mut screens = match plain {
        true => tokio::spawn(ui::plain::run(handle, terminal, Echo::Ours, keyboard, output)),
        false => tokio::spawn(ui::run(handle, terminal, keyboard, output)),
    };
    tokio::select! {
        ended = &mut screens => {
            lobby.stop().await?;
            Ok(ended.map(drop)?)
        }
        () = terminated => {
            lobby.stop().await?;
            Ok(screens.await.map(drop)?)
        }
    }
}
