//! Start-up and list times, as finished games pile up among the same players.

use std::{path::PathBuf, time::Instant};

use anyhow::ensure;
use rusqlite::Connection;

use crate::load::{
    client::{Client, Identity},
    server::Server,
};

const STARTS: usize = 5;
const REPEATS: usize = 50;

pub const PLAYERS: &str = "
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
    INSERT INTO players (id, name, name_key, joined) SELECT i, 'p' || i, 'p' || i, 0 FROM n;
    INSERT INTO keys SELECT randomblob(32), id, 0 FROM players;
    INSERT INTO ratings SELECT id, 'standard', 1000 + id % 997, 60, 0.06, 100, 0, 0, 0 FROM players;";

/// Player 1 is in every game. Each is a copy of one 30-move game, and every tenth is private.
const GAMES: [&str; 3] = [
    "WITH RECURSIVE n(i) AS (SELECT ?1 + 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)
     INSERT INTO games (serial, id, ended, private, rated, rule, size, win_length, opening, strict, clock, steps, winner,
                        reason, first_player, first_name, first_bot, second_player, second_name, second_bot)
     SELECT i, printf('G%d', i), i, i % 10 = 0, 1, 'standard', '15x15', 5, 'swap2', 0, '10+5',
            'h8 i9 j8 white i8 i7 h6 k9 l10 j7 j9 h9 k10 h7 k7 g7 f7 h10 h11 a1 a3 a5 a7 a9 a11 c1 c3 c5 c7 c9 c11',
            'black', 'resignation', 1, 'p1', 0, 2 + i % 9999, 'p' || (2 + i % 9999), 0 FROM n",
    "INSERT INTO player_games
     SELECT first_player, serial, private FROM games WHERE serial > ?1 AND serial <= ?2
     UNION ALL SELECT second_player, serial, private FROM games WHERE serial > ?1 AND serial <= ?2",
    "INSERT INTO rating_history SELECT 1, 'standard', serial, 1500 FROM games WHERE serial > ?1 AND serial <= ?2",
];

const QUERIES: [(&str, &str); 6] = [
    ("Latest games", r#"{"cmd":"games","all":true}"#),
    ("The busiest player's games", r#"{"cmd":"games","name":"p1"}"#),
    ("Their oldest page", r#"{"cmd":"games","name":"p1","before":100}"#),
    ("One game", r#"{"cmd":"export","game":"G501"}"#),
    ("Their profile", r#"{"cmd":"profile","name":"p1"}"#),
    ("The leaderboard's last page", r#"{"cmd":"leaderboard","page":100}"#),
];

#[derive(clap::Args)]
pub struct Options {
    /// The server binary [default: the `gomoku` beside this program].
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,
    /// The numbers of stored games to measure at, rising.
    #[arg(long, value_delimiter = ',', default_value = "1000,100000,1000000", value_parser = clap::value_parser!(u32).range(1000..=10_000_000))]
    games: Vec<u32>,
}

fn median(mut milliseconds: Vec<f64>) -> f64 {
    milliseconds.sort_by(f64::total_cmp);
    milliseconds[milliseconds.len() / 2]
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    ensure!(options.games.is_sorted_by(|fewer, more| fewer < more), "--games must rise");
    let binary = options.server.unwrap_or(std::env::current_exe()?.with_file_name("gomoku"));
    let mut dir = Server::gomoku(&binary).await?.stop().await?;
    let database = dir.path().join("data/gomoku.db");
    Connection::open(&database)?.execute_batch(PLAYERS)?;
    let mut stored = 0;
    for games in options.games {
        let db = Connection::open(&database)?;
        GAMES.iter().try_for_each(|sql| db.execute(sql, [stored, games]).map(drop))?;
        drop(db);
        stored = games;
        println!("{games} games, {} MiB", database.metadata()?.len() >> 20);

        let mut starts = Vec::new();
        for _ in 0..STARTS {
            let started = Instant::now();
            let server = Server::gomoku_in(dir, &binary).await?;
            starts.push(started.elapsed().as_secs_f64() * 1e3);
            dir = server.stop().await?;
        }
        println!("  {:7.2} ms  Start-up", median(starts));
        let server = Server::gomoku_in(dir, &binary).await?;
        time_queries(&server).await?;
        dir = server.stop().await?;
    }
    Ok(())
}

async fn time_queries(server: &Server) -> anyhow::Result<()> {
    let mut stream = Client::connect(server.address(), Identity::Key(0)).await?.stream().await?;
    for (name, request) in QUERIES {
        let mut times = Vec::new();
        for _ in 0..REPEATS {
            let asked = Instant::now();
            let reply = stream.ask(request).await?;
            times.push(asked.elapsed().as_secs_f64() * 1e3);
            ensure!(!reply.to_string().contains("[]"), "{request} got {reply}");
        }
        println!("  {:7.2} ms  {name}", median(times));
    }
    Ok(())
}
