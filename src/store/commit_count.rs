//! Noticing that committed changes have gone.
//!
//! SQLite takes damage in its write-ahead log for a write that a crash cut short, and drops all that
//! follows silently. So the number of commits is also kept in a file beside the database.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use rusqlite::Connection;

fn path_beside(database: &Path) -> PathBuf {
    database.with_extension("db-commits")
}

/// The file. It is written after each commit and never synced, so a power cut can leave it behind
/// the database but not ahead.
pub struct CommitCount {
    file: File,
    database: PathBuf,
}

impl CommitCount {
    pub fn create(database: &Path, commits: i64) -> io::Result<CommitCount> {
        let file =
            File::options().write(true).create(true).truncate(false).open(path_beside(database))?;
        let count = CommitCount { file, database: database.into() };
        count.set(commits).map(|()| count)
    }

    /// It never grows, so a full disk does not fail it.
    pub fn set(&self, commits: i64) -> io::Result<()> {
        let mut file = &self.file;
        file.rewind()?;
        file.write_all(format!("{commits:020}\n").as_bytes())
    }

    /// Zero after a clean stop.
    pub fn expected(database: &Path) -> i64 {
        let text = fs::read_to_string(path_beside(database)).unwrap_or_default();
        text.trim().parse().unwrap_or_default()
    }
}

impl Drop for CommitCount {
    fn drop(&mut self) {
        if !self.database.with_extension("db-wal").exists() {
            fs::remove_file(path_beside(&self.database)).ok();
        }
    }
}

/// Zero in a format that does not count them.
pub fn committed(connection: &Connection) -> i64 {
    let count =
        connection
            .query_row("SELECT value FROM counters WHERE name = 'commits'", [], |row| row.get(0));
    count.unwrap_or_default()
}

pub fn ensure_none_lost(database: &Path, expected: i64, found: i64) -> anyhow::Result<()> {
    ensure!(
        found >= expected,
        "saved changes are missing ({} of {expected}), because its log {} is damaged or was removed. \
         Restore a backup; or, to go on without those changes, keep a copy of the folder and delete {}",
        expected - found,
        database.with_extension("db-wal").display(),
        path_beside(database).display(),
    );
    Ok(())
}
