use std::collections::BTreeMap;

use anyhow::Context;
use rusqlite::{Connection, Row};
use serde::de::DeserializeOwned;

use super::{Account, Glicko, Saved, SavedModeration, Text, live_room};
use crate::protocol::{KeyId, LinkedKey, PlayerId, Timestamp};

pub const LOG_LINES_LOADED: usize = 200;

fn each_row(
    connection: &Connection,
    sql: &str,
    mut read: impl FnMut(&Row<'_>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut statement = connection.prepare(sql)?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        read(row)?;
    }
    Ok(())
}

/// The latest rows of a table of JSON, oldest first.
fn entries<T: DeserializeOwned>(
    connection: &Connection,
    table: &str,
    most: usize,
) -> anyhow::Result<Vec<T>> {
    let mut entries = Vec::new();
    each_row(
        connection,
        &format!("SELECT entry FROM {table} ORDER BY number DESC LIMIT {most}"),
        |row| {
            entries.push(
                serde_json::from_str(row.get_ref(0)?.as_str()?)
                    .with_context(|| format!("a row of {table}"))?,
            );
            Ok(())
        },
    )?;
    entries.reverse();
    Ok(entries)
}

pub fn load(connection: &Connection) -> anyhow::Result<Saved> {
    let counter = |name| {
        connection.query_row("SELECT value FROM counters WHERE name = ?1", [name], |row| {
            row.get::<_, i64>(0)
        })
    };
    let all = i32::MAX as usize;
    let mut saved = Saved {
        database_id: counter("database_id")?,
        accounts: accounts(connection)?,
        games_started: counter("games_started")? as u64,
        moderation: SavedModeration {
            sanctions: entries(connection, "sanctions", all)?,
            reports: entries(connection, "reports", all)?,
            reports_made: counter("reports_made")? as u32,
            log: entries(connection, "admin_log", LOG_LINES_LOADED)?,
        },
        ..Saved::default()
    };
    each_row(connection, "SELECT id, state FROM live_rooms ORDER BY rowid", |row| {
        let id: String = row.get(0)?;
        saved.rooms.push(
            live_room::decode(row.get_ref(1)?.as_str()?).with_context(|| format!("room {id:?}"))?,
        );
        Ok(())
    })?;
    let latest_day = "SELECT day, winner, loser, wins FROM recent_wins WHERE day = (SELECT max(day) FROM recent_wins)";
    each_row(connection, latest_day, |row| {
        saved.recent_wins.0 = row.get(0)?;
        saved.recent_wins.1.insert((PlayerId(row.get(1)?), PlayerId(row.get(2)?)), row.get(3)?);
        Ok(())
    })?;
    Ok(saved)
}

fn accounts(connection: &Connection) -> anyhow::Result<Vec<Account>> {
    let mut accounts = BTreeMap::<i64, Account>::new();
    each_row(
        connection,
        "SELECT id, name, bot, preferences, puzzles, ignored FROM players",
        |row| {
            let (id, Text(name)) = (row.get(0)?, row.get(1)?);
            accounts.insert(
                id,
                Account {
                    id: PlayerId(id),
                    name,
                    bot: row.get(2)?,
                    preferences: serde_json::from_str(row.get_ref(3)?.as_str()?)?,
                    puzzles: serde_json::from_str(row.get_ref(4)?.as_str()?)?,
                    keys: Vec::with_capacity(1),
                    ratings: Vec::new(),
                    ignored: serde_json::from_str(row.get_ref(5)?.as_str()?)?,
                },
            );
            Ok(())
        },
    )?;
    each_row(connection, "SELECT player, sha256, added FROM keys ORDER BY added", |row| {
        let owner = accounts.get_mut(&row.get(0)?).context("a key has no player")?;
        owner.keys.push(LinkedKey { id: KeyId(row.get(1)?), added: Timestamp(row.get(2)?) });
        Ok(())
    })?;
    each_row(
        connection,
        "SELECT player, rule, rating, deviation, volatility, games, updated FROM ratings",
        |row| {
            let owner = accounts.get_mut(&row.get(0)?).context("a rating has no player")?;
            let (rating, deviation, volatility) = (row.get(2)?, row.get(3)?, row.get(4)?);
            let glicko = Glicko {
                rating,
                deviation,
                volatility,
                games: row.get(5)?,
                updated: Timestamp(row.get(6)?),
            };
            owner.ratings.push((row.get::<_, Text<_>>(1)?.0, glicko));
            Ok(())
        },
    )?;
    Ok(accounts.into_values().collect())
}
