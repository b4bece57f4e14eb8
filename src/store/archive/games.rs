use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, params};

use super::players;
use crate::{
    bus::StoredReview,
    protocol::{
        Code, GameFilter, GameId, GamePage, MissedWin, PageCursor, PlayerId, Remark, Review,
        ReviewedMove, StoredGame,
    },
    store::{
        columns::Json,
        games::{GAME_COLUMNS, read_game},
    },
};

const PAGE: usize = 15;
const GAMES_SEARCHED: usize = 30;
/// A win that stays missed for several moves is much the same puzzle each time.
const MISSED_WINS_A_GAME: usize = 2;
const MAX_MISSED_WINS: usize = 20;
/// In moves of both sides.
const LONGEST_MISSED_WIN: usize = 13;

/// Each is one range of an index, whatever the number of games.
pub const PUBLIC: &str =
    "games INDEXED BY public_games WHERE private = 0 AND serial < ?2 ORDER BY serial DESC";
pub const OWN: &str =
    "player_games JOIN games ON serial = game WHERE player = ?1 AND game < ?2 ORDER BY game DESC";
pub const OTHERS: &str = "player_games INDEXED BY public_player_games JOIN games ON serial = game
     WHERE player = ?1 AND player_games.private = 0 AND game < ?2 ORDER BY game DESC";

pub fn one(db: &Connection, id: Code) -> anyhow::Result<Option<StoredGame>> {
    let mut statement =
        db.prepare_cached(&format!("SELECT {GAME_COLUMNS} FROM games WHERE id = ?1"))?;
    statement.query_and_then([id.as_str()], read_game)?.next().transpose()
}

pub fn with_review(db: &Connection, id: GameId) -> anyhow::Result<Option<Box<StoredReview>>> {
    let Some(StoredGame { game, .. }) = one(db, id.0)? else { return Ok(None) };
    Ok(Some(Box::new(StoredReview { id, game, review: review(db, id)?.map(Arc::new) })))
}

fn review(db: &Connection, id: GameId) -> rusqlite::Result<Option<Review>> {
    let mut statement = db.prepare_cached("SELECT review FROM reviews WHERE game = ?1")?;
    statement.query_row([id.0.as_str()], |row| row.get(0).map(|Json(review)| review)).optional()
}

/// The positions alone: the engine is asked for each solution, so that a live one gets no help.
pub fn missed_wins(db: &Connection, player: Option<PlayerId>) -> anyhow::Result<Vec<MissedWin>> {
    let mut latest =
        db.prepare_cached(&format!("SELECT {GAME_COLUMNS} FROM {OWN} LIMIT {GAMES_SEARCHED}"))?;
    let mut missed = Vec::new();
    for stored in latest.query_and_then(params![player.map(|it| it.0), i64::MAX], read_game)? {
        let stored = stored?;
        let Some(review) = review(db, stored.id)? else { continue };
        let is_own = |index| stored.player(ReviewedMove::mover(index)).person() == player;
        let is_short_win = |it: &ReviewedMove| {
            matches!(it.remark, Some(Remark::Had(..))) && it.line.len() <= LONGEST_MISSED_WIN
        };
        let indices = (0..review.moves.len())
            .filter(|&index| is_own(index) && is_short_win(&review.moves[index]));
        let (variant, moves) =
            (stored.game.variant(), |count| stored.game.moves().take(count).collect());
        missed.extend(
            indices
                .take(MISSED_WINS_A_GAME)
                .map(|index| MissedWin { variant, moves: moves(index) }),
        );
    }
    missed.truncate(MAX_MISSED_WINS);
    Ok(missed)
}

/// `None` if there is no such player. Private games are listed only to their own players.
pub fn page(
    db: &Connection,
    of: GameFilter,
    from: Option<PageCursor>,
    caller: Option<PlayerId>,
) -> anyhow::Result<Option<GamePage>> {
    let (source, player) = match &of {
        GameFilter::Everyone => (PUBLIC, None),
        GameFilter::Mine => (OWN, caller),
        GameFilter::Player(name) => match players::named(db, name)? {
            None => return Ok(None),
            player => (if player == caller { OWN } else { OTHERS }, player),
        },
    };
    let mut statement = db.prepare_cached(&format!(
        "SELECT {GAME_COLUMNS}, serial FROM {source} LIMIT {}",
        PAGE + 1
    ))?;
    let values = params![player.map(|player| player.0), from.map_or(i64::MAX, |from| from.0)];
    let rows = statement
        .query_and_then(values, |row| Ok((read_game(row)?, PageCursor(row.get("serial")?))))?;
    let (mut games, cursors): (Vec<_>, Vec<_>) = rows.collect::<anyhow::Result<_>>()?;
    let older = (games.len() > PAGE).then(|| cursors[PAGE - 1]);
    games.truncate(PAGE);
    Ok(Some(GamePage { of, player, games, older }))
}
