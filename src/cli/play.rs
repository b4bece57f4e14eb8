use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use crossterm::terminal;
use gomoku_rules::record::{Record, Setup};

use super::local_input::{LocalInput, window};
use crate::{
    engine_pool::Workers,
    lobby::{self, LobbyConfig, Storage},
    protocol::{Access, Code, Command, KeyId, Name, RoomName, SecretKind, StudyId, Visitor},
    study::Study,
    terminal::{Capabilities, Environment, Keyboard},
    ui::{self, Start, Terminal, plain::Echo},
};

/// The one player's. No SSH key has this fingerprint.
const LOCAL_KEY: KeyId = KeyId([0; 32]);

struct RawMode;

impl Drop for RawMode {
    fn drop(&mut self) {
        terminal::disable_raw_mode().ok();
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// A record to open: a game is replayed, and variations or comments open as a study
    file: Option<PathBuf>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<usize>,
    /// Play in lines of text, for a screen reader
    #[arg(long)]
    plain: bool,
    /// Where your name, games and progress are kept [default: gomoku/play in your data folder]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
}

fn storage(dir: Option<&Path>) -> anyhow::Result<Storage> {
    let usual = || Some(dirs::data_dir()?.join("gomoku/play"));
    let dir = dir.map(Path::to_owned).or_else(usual).context("there is no home folder")?;
    Storage::open(&dir, None)
}

/// A plain game is replayed. Anything more needs a study, which the lobby is given as it starts.
fn open(file: &Path, game: Option<usize>) -> anyhow::Result<(Start, Option<Box<Study>>)> {
    let mut records = super::convert::read_records(file)?;
    let count = records.len();
    let index = game.unwrap_or(1).checked_sub(1).filter(|&index| index < count);
    let index = index
        .with_context(|| format!("there is no game {}: the file has {count}", game.unwrap_or(1)))?;
    let is_plain = |it: &Record| {
        !it.tree.has_variations() && !it.tree.is_annotated() && it.setup == Setup::default()
    };
    if game.is_some() {
        records = vec![records.swap_remove(index)];
    }
    if records.iter().all(is_plain) {
        return Ok((Start::Replay(Box::new(records.swap_remove(0))), None));
    }
    let id = StudyId(Code::secret(SecretKind::Study, &mut rand::rng()));
    let mut study =
        Study::from_chapters(id, (0..).zip(records).map(|(number, record)| (number, record, None)))
            .context("there is no game")?;
    (study.access, study.title) = (
        Access::Code,
        file.file_name().and_then(|name| RoomName::shortened(&name.to_string_lossy())),
    );
    Ok((Start::Command(Command::Enter(id.0)), Some(Box::new(study))))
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
    let (start, opened) =
        args.file.as_deref().map(|file| open(file, args.game)).transpose()?.unzip();
    ensure!(
        std::io::stdin().is_terminal() && std::io::stdout().is_terminal(),
        "`gomoku play` needs a terminal"
    );
    // A second window, or a read-only home, still gets a game.
    let storage = match storage(args.dir.as_deref()) {
        Err(error) if args.dir.is_none() => {
            eprintln!("Nothing from this run is kept: {error:#}");
            None
        }
        opened => Some(opened?),
    };
    let key = storage.is_some().then_some(LOCAL_KEY);
    let terminal = Terminal {
        window: window().context("cannot find the terminal's size")?,
        capabilities,
        local: true,
        destination: "".into(),
        key,
        start,
    };
    let terminated = super::termination()?;
    terminal::enable_raw_mode().context("cannot take over the terminal")?;
    let _raw_mode = RawMode;

    let lobby = lobby::RunningLobby::start(
        LobbyConfig {
            local: true,
            exhibition: true,
            opened: opened.flatten(),
            ..LobbyConfig::default()
        },
        Workers::ONE,
        storage,
    );
    let wanted_name = std::env::var("USER").ok().and_then(|user| Name::new(&user).ok());
    let handle = lobby.connector().connect(Visitor { key, wanted_name, ..Visitor::default() });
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
