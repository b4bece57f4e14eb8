use std::time::{Duration, Instant};

use crate::{
    bus::Delivery,
    store::{Change, CommitError, Read, Writer},
};

/// Holds deliveries back until everything before them is on disk. While one batch is being
/// written the next gathers, so one sync serves many moves.
pub struct Outbox {
    writer: Option<Writer>,
    /// What waits for the batch that is being written, if one is, and since when.
    committing: Option<(Held, Instant)>,
    changes: Vec<Change>,
    held: Held,
}

/// What must follow a commit.
#[derive(Default)]
pub struct Held {
    pub deliveries: Vec<Delivery>,
    pub reads: Vec<Read>,
}

impl Held {
    fn append(&mut self, more: Held) {
        self.deliveries.extend(more.deliveries);
        self.reads.extend(more.reads);
    }
}

impl Outbox {
    /// With no writer, nothing is kept or held back.
    pub fn new(writer: Option<Writer>) -> Outbox {
        Outbox { writer, committing: None, changes: Vec::new(), held: Held::default() }
    }

    /// Returns what may go now.
    pub fn add(&mut self, changes: Vec<Change>, held: Held) -> Held {
        self.changes.extend(changes);
        self.held.append(held);
        if self.committing.is_some() { Held::default() } else { self.advance() }
    }

    fn advance(&mut self) -> Held {
        let (changes, held) = (std::mem::take(&mut self.changes), std::mem::take(&mut self.held));
        let Some(writer) = self.writer.as_ref().filter(|_| !changes.is_empty()) else {
            return held;
        };
        writer.submit(changes);
        self.committing = Some((held, Instant::now()));
        Held::default()
    }

    /// Waits for an attempt to commit, and returns what it releases. Safe to cancel.
    pub async fn released(&mut self) -> Result<Held, CommitError> {
        let Some(writer) = &mut self.writer else { return std::future::pending().await };
        writer.report().await?;
        let mut released = self.committing.take().map(|(held, _)| held).unwrap_or_default();
        released.append(self.advance());
        Ok(released)
    }

    /// How long the batch that is being written has taken.
    pub fn waited(&self) -> Duration {
        self.committing.as_ref().map_or(Duration::ZERO, |(_, since)| since.elapsed())
    }

    pub fn is_idle(&self) -> bool {
        self.committing.is_none()
    }

    pub async fn stop(self) {
        if let Some(writer) = self.writer {
            writer.stop().await;
        }
    }
}
