//! Games over days. They live on disk, with a few words each in an index.
//!
//! One becomes a [`Room`](super::Room) while it is in use, and is then judged and shown like any
//! other. A request that needs one that is not loaded waits for the archive: see [`loading`].

mod challenges;
mod commands;
mod holiday;
mod index;
mod loading;
mod notes;
mod saving;

use std::collections::BTreeMap;

pub use self::holiday::holiday_of;
use self::index::Index;
pub(super) use self::{challenges::CHALLENGE_LIFE, holiday::wait_for_holiday};
use crate::protocol::{Moment, RoomId};

#[derive(Default)]
pub struct Correspondence {
    index: Index,
    /// Those that are rooms now, and when each was last needed. One that has ended stays until it is idle.
    loaded: BTreeMap<RoomId, Moment>,
}

impl Correspondence {
    pub fn loaded_count(&self) -> usize {
        self.loaded.len()
    }
}
