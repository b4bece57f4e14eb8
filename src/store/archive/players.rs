use gomoku_engine::Level;
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::{
    protocol::{
        Name, PlayerId, Profile, Rating, RatingHistory, RatingPool, Standing, Standings, Timestamp,
    },
    store::{
        columns::{Json, Text},
        scores, tournaments,
    },
};

const PAGE: u32 = 15;
/// A page is found by counting from the top, so there is a last one.
const PAGES: u32 = 100;
const CHART_GAMES: u32 = 100;

/// Established ratings rank above provisional ones.
pub const STANDINGS: &str =
    "SELECT rating, provisional, games, name FROM ratings JOIN players ON id = player
     WHERE rule = ?1 AND ratings.bot = ?2 ORDER BY provisional, rating DESC LIMIT ?3 OFFSET ?4";

fn rating(row: &Row<'_>) -> rusqlite::Result<Rating> {
    Ok(Rating { value: row.get::<_, f64>(0)?.round() as i32, provisional: row.get(1)? })
}

pub fn named(db: &Connection, name: &Name) -> rusqlite::Result<Option<PlayerId>> {
    let mut statement = db.prepare_cached("SELECT id FROM players WHERE name_key = ?1")?;
    statement.query_row([name.key().as_str()], |row| row.get(0).map(PlayerId)).optional()
}

pub fn standings(
    db: &Connection,
    pool: RatingPool,
    bots: bool,
    page: u32,
) -> rusqlite::Result<Standings> {
    let skipped = page.min(PAGES) * PAGE;
    let mut rank = skipped;
    let mut statement = db.prepare_cached(STANDINGS)?;
    let rows = statement.query_map(
        params![pool, bots, if page < PAGES { PAGE + 1 } else { 0 }, skipped],
        |row| {
            rank += 1;
            Ok(Standing {
                rank,
                rating: rating(row)?,
                games: row.get(2)?,
                name: row.get::<_, Text<_>>(3)?.0,
            })
        },
    )?;
    let mut rows: Vec<_> = rows.collect::<Result<_, _>>()?;
    let more = rows.len() > PAGE as usize && page + 1 < PAGES;
    rows.truncate(PAGE as usize);
    Ok(Standings { pool, bots, page, rows, more })
}

pub fn profile(
    db: &Connection,
    player: Option<PlayerId>,
    caller: PlayerId,
) -> rusqlite::Result<Option<Profile>> {
    let Some(PlayerId(id)) = player else { return Ok(None) };
    let mut statement = db.prepare_cached(
        "SELECT name, bot, joined, wins, draws, losses, best_level, puzzles FROM players WHERE id = ?1",
    )?;
    let read = |row: &Row<'_>| {
        Ok(Profile {
            name: row.get::<_, Text<_>>(0)?.0,
            bot: row.get(1)?,
            joined: Timestamp(row.get(2)?),
            wins: row.get(3)?,
            draws: row.get(4)?,
            losses: row.get(5)?,
            best_level: Level::new(row.get(6)?),
            score: scores::between(db, caller, PlayerId(id))?,
            learning: row.get::<_, Json<_>>(7)?.0,
            tournaments: tournaments::of_player(db, PlayerId(id), id == caller.0)?,
            ratings: histories(db, id)?,
        })
    };
    statement.query_row([id], read).optional()
}

fn histories(db: &Connection, player: i64) -> rusqlite::Result<Vec<RatingHistory>> {
    let mut ratings = db.prepare_cached("SELECT rating, provisional, games, rule FROM ratings WHERE player = ?1 ORDER BY games DESC")?;
    let mut latest = db.prepare_cached("SELECT rating FROM rating_history WHERE player = ?1 AND rule = ?2 ORDER BY game DESC LIMIT ?3")?;
    let histories = ratings.query_map([player], |row| {
        let pool = row.get(3)?;
        let newest_first =
            latest.query_map(params![player, pool, CHART_GAMES], |row| row.get(0))?;
        let mut values: Vec<i32> = newest_first.collect::<Result<_, _>>()?;
        values.reverse();
        Ok(RatingHistory { pool, rating: rating(row)?, games: row.get(2)?, values })
    })?;
    histories.collect()
}
