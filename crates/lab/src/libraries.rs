//! Large RenLib libraries: what converting one costs, and whether importing one delays a game.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use serde_json::json;

use crate::load::{
    client::{Client, Identity, Stream},
    server::Server,
};

/// Each is a number of moves, and whether every move has a label.
const LIBRARIES: [(usize, bool); 4] =
    [(500_000, true), (2_000_000, true), (4_000_000, true), (12_500_000, false)];
/// Nearly as many as a study holds.
const IMPORTED_MOVES: usize = 280_000;

#[derive(clap::Args)]
pub struct Options {
    /// The server binary [default: the `gomoku` beside this program].
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,
}

/// Writes a move and `size - 1` below it. Each depth has a row of its own, so no line has a five.
fn write_subtree(
    file: &mut Vec<u8>,
    size: usize,
    (row, column): (u8, u8),
    has_sibling: bool,
    labelled: bool,
) {
    let flags = u8::from(has_sibling) << 7 | u8::from(size == 1) << 6 | u8::from(labelled);
    file.extend([row << 4 | (2 * column + 1), flags]);
    file.extend(if labelled { &b"\0\x01a\0"[..] } else { &[] });
    let children = (size - 1).min(4);
    for child in 0..children {
        let share = (size - 1) / children + usize::from(child < (size - 1) % children);
        write_subtree(file, share, (row + 1, child as u8), child + 1 < children, labelled);
    }
}

fn library(moves: usize, labelled: bool) -> Vec<u8> {
    let mut file = [&b"\xffRenLib\xff\x03\x00"[..], &[0xff; 10]].concat();
    write_subtree(&mut file, moves, (0, 0), false, labelled);
    file
}

/// GNU time reports the child's seconds and its peak memory.
fn convert(binary: &Path, from: &Path, to: &str) -> anyhow::Result<String> {
    let written = fs::File::create(from.with_extension(format!("out.{to}")))?;
    let mut command = Command::new("time");
    command
        .args(["-f", "%e %M"])
        .arg(binary)
        .arg("convert")
        .arg(from)
        .args(["--to", to])
        .stdout(written)
        .stderr(Stdio::piped());
    let output = command.output().context("cannot run GNU time")?;
    let report = String::from_utf8(output.stderr)?;
    ensure!(output.status.success(), "{report}");
    let (seconds, kib) = report.trim().split_once(' ').with_context(|| report.clone())?;
    Ok(format!("to {to} {seconds} s, {:3} MiB", kib.parse::<u64>()? >> 10))
}

/// Plays and takes back one move after another, and returns the time of each reply.
async fn play_while(
    players: &mut [Stream; 2],
    goes_on: impl Fn(usize) -> bool,
) -> anyhow::Result<Vec<Duration>> {
    let mut times = Vec::new();
    while goes_on(times.len()) {
        let asked = Instant::now();
        players[0].ask(r#"{"cmd":"move","at":"a1"}"#).await?;
        times.push(asked.elapsed());
        players[0].ask(r#"{"cmd":"takeback"}"#).await?;
        players[1].ask(r#"{"cmd":"takeback","accept":true}"#).await?;
        tokio::time::sleep(Duration::from_millis(3)).await;
    }
    times.sort();
    Ok(times)
}

async fn import_beside_a_game(binary: &Path) -> anyhow::Result<()> {
    let server = Server::gomoku(binary).await?;
    let connect = |key| Client::connect(server.address(), Identity::Key(key));
    let mut players = [connect(1).await?.stream().await?, connect(2).await?.stream().await?];
    let room =
        players[0].ask(r#"{"cmd":"create","color":"black","clock":"none"}"#).await?["room"].clone();
    players[1].ask(&json!({ "cmd": "join", "room": room }).to_string()).await?;
    let alone = play_while(&mut players, |moves| moves < 200).await?;
    let (importer, file) = (connect(3).await?, library(IMPORTED_MOVES, true));
    let import = tokio::spawn(async move {
        let started = Instant::now();
        anyhow::Ok((importer.run("import --json", &file).await?, started.elapsed()))
    });
    let beside = play_while(&mut players, |_| !import.is_finished()).await?;
    let (reply, took) = import.await??;
    ensure!(reply.contains("study"), "the import failed");
    println!("{IMPORTED_MOVES} labelled moves are imported in {took:.1?}");
    for (name, times) in [("alone", alone), ("during the import", beside)] {
        println!(
            "  A move {name}: median {:.1?}, longest {:.1?}, of {}",
            times[times.len() / 2],
            times[times.len() - 1],
            times.len()
        );
    }
    Ok(())
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let binary = options.server.unwrap_or(std::env::current_exe()?.with_file_name("gomoku"));
    let dir = tempfile::tempdir()?;
    for (moves, labelled) in LIBRARIES {
        let (path, file) = (dir.path().join("library.lib"), library(moves, labelled));
        fs::write(&path, &file)?;
        let (to_sgf, to_lib) = (convert(&binary, &path, "sgf")?, convert(&binary, &path, "lib")?);
        let back = (moves <= 2_000_000)
            .then(|| convert(&binary, &path.with_extension("out.sgf"), "lib"))
            .transpose()?;
        println!(
            "{moves:8} moves, {:2} MB: {to_sgf}; {to_lib}; that SGF {}",
            file.len() / 1_000_000,
            back.unwrap_or("is too long".into())
        );
    }
    import_beside_a_game(&binary).await
}
