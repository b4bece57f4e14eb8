use std::{sync::mpsc::RecvTimeoutError, time::Duration};

use tokio::sync::mpsc;

use super::{Change, Store};

const RETRY_INTERVAL: Duration = Duration::from_millis(500);

/// A thread that commits one batch at a time, and keeps trying one that fails.
pub struct Writer {
    batches: std::sync::mpsc::Sender<Vec<Change>>,
    reports: mpsc::Receiver<anyhow::Result<()>>,
}

impl Writer {
    pub fn start(store: Store) -> std::io::Result<Writer> {
        let (batches, queue) = std::sync::mpsc::channel::<Vec<Change>>();
        let (report, reports) = mpsc::channel(1);
        std::thread::Builder::new().name("store".into()).spawn(move || {
            // Dropped before `report`, so the folder is free by the time the reports end.
            let mut store = store;
            while let Ok(batch) = queue.recv() {
                loop {
                    let result = store.commit(&batch);
                    let committed = result.is_ok();
                    report.blocking_send(result).ok();
                    if committed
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

    /// One for each attempt; `None` if the thread has died. Safe to cancel.
    pub async fn report(&mut self) -> Option<anyhow::Result<()>> {
        self.reports.recv().await
    }

    /// Returns once the database is closed.
    pub async fn stop(mut self) {
        drop(self.batches);
        while self.reports.recv().await.is_some() {}
    }
}
