use std::time::{Duration, Instant};

use crate::bus::Delivery;
use crate::store::{Change, CommitError, Writer};

/// Holds deliveries back until everything before them is on disk. While one batch is being
/// written the next gathers, so one sync serves many moves.
pub struct Outbox {
    writer: Option<Writer>,
    /// What waits for the batch that is being written, if one is, and since when.
    committing: Option<(Vec<Delivery>, Instant)>,
    changes: Vec<Change>,
    deliveries: Vec<Delivery>,
}

impl Outbox {
    /// With no writer, nothing is kept or held back.
    pub fn new(writer: Option<Writer>) -> Outbox {
        Outbox { writer, committing: None, changes: Vec::new(), deliveries: Vec::new() }
    }

    /// Returns what may be delivered now.
    pub fn add(&mut self, changes: Vec<Change>, deliveries: Vec<Delivery>) -> Vec<Delivery> {
        self.changes.extend(changes);
        self.deliveries.extend(deliveries);
        if self.committing.is_some() { Vec::new() } else { self.advance() }
    }

    fn advance(&mut self) -> Vec<Delivery> {
        let (changes, deliveries) =
            (std::mem::take(&mut self.changes), std::mem::take(&mut self.deliveries));
        let Some(writer) = self.writer.as_ref().filter(|_| !changes.is_empty()) else {
            return deliveries;
        };
        writer.submit(changes);
        self.committing = Some((deliveries, Instant::now()));
        Vec::new()
    }

    /// Waits for an attempt to commit, and returns what it releases. Safe to cancel.
    pub async fn released(&mut self) -> Result<Vec<Delivery>, CommitError> {
        let Some(writer) = &mut self.writer else { return std::future::pending().await };
        writer.report().await?;
        let mut released = self.committing.take().map(|(held, _)| held).unwrap_or_default();
        released.extend(self.advance());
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
