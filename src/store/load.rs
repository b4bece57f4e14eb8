//! Reading what a lobby starts from.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::Context;
use rusqlite::{Connection, Row};

use super::{
    columns::{Json, Text},
    correspondence::{self, RunningTime},
    inbox, live_room,
    model::{Account, Glicko, Saved, SavedModeration},
    records::Stored,
    studies, tournaments,
};
use crate::protocol::{KeyId, LinkedKey, PlayerId, Timestamp};

pub const LOG_LINES_LOADED: usize = 200;

fn select<T, C: FromIterator<T>>(
    db: &Connection,
    sql: &str,
    read: impl FnMut(&Row<'_>) -> anyhow::Result<T>,
) -> anyhow::Result<C> {
    db.prepare(sql)?.query_and_then([], read)?.collect()
}

/// The latest rows of a table of JSON, oldest first.
fn entries<T: Stored>(db: &Connection, table: &str, most: usize) -> anyhow::Result<Vec<T>> {
    let latest = format!("SELECT * FROM {table} ORDER BY number DESC LIMIT {most}");
    let sql = format!("SELECT entry FROM ({latest}) ORDER BY number");
    select(db, &sql, |row| Ok(row.get::<_, Json<T>>(0)?.0))
        .with_context(|| format!("a row of {table}"))
}

pub fn load(db: &Connection) -> anyhow::Result<Saved> {
    let counter = |name| {
        db.query_row("SELECT value FROM counters WHERE name = ?1", [name], |row| {
            row.get::<_, i64>(0)
        })
    };
    let all = i32::MAX as usize;
    let day =
        db.query_row("SELECT coalesce(max(day), 0) FROM recent_wins", [], |row| row.get(0))?;
    let wins = select(
        db,
        &format!("SELECT winner, loser, wins FROM recent_wins WHERE day = {day}"),
        |row| Ok(((PlayerId(row.get(0)?), PlayerId(row.get(1)?)), row.get(2)?)),
    )?;
    let (study_usage, unfinished_studies) = studies::usage(db)?;
    Ok(Saved {
        database_id: counter("database_id")?,
        accounts: accounts(db)?,
        rooms: select(db, "SELECT id, state FROM live_rooms ORDER BY rowid", |row| {
            let id: String = row.get(0)?;
            live_room::decode(row.get_ref(1)?.as_str()?).with_context(|| format!("room {id:?}"))
        })?,
        games_started: counter("games_started")? as u64,
        correspondence: correspondence::summaries(db)?,
        running_time: RunningTime(counter("running_time")?),
        unread: inbox::unread_counts(db)?,
        tournaments: tournaments::current(db)?,
        study_usage,
        unfinished_studies,
        moderation: SavedModeration {
            sanctions: entries(db, "sanctions", all)?,
            reports: entries(db, "reports", all)?,
            reports_made: counter("reports_made")? as u32,
            log: entries(db, "admin_log", LOG_LINES_LOADED)?,
        },
        recent_wins: (day, wins),
    })
}

fn accounts(db: &Connection) -> anyhow::Result<Vec<Account>> {
    let players = "SELECT id, name, bot, preferences, puzzles, ignored, social FROM players";
    let mut accounts: BTreeMap<i64, Account> = select(db, players, |row| {
        let (id, Text(name), bot, Json(preferences), Json(learning), Json(ignored), Json(social)) =
            row.try_into()?;
        let (learning, keys, ratings) = (Arc::new(learning), Vec::with_capacity(1), Vec::new());
        Ok((
            id,
            Account {
                id: PlayerId(id),
                name,
                bot,
                preferences,
                learning,
                keys,
                ratings,
                ignored,
                social,
            },
        ))
    })?;
    select::<_, ()>(db, "SELECT player, sha256, added FROM keys ORDER BY added", |row| {
        let (player, key, added) = row.try_into()?;
        let owner = accounts.get_mut(&player).context("a key has no player")?;
        owner.keys.push(LinkedKey { id: KeyId(key), added: Timestamp(added) });
        Ok(())
    })?;
    let ratings = "SELECT player, rule, rating, deviation, volatility, games, updated FROM ratings";
    select::<_, ()>(db, ratings, |row| {
        let (player, pool, rating, deviation, volatility, games, updated) = row.try_into()?;
        let owner = accounts.get_mut(&player).context("a rating has no player")?;
        owner.ratings.push((
            pool,
            Glicko { rating, deviation, volatility, games, updated: Timestamp(updated) },
        ));
        Ok(())
    })?;
    Ok(accounts.into_values().collect())
}
