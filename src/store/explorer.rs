//! The opening explorer's index of public games, and its answers.

use std::sync::Arc;

use gomoku_rules::{Action, Color, Outcome, Reason, Rule, Size, record::Record};
use rusqlite::{Connection, Transaction, params};
use rusqlite_migration::{HookError, HookResult};

use super::{
    columns::Text,
    games::{GAME_COLUMNS, read_game},
};
use crate::{
    explorer::{Hashes, INDEXED_MOVES, Tally},
    protocol::{Exploration, Explored, Name, PlayerId, Results, Source, StoredGame},
};

/// A player's own games are searched, so only their latest count.
const OWN_GAMES: usize = 5_000;
/// A deleted account's games are taken out this many at once, and the rest a few with each later commit.
const REMOVED_AT_ONCE: usize = 500;
pub const REMOVED_WITH_A_COMMIT: usize = 5;

fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2,
        _ => u8::MAX,
    }
}

/// Games against the computer would show only what it likes to play.
fn is_indexed(stored: &StoredGame) -> bool {
    let (settings, variant) = (&stored.settings, stored.game.variant());
    let between_people = Color::ALL.iter().all(|&color| stored.player(color).person().is_some());
    between_people
        && !settings.private
        && !stored.assisted
        && variant.size() == Size::STANDARD
        && variant.win_length() == 5
}

/// Each early position's key, with the number of the move that was played there.
fn entries(stored: &StoredGame) -> impl Iterator<Item = (i64, u16)> {
    let mut hashes = Hashes::new(Size::STANDARD);
    let stones = stored.game.moves().take(INDEXED_MOVES).map_while(|played| played.point());
    stones.zip(Color::ALL.into_iter().cycle()).map(move |(point, color)| {
        let entry = (hashes.key(), hashes.move_number(point));
        hashes.add(point, color);
        entry
    })
}

fn add_entries(db: &Connection, sql: &str, stored: &StoredGame, sign: i64) -> rusqlite::Result<()> {
    let Results { black, white, draws, .. } = Results::of(stored.game.outcome());
    let ([black, white, draws], rule) = (
        [black, white, draws].map(|it| sign * i64::from(it)),
        rule_number(stored.game.variant().rule()),
    );
    let mut statement = db.prepare_cached(sql)?;
    entries(stored).try_for_each(|(key, number)| {
        statement.execute(params![key, number, rule, black, white, draws]).map(drop)
    })
}

const UPSERT: &str = "INSERT INTO explorer VALUES (?1, ?2, ?3, ?4, ?5, ?6)
    ON CONFLICT DO UPDATE SET black = black + ?4, white = white + ?5, draws = draws + ?6";

fn count_with(
    db: &Connection,
    sql: &str,
    serial: i64,
    stored: &StoredGame,
) -> rusqlite::Result<()> {
    match Color::ALL.iter().any(|&color| stored.player(color).name.as_str() == Name::DELETED) {
        _ if !is_indexed(stored) => Ok(()),
        true => db.execute("INSERT OR IGNORE INTO unexplored VALUES (?1, 0)", [serial]).map(drop),
        false => add_entries(db, sql, stored, 1),
    }
}

pub fn count(db: &Connection, serial: i64, stored: &StoredGame) -> rusqlite::Result<()> {
    count_with(db, UPSERT, serial, stored)
}

/// For the migration. The rows are sorted before they go in, which is many times faster.
pub fn count_past_games(db: &Transaction<'_>) -> HookResult {
    db.execute_batch("CREATE TEMP TABLE played (position, move, rule, black, white, draws)")?;
    let mut games =
        db.prepare(&format!("SELECT {GAME_COLUMNS}, serial FROM games WHERE NOT private"))?;
    for game in games.query_and_then([], |row| anyhow::Ok((row.get("serial")?, read_game(row)?)))? {
        let (serial, stored) = game.map_err(|error| HookError::Hook(format!("{error:#}")))?;
        count_with(db, "INSERT INTO played VALUES (?1, ?2, ?3, ?4, ?5, ?6)", serial, &stored)?;
    }
    Ok(db.execute_batch(
        "INSERT INTO explorer SELECT position, move, rule, sum(black), sum(white), sum(draws) FROM played GROUP BY 1, 2, 3;
         DROP TABLE played",
    )?)
}

pub fn forget_player(db: &Connection, player: PlayerId) -> anyhow::Result<()> {
    db.execute("INSERT OR IGNORE INTO unexplored SELECT game, 1 FROM player_games WHERE player = ?1 AND NOT private", [player.0])?;
    remove_pending(db, REMOVED_AT_ONCE)
}

pub fn remove_pending(db: &Connection, most: usize) -> anyhow::Result<()> {
    // SQLite would compile the statement again in every commit if the limit were a parameter.
    let sql = format!(
        "SELECT {GAME_COLUMNS}, serial FROM unexplored CROSS JOIN games ON serial = game WHERE counted LIMIT {most}"
    );
    let mut statement = db.prepare_cached(&sql)?;
    let rows = statement.query_and_then([], |row| Ok((row.get("serial")?, read_game(row))))?;
    for (serial, stored) in rows.collect::<anyhow::Result<Vec<(i64, _)>>>()? {
        match stored {
            Ok(stored) if is_indexed(&stored) => add_entries(db, UPSERT, &stored, -1)?,
            Ok(_) => {}
            // This runs in every commit, which one damaged row must not stop for good.
            Err(error) => tracing::error!("game {serial} stays in the explorer: {error:#}"),
        }
        db.prepare_cached("UPDATE unexplored SET counted = 0 WHERE game = ?1")?
            .execute([serial])?;
    }
    Ok(())
}

fn add_public(db: &Connection, asked: &Exploration, tally: &mut Tally<'_>) -> rusqlite::Result<()> {
    let (position, board) = (&asked.position, asked.position.board());
    // The index holds stones alone, which say who moves unless someone has passed.
    if board.size() != Size::STANDARD || position.to_move() != Color::ALL[board.stone_count() % 2] {
        return Ok(());
    }
    let mut statement = db.prepare_cached("SELECT move, black, white, draws FROM explorer WHERE position = ?1 AND rule = coalesce(?2, rule)")?;
    for row in statement
        .query_map(params![tally.hashes.key(), asked.rule.map(rule_number)], |row| row.try_into())?
    {
        let (number, black, white, draws): (u16, u32, u32, u32) = row?;
        tally.add(number, Results { games: black + white + draws, black, white, draws });
    }
    Ok(())
}

fn add_own(
    db: &Connection,
    player: PlayerId,
    asked: &Exploration,
    tally: &mut Tally<'_>,
) -> rusqlite::Result<()> {
    let mut statement = db.prepare_cached(&format!(
        "SELECT steps, winner FROM (SELECT game FROM player_games WHERE player = ?1 ORDER BY game DESC LIMIT {OWN_GAMES})
         JOIN games ON serial = game WHERE size = ?2 AND win_length = ?3 AND rule = coalesce(?4, rule)"
    ))?;
    let variant = asked.position.variant();
    let mut rows = statement.query(params![
        player.0,
        Text(variant.size()),
        variant.win_length(),
        asked.rule.map(Text)
    ])?;
    while let Some(row) = rows.next()? {
        let winner = row.get::<_, Option<Text<Color>>>(1)?.map(|it| it.0);
        let moves = row
            .get_ref(0)?
            .as_str()?
            .split(' ')
            .filter_map(|step| step.parse::<Action>().ok()?.as_move());
        tally.add_game(moves, Results::of(Some(Outcome { winner, reason: Reason::Agreement })));
    }
    Ok(())
}

/// `chapters` are those of the study, if that is the source.
pub fn explore(
    db: &Connection,
    asked: Exploration,
    caller: PlayerId,
    chapters: &[Arc<Record>],
) -> rusqlite::Result<Explored> {
    let mut tally = Tally::new(&asked.position);
    match asked.source {
        Source::Public => add_public(db, &asked, &mut tally)?,
        Source::Own => add_own(db, caller, &asked, &mut tally)?,
        Source::Study(_) => {
            let fitting = chapters
                .iter()
                .filter(|it| asked.rule.is_none_or(|rule| rule == it.variant().rule()));
            fitting.for_each(|record| tally.add_record(record))
        }
    }
    Ok(Explored { moves: tally.finish(), asked })
}
