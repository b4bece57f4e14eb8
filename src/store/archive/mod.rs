//! History, rankings and profiles, read beside the lobby on a connection of its own.

mod games;
mod players;
#[cfg(test)]
mod tests;

use rusqlite::Connection;
use tokio::{sync::mpsc, task::JoinHandle};
use tokio_util::sync::CancellationToken;

use crate::{
    bus::{Connector, Input},
    protocol::{
        ConnectionId, GameId, PlayerId, Query, QueryResult, Refusal, RequestId, Response, Stats,
        Timestamp,
    },
};

const MAX_WAITING: usize = 1024;

/// A read that the lobby wants made for a request.
#[derive(Debug)]
pub struct Read {
    pub connection: ConnectionId,
    pub request: RequestId,
    pub kind: ReadKind,
}

#[derive(Debug)]
pub enum ReadKind {
    /// With what only the lobby knows: who asks, how many are online, and the date.
    Query {
        query: Query,
        player: PlayerId,
        online: usize,
        now: Timestamp,
    },
    Review(GameId),
}

impl Read {
    pub fn refuse(&self, refusal: Refusal) -> Input {
        match self.kind {
            ReadKind::Query { .. } => {
                Input::QueryAnswered(self.connection, self.request, Err(refusal))
            }
            ReadKind::Review(_) => Input::ReviewLoaded(self.connection, self.request, Err(refusal)),
        }
    }

    fn run(&self, db: &Connection) -> anyhow::Result<Input> {
        Ok(match &self.kind {
            ReadKind::Query { query, player, online, now } => {
                let found = answer(db, query.clone(), Some(*player), *online, *now)?;
                let reply = found.map(|found| Response::Found(Box::new(found)));
                Input::QueryAnswered(self.connection, self.request, reply)
            }
            ReadKind::Review(id) => {
                let found = games::with_review(db, *id)?.ok_or(Refusal::NoSuchGame);
                Input::ReviewLoaded(self.connection, self.request, found)
            }
        })
    }
}

/// Makes one read at a time, and sends each result to the lobby's queue.
pub struct Archive {
    reads: mpsc::Sender<Read>,
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl Archive {
    pub fn start(mut db: Connection, lobby: Connector) -> Archive {
        let (reads, mut queue) = mpsc::channel::<Read>(MAX_WAITING);
        let stop = CancellationToken::new();
        let stopped = stop.clone();
        let task = tokio::spawn(async move {
            while let Some(Some(read)) = stopped.run_until_cancelled(queue.recv()).await {
                let done = tokio::task::spawn_blocking(move || {
                    let result = read.run(&db).unwrap_or_else(|error| {
                        tracing::error!(error = format!("{error:#}"), "cannot read the archive");
                        read.refuse(Refusal::ArchiveBusy)
                    });
                    (db, result)
                });
                let Ok((returned, result)) = done.await else { return };
                db = returned;
                lobby.send(result);
            }
        });
        Archive { reads, stop, task }
    }

    /// Returns the refusal, if too many reads are waiting.
    pub fn submit(&self, read: Read) -> Option<Input> {
        let full = self.reads.try_send(read).err()?;
        Some(full.into_inner().refuse(Refusal::ArchiveBusy))
    }

    /// Returns once its connection is closed.
    pub async fn stop(self) {
        self.stop.cancel();
        self.task.await.ok();
    }
}

/// The outer error is the database's, and the inner the caller's.
fn answer(
    db: &Connection,
    query: Query,
    player: Option<PlayerId>,
    online: usize,
    now: Timestamp,
) -> anyhow::Result<Result<QueryResult, Refusal>> {
    Ok(match query {
        Query::Games { of, from } => {
            games::page(db, of, from, player)?.map(QueryResult::Games).ok_or(Refusal::NoSuchPlayer)
        }
        Query::Game(id) => games::one(db, id)?
            .map(|game| QueryResult::Game(Box::new(game)))
            .ok_or(Refusal::NoSuchGame),
        Query::Leaderboard { rule, bots, page } => {
            Ok(QueryResult::Leaderboard(players::standings(db, rule, bots, page)?))
        }
        Query::Stats => Ok(QueryResult::Stats(stats(db, online, now)?)),
        Query::MissedWins => Ok(QueryResult::MissedWins(games::missed_wins(db, player)?)),
        Query::Profile(None) => {
            players::profile(db, player)?.map(QueryResult::Profile).ok_or(Refusal::NeedsKey)
        }
        Query::Profile(Some(name)) => players::profile(db, players::named(db, &name)?)?
            .map(QueryResult::Profile)
            .ok_or(Refusal::NoSuchPlayer),
    })
}

/// Games are numbered from 1 as they end, and none is ever deleted. So a binary search finds the
/// first of today, and no rows need be counted.
fn stats(db: &Connection, online: usize, now: Timestamp) -> rusqlite::Result<Stats> {
    let all: i64 =
        db.query_row("SELECT coalesce(max(serial), 0) FROM games", [], |row| row.get(0))?;
    let mut ended =
        db.prepare_cached("SELECT ended FROM games WHERE serial >= ?1 ORDER BY serial")?;
    // The number of games before today is in this range.
    let (mut low, mut high) = (0, all);
    while low < high {
        let middle = high - (high - low) / 2;
        let is_older = Timestamp(ended.query_row([middle], |row| row.get(0))?).day() < now.day();
        if is_older { low = middle } else { high = middle - 1 }
    }
    Ok(Stats { online, games_today: (all - low) as u64, games_total: all as u64 })
}
