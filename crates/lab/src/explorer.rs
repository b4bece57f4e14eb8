//! The opening explorer's index: the time to build it, its size, and the time of an answer.

use std::{path::PathBuf, time::Instant};

use anyhow::ensure;
use gomoku_rules::{Position, Size, Variant};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rusqlite::{Connection, params};
use serde_json::json;

use crate::{
    history::PLAYERS,
    load::{
        client::{Client, Identity},
        server::Server,
    },
};

const MOVES: usize = 24;
/// Under the burst that one player may ask for.
const SAMPLES: usize = 100;
const INSERT: &str = "INSERT INTO games (serial, id, ended, private, rated, rule, size, win_length, opening, strict, steps, winner, reason,
        first_player, first_name, first_bot, second_player, second_name, second_bot)
    VALUES (?1, printf('G%d', ?1), ?1, 0, 0, 'freestyle', '15x15', 5, 'free', 0, ?2, 'black', 'resignation', 1, 'p1', 0, 2, 'p2', 0)";
/// So that the server indexes the games as it would in an upgrade.
const WITHOUT_THE_INDEX: &str = "INSERT INTO player_games SELECT 1, serial, 0 FROM games; DROP TABLE explorer; DROP TABLE unexplored; PRAGMA user_version = 6;";

#[derive(clap::Args)]
pub struct Options {
    /// The server binary [default: the `gomoku` beside this program].
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
}

/// Each stone is within two points of the one before.
fn random_game(seed: u32) -> Vec<String> {
    let (mut rng, mut position) =
        (StdRng::seed_from_u64(seed.into()), Position::new(Variant::default()));
    let (mut moves, mut last) = (Vec::new(), Size::STANDARD.center());
    for attempt in 0..10 * MOVES {
        let reach = if attempt == 0 { 0 } else { 2 };
        let point = last.offset(rng.random_range(-reach..=reach), rng.random_range(-reach..=reach));
        if let Some(point) =
            point.filter(|&point| moves.len() < MOVES && position.place(point).is_ok())
        {
            moves.push(point.to_string());
            last = point;
        }
    }
    moves
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let binary = options.server.unwrap_or(std::env::current_exe()?.with_file_name("gomoku"));
    let dir = Server::gomoku(&binary).await?.stop().await?;
    let database = dir.path().join("data/gomoku.db");
    let mut db = Connection::open(&database)?;
    let filling = db.transaction()?;
    filling.execute_batch(PLAYERS)?;
    for serial in 1..=options.games {
        filling.prepare_cached(INSERT)?.execute(params![serial, random_game(serial).join(" ")])?;
    }
    filling.execute_batch(WITHOUT_THE_INDEX)?;
    filling.commit()?;
    drop(db);

    let (bytes, started) = (database.metadata()?.len(), Instant::now());
    let server = Server::gomoku_in(dir, &binary).await?;
    println!("{:7.1} s    To index {} games", started.elapsed().as_secs_f64(), options.games);
    println!("{:7} MiB  The index", (database.metadata()?.len() - bytes) >> 20);
    let mut stream = Client::connect(server.address(), Identity::Key(0)).await?.stream().await?;
    let mut times = Vec::new();
    for sample in 0..SAMPLES {
        let game = random_game(1 + sample as u32 * 9973 % options.games);
        let request =
            json!({ "cmd": "explore", "moves": game[..(sample % 20).min(game.len() - 1)] })
                .to_string();
        let asked = Instant::now();
        let reply = stream.ask(&request).await?;
        times.push(asked.elapsed().as_secs_f64() * 1e3);
        ensure!(reply["moves"][0]["games"].as_u64() > Some(0), "{request} got {reply}");
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{:7.2} ms   An answer, the median of {SAMPLES}; the slowest took {:.2}",
        times[SAMPLES / 2],
        times[SAMPLES - 1]
    );
    Ok(())
}
