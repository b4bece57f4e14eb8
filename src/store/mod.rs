//! SQLite: what the lobby writes, what it starts from, and the file that holds it.

mod archive;
mod backup;
mod columns;
mod commit_count;
mod correspondence;
mod explorer;
mod games;
mod inbox;
mod live_room;
mod load;
mod model;
mod open;
mod records;
mod scores;
mod studies;
mod tournaments;
mod write;
mod writer;

pub use archive::{Archive, Known, Read};
pub use backup::back_up;
pub use correspondence::{CorrespondenceGame, Play, RunningTime, Stage, Summary, Terms};
pub use inbox::{NewMail, Reading, UnreadCount};
pub use load::LOG_LINES_LOADED;
pub use model::{
    Account, Change, Finished, Glicko, Saved, SavedModeration, SavedRoom, SocialRecord,
};
pub use open::Store;
pub use studies::{StudyRow, StudyUsage};
pub use tournaments::CORRECTION_SECONDS;
pub use writer::{CommitError, Writer};
