use std::{
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use tokio::sync::mpsc;

use super::{
    model::Change,
    open::{Store, truncate_log},
};
use crate::metrics::METRICS;

const RETRY_INTERVAL: Duration = Duration::from_millis(500);

/// Why a batch is not on disk.
pub enum CommitError {
    /// It may pass, as a full disk does, and the batch is being tried again.
    Transient(anyhow::Error),
    Fatal(anyhow::Error),
}

impl CommitError {
    fn of(error: anyhow::Error, store: &Store) -> CommitError {
        use rusqlite::ErrorCode::*;
        match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
            Some(
                DiskFull
                | SystemIoFailure
                | DatabaseBusy
                | DatabaseLocked
                | OutOfMemory
                | ReadOnly
                | CannotOpen
                | PermissionDenied
                | FileLockingProtocolFailed,
            ) => CommitError::Transient(error),
            Some(DatabaseCorrupt | NotADatabase) => {
                store.mark_damaged();
                CommitError::Fatal(
                    error.context("the database is damaged; restore it from a backup"),
                )
            }
            _ => CommitError::Fatal(error.context("the database refuses a change")),
        }
    }
}

/// A thread that commits one batch at a time, and keeps trying one that may yet succeed.
pub struct Writer {
    batches: std::sync::mpsc::Sender<Vec<Change>>,
    reports: mpsc::Receiver<Result<(), CommitError>>,
}

impl Writer {
    pub fn start(store: Store) -> std::io::Result<Writer> {
        let (batches, queue) = std::sync::mpsc::channel::<Vec<Change>>();
        let (report, reports) = mpsc::channel(1);
        std::thread::Builder::new().name("store".into()).spawn(move || {
            // Dropped before `report`, so the folder is free by the time the reports end.
            let mut store = store;
            // While the log still holds an erased name: when to try again to empty it.
            let mut erase_at: Option<Instant> = None;
            let erase = |store: &Store| {
                (!truncate_log(&store.connection)).then(|| Instant::now() + RETRY_INTERVAL)
            };
            loop {
                if erase_at.is_some_and(|at| at <= Instant::now()) {
                    erase_at = erase(&store);
                }
                let batch =
                    match queue.recv_timeout(erase_at.map_or(Duration::MAX, |_| RETRY_INTERVAL)) {
                        Ok(batch) => batch,
                        Err(RecvTimeoutError::Timeout) => continue,
                        Err(RecvTimeoutError::Disconnected) => return,
                    };
                loop {
                    let started = Instant::now();
                    let result =
                        store.commit(&batch).map_err(|error| CommitError::of(error, &store));
                    METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
                    if result.is_ok()
                        && batch.iter().any(|change| matches!(change, Change::RenameInGames(..)))
                    {
                        erase_at = erase(&store);
                    }
                    let settled = !matches!(result, Err(CommitError::Transient(_)));
                    report.blocking_send(result).ok();
                    if settled
                        || queue
                            .recv_timeout(RETRY_INTERVAL)
                            .is_err_and(|why| why == RecvTimeoutError::Disconnected)
                    {
                        break;
                    }
                }
            }
        })?;
        Ok(Writer { batches, reports })
    }

    /// The next batch must wait until this one is reported committed.
    pub fn submit(&self, batch: Vec<Change>) {
        self.batches.send(batch).ok();
    }

    /// One for each attempt. Safe to cancel.
    pub async fn report(&mut self) -> Result<(), CommitError> {
        let died = || Err(CommitError::Fatal(anyhow::anyhow!("the database writer has failed")));
        self.reports.recv().await.unwrap_or_else(died)
    }

    /// Returns once the database is closed.
    pub async fn stop(mut self) {
        drop(self.batches);
        while self.reports.recv().await.is_some() {}
    }
}
