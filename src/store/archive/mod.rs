//! Reads for the lobby, made beside it on a connection of its own.

mod games;
mod players;
mod queries;
#[cfg(test)]
mod tests;

use rusqlite::Connection;
use tokio::{sync::mpsc, task::JoinHandle};
use tokio_util::sync::CancellationToken;

pub use self::queries::Known;
use super::{correspondence, inbox, studies, tournaments};
use crate::{
    bus::{Connector, Deferred, Input},
    protocol::{
        ConnectionId, GameId, PlayerId, Query, Refusal, RequestId, Response, RoomId, StudyId,
        TournamentId,
    },
};

const MAX_WAITING: usize = 1024;

/// A read that the lobby wants made. Its result is an [`Input`].
#[derive(Debug)]
pub enum Read {
    Query(ConnectionId, RequestId, Query, Box<Known>),
    Review(ConnectionId, RequestId, GameId),
    Correspondence(Vec<RoomId>, Option<Box<Deferred>>),
    Tournament(TournamentId, Box<Deferred>),
    Study(StudyId),
    Messages { to: PlayerId, from: PlayerId, report: Box<Deferred> },
}

impl Read {
    /// Whether it must see every change that the lobby made before it. The others need not wait for the disk.
    pub fn follows_writes(&self) -> bool {
        matches!(
            self,
            Read::Correspondence(..)
                | Read::Tournament(..)
                | Read::Study(_)
                | Read::Query(_, _, Query::Inbox, _)
        )
    }

    pub fn refuse(&self, refusal: Refusal) -> Input {
        match *self {
            Read::Query(connection, request, ..) => {
                Input::QueryAnswered(connection, request, Err(refusal))
            }
            Read::Review(connection, request, _) => {
                Input::ReviewLoaded(connection, request, Err(refusal))
            }
            Read::Correspondence(_, ref deferred) => {
                Input::GamesLoaded(Vec::new(), deferred.clone())
            }
            Read::Tournament(_, ref deferred) => {
                Input::QueryAnswered(deferred.connection, deferred.request, Err(refusal))
            }
            Read::Study(id) => Input::StudyLoaded(id, Err(refusal)),
            Read::Messages { ref report, .. } => Input::MessagesLoaded(Vec::new(), report.clone()),
        }
    }

    pub fn run(&self, db: &Connection) -> anyhow::Result<Input> {
        Ok(match *self {
            Read::Query(connection, request, ref query, ref known) => {
                let found = queries::answer(db, query.clone(), known)?;
                Input::QueryAnswered(
                    connection,
                    request,
                    found.map(|found| Response::Found(Box::new(found))),
                )
            }
            Read::Review(connection, request, id) => Input::ReviewLoaded(
                connection,
                request,
                games::with_review(db, id)?.ok_or(Refusal::NoSuchGame),
            ),
            Read::Correspondence(ref ids, ref deferred) => {
                Input::GamesLoaded(correspondence::states(db, ids)?, deferred.clone())
            }
            Read::Tournament(id, ref deferred) => {
                Input::TournamentLoaded(tournaments::one(db, id)?.map(Box::new), deferred.clone())
            }
            Read::Study(id) => Input::StudyLoaded(
                id,
                studies::one(db, id)?.map(Box::new).ok_or(Refusal::NoSuchStudy),
            ),
            Read::Messages { to, from, ref report } => {
                Input::MessagesLoaded(inbox::messages(db, to, from)?, report.clone())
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
