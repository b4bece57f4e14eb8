//! What open games over days cost a server that has many.

use std::{path::Path, time::Instant};

use anyhow::ensure;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::load::{
    client::{Client, Identity},
    server::Server,
};

const PLAYERS: &str = "
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
    INSERT INTO players (id, name, name_key, joined) SELECT i, 'd' || i, 'd' || i, 0 FROM n;
    INSERT INTO keys SELECT randomblob(32), id, 0 FROM players WHERE id <= 10000;";

/// Copies of the one real game, between other players, with deadlines spread over a day.
const COPIES: &str = "
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1),
    copies(i, mover, other, later) AS (SELECT i, 1 + i % 10000, 1 + (i + 1 + i / 10000) % 10000, i % 86400 FROM n)
    INSERT INTO correspondence
    SELECT printf('G%06d', i), deadline + later, copies.mover, copies.other, rev, NULL,
           json_set(state, '$.deadline', deadline + later, '$.seats.first.player', copies.mover, '$.seats.second.player', copies.other)
    FROM copies, (SELECT deadline, rev, state FROM correspondence)";

const MOVES: &str = "h8 i9 j8 i8 i7 h6 k9 l10 j7 j9 h9 k10 h7 k7 g7 f7 h10 h11 a1 a3";

/// A data folder with 10,000 accounts, and this many games among them.
pub async fn folder_with(games: u32, binary: &Path) -> anyhow::Result<TempDir> {
    let server = Server::gomoku(binary).await?;
    let mut stream =
        Client::connect(server.address(), Identity::Key(1_000_000)).await?.stream().await?;
    let created =
        stream.ask(&format!(r#"{{"cmd":"create","clock":"3d","moves":"{MOVES}"}}"#)).await?;
    let mut other =
        Client::connect(server.address(), Identity::Key(1_000_001)).await?.stream().await?;
    other.ask(&format!(r#"{{"cmd":"join","room":{}}}"#, created["room"])).await?;
    let dir = server.stop().await?;
    let db = Connection::open(dir.path().join("data/gomoku.db"))?;
    db.execute_batch(PLAYERS)?;
    if games > 0 {
        db.execute(COPIES, [games])?;
    }
    Ok(dir)
}

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(100..=499_000))]
    games: u32,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let binary = std::env::current_exe()?.with_file_name("gomoku");
    for games in [0, options.games] {
        let dir = folder_with(games, &binary).await?;
        let started = Instant::now();
        let server = Server::gomoku_in(dir, &binary).await?;
        println!(
            "{games} games over days\n  {:7.1} ms   Start-up",
            started.elapsed().as_secs_f64() * 1e3
        );
        let mut stream =
            Client::connect(server.address(), Identity::Key(0)).await?.stream().await?;
        println!("  {:7.1} MiB  Memory when idle", server.usage()?.resident_kib as f64 / 1024.0);
        if games > 0 {
            let asked = Instant::now();
            for number in 1..=100 {
                let board =
                    stream.ask(&format!(r#"{{"cmd":"board","room":"G{number:06}"}}"#)).await?;
                ensure!(board["status"] == "playing", "{board}");
            }
            println!(
                "  {:7.2} ms   A board that is not loaded",
                asked.elapsed().as_secs_f64() * 10.0
            );
        }
    }
    Ok(())
}
