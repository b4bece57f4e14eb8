//! SQLite: what the lobby writes, what it starts from, and the file that holds it.

mod archive;
mod backup;
mod columns;
mod commit_count;
mod games;
mod live_room;
mod load;
mod model;
mod open;
mod records;
mod write;
mod writer;

pub use archive::{Archive, Read, ReadKind};
pub use backup::back_up;
pub use load::LOG_LINES_LOADED;
pub use model::{Account, Change, Finished, Glicko, Saved, SavedModeration, SavedRoom};
pub use open::Store;
pub use writer::{CommitError, Writer};
