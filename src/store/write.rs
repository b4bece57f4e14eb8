use gomoku_rules::Seat;
use rusqlite::{Connection, Params, TransactionBehavior, params};

use super::{
    columns::Json,
    correspondence, explorer, games, inbox, live_room,
    model::{Change, Finished},
    open::Store,
    scores, studies, tournaments,
};
use crate::protocol::{PlayerId, Who};

const LOG_LINES_KEPT: u32 = 100_000;

impl Store {
    /// All of them or none, and on disk when it returns.
    pub fn commit(&mut self, changes: &[Change]) -> anyhow::Result<()> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        changes.iter().try_for_each(|change| apply(&transaction, change))?;
        explorer::remove_pending(&transaction, explorer::REMOVED_WITH_A_COMMIT)?;
        let count = "UPDATE counters SET value = value + 1 WHERE name = 'commits' RETURNING value";
        let commits = transaction.prepare_cached(count)?.query_row([], |row| row.get(0))?;
        transaction.commit()?;
        // The changes are safe, and must not be reported as failed and written twice.
        self.commit_count.set(commits).ok();
        Ok(())
    }
}

fn run(connection: &Connection, sql: &str, values: impl Params) -> anyhow::Result<()> {
    connection.prepare_cached(sql)?.execute(values)?;
    Ok(())
}

fn apply(db: &Connection, change: &Change) -> anyhow::Result<()> {
    match change {
        Change::Name { player, name, at } => run(
            db,
            "INSERT INTO players (id, name, name_key, joined) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3",
            params![player.0, name.as_str(), name.key().as_str(), at.0],
        ),
        Change::Key { player, key } => run(
            db,
            "REPLACE INTO keys VALUES (?1, ?2, ?3)",
            params![key.id.0, player.0, key.added.0],
        ),
        Change::RemoveKey(key) => run(db, "DELETE FROM keys WHERE sha256 = ?1", [key.0]),
        Change::Bot(player, bot) => {
            run(db, "UPDATE players SET bot = ?2 WHERE id = ?1", params![player.0, bot])
        }
        Change::Preferences(player, preferences) => run(
            db,
            "UPDATE players SET preferences = ?2 WHERE id = ?1",
            params![player.0, Json(preferences)],
        ),
        Change::Learning(player, record) => run(
            db,
            "UPDATE players SET puzzles = ?2 WHERE id = ?1",
            params![player.0, Json(record.as_ref())],
        ),
        Change::Review(game, review) => run(
            db,
            "REPLACE INTO reviews VALUES (?1, ?2)",
            params![game.0.as_str(), Json(review.as_ref())],
        ),
        Change::Merge { from, into } => merge(db, *from, *into),
        Change::Ignored(player, ignored) => run(
            db,
            "UPDATE players SET ignored = ?2 WHERE id = ?1",
            params![player.0, Json(ignored)],
        ),
        Change::RenameInGames(player, name) => run(
            db,
            "UPDATE games SET first_name = iif(first_player = ?1, ?2, first_name),
                              second_name = iif(second_player = ?1, ?2, second_name)
             WHERE serial IN (SELECT game FROM player_games WHERE player = ?1)",
            params![player.0, name.as_str()],
        ),
        Change::DeleteAccount(player) => {
            explorer::forget_player(db, *player)?;
            studies::delete(db, "owner = ?1", [player.0])?;
            for table in ["keys", "ratings", "rating_history", "player_games", "inbox"] {
                run(db, &format!("DELETE FROM {table} WHERE player = ?1"), [player.0])?;
            }
            run(db, "DELETE FROM inbox WHERE personal AND other = ?1", [player.0])?;
            scores::delete(db, *player)?;
            run(db, "DELETE FROM players WHERE id = ?1", [player.0])
        }
        Change::Sanction(sanction) => run(
            db,
            "REPLACE INTO sanctions VALUES (?1, ?2)",
            params![sanction.number, Json(sanction.as_ref())],
        ),
        Change::DropSanction(number) => {
            run(db, "DELETE FROM sanctions WHERE number = ?1", [number])
        }
        Change::Report(report) => {
            run(db, "UPDATE counters SET value = ?1 WHERE name = 'reports_made'", [report.number])?;
            run(
                db,
                "REPLACE INTO reports VALUES (?1, ?2)",
                params![report.number, Json(report.as_ref())],
            )
        }
        Change::DropReport(number) => run(db, "DELETE FROM reports WHERE number = ?1", [number]),
        Change::AuditEntry(entry) => {
            run(db, "INSERT INTO admin_log (entry) VALUES (?1)", [Json(entry.as_ref())])?;
            run(
                db,
                "DELETE FROM admin_log WHERE number <= last_insert_rowid() - ?1",
                [LOG_LINES_KEPT],
            )
        }
        Change::GamesStarted(count) => {
            run(db, "UPDATE counters SET value = ?1 WHERE name = 'games_started'", [*count as i64])
        }
        Change::Room(room) => run(
            db,
            "INSERT INTO live_rooms VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET state = ?2",
            [room.view.id.0.as_str(), &live_room::encode(room)?],
        ),
        Change::ForgetRoom(room) => {
            run(db, "DELETE FROM live_rooms WHERE id = ?1", [room.0.as_str()])
        }
        Change::Finish(finished) => finish(db, finished),
        Change::Social(player, social) => {
            run(db, "UPDATE players SET social = ?2 WHERE id = ?1", params![player.0, Json(social)])
        }
        Change::RunningTime(time) => {
            run(db, "UPDATE counters SET value = ?1 WHERE name = 'running_time'", [time.0])
        }
        Change::Correspondence(game) => correspondence::save(db, game),
        Change::ForgetCorrespondence(room) => {
            run(db, "DELETE FROM correspondence WHERE id = ?1", [room.0.as_str()])
        }
        Change::Tournament { before, after } => {
            Ok(tournaments::save(db, before.as_deref(), after)?)
        }
        Change::DeleteTournament(id) => Ok(tournaments::delete(db, *id)?),
        Change::Study(row, writes) => studies::save(db, row, writes),
        Change::DeleteStudy(id) => Ok(studies::delete(db, "id = ?1", [id.0.as_str()])?),
        Change::Mail(mail) => Ok(inbox::add(db, mail)?),
        Change::MarkRead(player, reading) => run(
            db,
            "UPDATE inbox SET reading = ?2 WHERE player = ?1 AND reading IS NULL",
            [player.0, reading.0],
        ),
        Change::DropUnreadFrom(sender) => run(
            db,
            "DELETE FROM inbox WHERE personal AND other = ?1 AND reading IS NULL",
            [sender.0],
        ),
    }
}

fn merge(db: &Connection, from: PlayerId, into: PlayerId) -> anyhow::Result<()> {
    for sql in [
        "UPDATE games SET first_player = iif(first_player = ?1, ?2, first_player),
                          second_player = iif(second_player = ?1, ?2, second_player)
         WHERE serial IN (SELECT game FROM player_games WHERE player = ?1)",
        "UPDATE entrants SET player = ?2 WHERE player = ?1",
        "UPDATE tournaments SET organiser = ?2 WHERE organiser = ?1",
        "UPDATE studies SET owner = ?2 WHERE owner = ?1",
        "UPDATE inbox SET player = ?2 WHERE player = ?1",
        "UPDATE inbox SET other = ?2 WHERE personal AND other = ?1",
        "UPDATE OR REPLACE player_games SET player = ?2 WHERE player = ?1",
        "UPDATE players SET wins = players.wins + old.wins, draws = players.draws + old.draws,
                            losses = players.losses + old.losses, best_level = max(players.best_level, old.best_level)
         FROM players AS old WHERE old.id = ?1 AND players.id = ?2",
    ] {
        run(db, sql, [from.0, into.0])?;
    }
    scores::merge(db, from, into)?;
    run(db, "DELETE FROM players WHERE id = ?1", [from.0])
}

/// Everything else depends on the game's row being new, so nothing is counted twice.
fn finish(db: &Connection, Finished { game: stored, ratings }: &Finished) -> anyhow::Result<()> {
    let Some(serial) = games::insert(db, stored)? else { return Ok(()) };
    let winner = stored
        .game
        .outcome()
        .and_then(|outcome| outcome.winner)
        .map(|color| stored.game.seat_of(color));
    let pool = stored.settings.rating_pool();
    scores::count(db, stored)?;
    explorer::count(db, serial, stored)?;
    for seat in Seat::ALL {
        let Some(PlayerId(player)) = stored.players[seat].person() else { continue };
        run(
            db,
            "INSERT INTO player_games VALUES (?1, ?2, ?3)",
            params![player, serial, stored.settings.private],
        )?;
        let (won, lost) = (winner == Some(seat), winner == Some(!seat));
        match stored.players[!seat].who {
            Who::Computer(level) => run(
                db,
                "UPDATE players SET best_level = max(best_level, ?2) WHERE id = ?1 AND ?3",
                params![player, level.number(), won && !stored.assisted],
            )?,
            Who::Person(_) => run(
                db,
                "UPDATE players SET wins = wins + ?2, draws = draws + ?3, losses = losses + ?4 WHERE id = ?1",
                params![player, won, !won && !lost, lost],
            )?,
        }

        let Some(new) = ratings.map(|ratings| ratings[seat]) else { continue };
        run(
            db,
            "REPLACE INTO ratings SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, bot FROM players WHERE id = ?1",
            params![
                player,
                pool,
                new.rating,
                new.deviation,
                new.volatility,
                new.games,
                new.updated.0,
                new.shown().provisional
            ],
        )?;
        run(
            db,
            "INSERT INTO rating_history VALUES (?1, ?2, ?3, ?4)",
            params![player, pool, serial, new.shown().value],
        )?;
        if let Some(loser) = stored.players[!seat].person().filter(|_| won) {
            run(db, "DELETE FROM recent_wins WHERE day < ?1", [stored.ended.day()])?;
            run(
                db,
                "INSERT INTO recent_wins VALUES (?1, ?2, ?3, 1) ON CONFLICT DO UPDATE SET wins = wins + 1",
                [stored.ended.day(), player, loser.0],
            )?;
        }
    }
    Ok(())
}
