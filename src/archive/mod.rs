//! History, rankings and profiles, read beside the lobby on a connection of its own.

mod games;
mod players;
#[cfg(test)]
mod tests;

use rusqlite::Connection;
use tokio::{sync::mpsc, task::JoinHandle};
use tokio_util::sync::CancellationToken;

use crate::{
    bus::Inquiry,
    protocol::{Event, PlayerId, Query, QueryResult, Refusal, Response},
};

const MAX_WAITING: usize = 1024;

pub struct Archive {
    pub inquiries: mpsc::Sender<Inquiry>,
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl Archive {
    pub fn start(mut db: Connection) -> Archive {
        let (inquiries, mut queue) = mpsc::channel::<Inquiry>(MAX_WAITING);
        let stop = CancellationToken::new();
        let stopped = stop.clone();
        let task = tokio::spawn(async move {
            while let Some(Some(inquiry)) = stopped.run_until_cancelled(queue.recv()).await {
                let answered = tokio::task::spawn_blocking(move || {
                    let found = answer(&db, inquiry.query, inquiry.asker).unwrap_or_else(|error| {
                        tracing::error!(error = format!("{error:#}"), "cannot read the archive");
                        Err(Refusal::ArchiveBusy)
                    });
                    inquiry
                        .reply_to
                        .post(Event::Reply(found.map(|found| Response::Found(Box::new(found)))));
                    db
                });
                let Ok(returned) = answered.await else { return };
                db = returned;
            }
        });
        Archive { inquiries, stop, task }
    }

    /// Returns once its connection is closed.
    pub async fn stop(self) {
        self.stop.cancel();
        self.task.await.ok();
    }
}

/// The outer error is the database's, and the inner the asker's.
fn answer(
    db: &Connection,
    query: Query,
    asker: Option<PlayerId>,
) -> anyhow::Result<Result<QueryResult, Refusal>> {
    Ok(match query {
        Query::Games { of, from } => {
            games::page(db, of, from, asker)?.map(QueryResult::Games).ok_or(Refusal::NoSuchPlayer)
        }
        Query::Game(id) => games::one(db, id)?
            .map(|game| QueryResult::Game(Box::new(game)))
            .ok_or(Refusal::NoSuchGame),
        Query::Leaderboard { rule, bots, page } => {
            Ok(QueryResult::Leaderboard(players::standings(db, rule, bots, page)?))
        }
        Query::Profile(None) => {
            players::profile(db, asker)?.map(QueryResult::Profile).ok_or(Refusal::NeedsKey)
        }
        Query::Profile(Some(name)) => players::profile(db, players::named(db, &name)?)?
            .map(QueryResult::Profile)
            .ok_or(Refusal::NoSuchPlayer),
    })
}
