//! The score between two accounts.

use gomoku_rules::Seat;
use rusqlite::{Connection, OptionalExtension, Transaction, params};
use rusqlite_migration::{HookError, HookResult};

use super::games::{GAME_COLUMNS, read_game};
use crate::protocol::{PlayerId, Score, StoredGame};

const ADD: &str = "ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws, losses = losses + excluded.losses";

pub fn count(db: &Connection, stored: &StoredGame) -> rusqlite::Result<()> {
    let winner =
        stored.game.outcome().and_then(|it| it.winner).map(|color| stored.game.seat_of(color));
    let mut add = db.prepare_cached(&format!(
        "INSERT INTO scores SELECT one.id, other.id, ?3, ?4, ?5 FROM players AS one, players AS other
         WHERE one.id = ?1 AND other.id = ?2 {ADD}"
    ))?;
    for seat in Seat::ALL {
        if let Some((player, opponent)) =
            stored.players[seat].person().zip(stored.players[!seat].person())
        {
            add.execute(params![
                player.0,
                opponent.0,
                winner == Some(seat),
                winner.is_none(),
                winner == Some(!seat)
            ])?;
        }
    }
    Ok(())
}

/// For the migration. Who held which colour is known only by replaying the opening.
pub fn count_past_games(db: &Transaction<'_>) -> HookResult {
    let mut games = db.prepare(&format!(
        "SELECT {GAME_COLUMNS} FROM games WHERE first_player AND second_player"
    ))?;
    for stored in games.query_and_then([], read_game)? {
        count(db, &stored.map_err(|error| HookError::Hook(format!("{error:#}")))?)?;
    }
    Ok(())
}

pub fn between(
    db: &Connection,
    player: PlayerId,
    opponent: PlayerId,
) -> rusqlite::Result<Option<Score>> {
    let mut statement = db.prepare_cached(
        "SELECT wins, draws, losses FROM scores WHERE player = ?1 AND opponent = ?2",
    )?;
    let read = |row: &rusqlite::Row<'_>| {
        Ok(Score { wins: row.get(0)?, draws: row.get(1)?, losses: row.get(2)? })
    };
    statement.query_row([player.0, opponent.0], read).optional()
}

pub fn merge(db: &Connection, from: PlayerId, into: PlayerId) -> rusqlite::Result<()> {
    for row in ["?2, opponent, wins, draws, losses", "opponent, ?2, losses, draws, wins"] {
        db.execute(&format!("INSERT INTO scores SELECT {row} FROM scores WHERE player = ?1 AND opponent != ?2 {ADD}"), [from.0, into.0])?;
    }
    delete(db, from)
}

pub fn delete(db: &Connection, player: PlayerId) -> rusqlite::Result<()> {
    db.execute("DELETE FROM scores WHERE opponent = ?1 AND player IN (SELECT opponent FROM scores WHERE player = ?1)", [player.0])?;
    db.execute("DELETE FROM scores WHERE player = ?1", [player.0]).map(drop)
}
