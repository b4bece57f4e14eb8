use std::path::{Path, PathBuf};

use anyhow::Context;
use gomoku_rules::record::{Record, Setup};

use super::local_terminal::{LOCAL_KEY, LocalTerminal, ensure_terminal};
use crate::{
    engine_pool::Workers,
    lobby::{self, LobbyConfig, Storage},
    platform,
    protocol::{Access, Code, Command, RoomName, SecretKind, StudyId},
    study::Study,
    ui::Start,
};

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
    let usual = || platform::data_folder("play");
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

pub async fn run(args: Args) -> anyhow::Result<()> {
    let (start, opened) =
        args.file.as_deref().map(|file| open(file, args.game)).transpose()?.unzip();
    ensure_terminal("play")?;
    // A second window, or a read-only home, still gets a game.
    let storage = match storage(args.dir.as_deref()) {
        Err(error) if args.dir.is_none() => {
            eprintln!("Nothing from this run is kept: {error:#}");
            None
        }
        opened => Some(opened?),
    };
    let key = storage.is_some().then_some(LOCAL_KEY);
    let terminated = platform::termination()?;
    let mut terminal = LocalTerminal::open(args.plain)?;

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
    let connector = lobby.connector().clone();
    let mut screens = Box::pin(terminal.show(&connector, key, None, start));
    tokio::select! {
        shown = &mut screens => lobby.stop().await.and(shown),
        () = terminated => {
            let (stopped, shown) = tokio::join!(lobby.stop(), screens);
            stopped.and(shown)
        }
    }
}
