//! Taking over a data folder, or refusing it untouched.

use std::{
    fs::{self, File, TryLockError},
    io::Read,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{
    commit_count::{CommitCount, committed, ensure_none_lost},
    explorer,
    load::load,
    model::Saved,
    scores,
};
use crate::platform::{create_private_folder, open_folder_lock};

pub const DATABASE: &str = "data/gomoku.db";
/// "Gmku", in the file's header.
const APPLICATION_ID: i32 = 0x476d_6b75;
/// A released migration never changes.
fn migrations() -> Vec<M<'static>> {
    vec![
        M::up(concat!(
            "PRAGMA application_id = 0x476d6b75;\n",
            include_str!("migrations/01_start.sql")
        )),
        M::up(include_str!("migrations/02_moderation.sql")),
        M::up(include_str!("migrations/03_identity.sql")),
        M::up_with_hook(include_str!("migrations/04_correspondence.sql"), scores::count_past_games),
        M::up(include_str!("migrations/05_tournaments.sql")),
        M::up(include_str!("migrations/06_studies.sql")),
        M::up_with_hook(include_str!("migrations/07_explorer.sql"), explorer::count_past_games),
    ]
}
/// A larger file is checked only as far as start-up reads it, so that start-up does not slow with age.
const MAX_BYTES_CHECKED_WHOLE: u64 = 8 << 20;
const LOG_HEADER_BYTES: u64 = 32;
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
/// Moves wait meanwhile.
const CHECKPOINT_TIMEOUT: Duration = Duration::from_millis(20);
/// Beside a database in which a write has met damage, a file with this extension has it checked whole.
const DAMAGE_MARKER: &str = "db-suspect";
/// How a write-ahead log starts, but for its last bit.
const LOG_MAGIC: u32 = 0x377f_0682;

/// The one writing connection, and the lock on its folder.
pub struct Store {
    pub(super) connection: Connection,
    /// Dropped after the connection, whose closing removes the log.
    pub(super) commit_count: CommitCount,
    path: PathBuf,
    _lock: File,
}

impl Store {
    pub fn open(dir: &Path) -> anyhow::Result<(Store, Saved)> {
        let path = dir.join(DATABASE);
        let lock = lock(path.parent().unwrap_or(dir))?;
        let refusal = || format!("cannot use the database {}", path.display());
        let exists = path.metadata().is_ok_and(|file| file.len() > 0);
        inspect_log(&path.with_extension("db-wal"), exists).with_context(refusal)?;
        let commits = if exists { inspect(&path).with_context(refusal)? } else { 0 };
        ensure_none_lost(&path, CommitCount::expected(&path), commits).with_context(refusal)?;
        fs::remove_file(path.with_extension(DAMAGE_MARKER)).ok();
        let connection = connect(&path).with_context(refusal)?;
        let saved = load(&connection).with_context(refusal)?;
        let commit_count = CommitCount::create(&path, commits).with_context(refusal)?;
        Ok((Store { connection, commit_count, path, _lock: lock }, saved))
    }

    pub(super) fn mark_damaged(&self) {
        File::create(self.path.with_extension(DAMAGE_MARKER)).ok();
    }

    pub fn reader(&self) -> anyhow::Result<Connection> {
        // SQLite opens the log at the first read, when a full server may have no descriptor left.
        let opened = read_only(&self.path).and_then(|connection| {
            connection.query_row("PRAGMA user_version", [], |_| Ok(()))?;
            Ok(connection)
        });
        opened.with_context(|| format!("cannot read {}", self.path.display()))
    }
}

/// The lock ends with the process, so a crash leaves no stale one.
fn lock(folder: &Path) -> anyhow::Result<File> {
    let opened = folder
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| create_private_folder(folder));
    let lock = opened
        .and_then(|()| open_folder_lock(folder))
        .with_context(|| format!("cannot open {}", folder.display()))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "{} is in use by another server, gomoku host or gomoku play; \
                 stop that one, or name another folder with --dir",
                folder.display()
            )
        }
        Err(TryLockError::Error(error)) => {
            Err(error).with_context(|| format!("cannot lock {}", folder.display()))
        }
    }
}

pub(super) fn read_only(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// SQLite silently drops a log that it cannot match or read, and with it the latest games.
fn inspect_log(log: &Path, database_exists: bool) -> anyhow::Result<()> {
    let mut start = [0; 4];
    if File::open(log).and_then(|mut file| file.read_exact(&mut start)).is_err() {
        return Ok(());
    }
    let log = log.display();
    ensure!(
        database_exists,
        "it is empty or missing, but its log {log} is not; restore it from a backup"
    );
    ensure!(
        u32::from_be_bytes(start) & !1 == LOG_MAGIC,
        "its log {log} is damaged; restore a backup, or, to go on without the latest changes, \
         keep a copy of the folder and delete the log and gomoku.db-commits"
    );
    Ok(())
}

/// Reads without writing a byte. Returns the number of commits that it holds.
fn inspect(path: &Path) -> anyhow::Result<i64> {
    let has = |extension| path.with_extension(extension).exists();
    // Even a read-only connection makes a log where there is none, and rebuilds the log's index.
    // A kill can leave a log with only its header, on which SQLite's read-only index fails.
    let has_changes =
        path.with_extension("db-wal").metadata().is_ok_and(|log| log.len() > LOG_HEADER_BYTES);
    let option = match (has_changes || has("db-journal"), has("db-shm")) {
        (false, _) => "immutable=1",
        (true, true) => "readonly_shm=1",
        (true, false) => "",
    };
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{escaped}?{option}"), flags)?;
    let damaged = "it is damaged; restore it from a backup";
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0)).context(damaged);
    let (version, latest) = (number("PRAGMA user_version")?, migrations().len() as i32);
    if version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Ok(0);
    }
    ensure!(number("PRAGMA application_id")? == APPLICATION_ID, "it belongs to another program");
    ensure!(
        version <= latest,
        "it is from a newer version of gomoku (format {version}; this one reads up to {latest})"
    );
    if path.metadata()?.len() <= MAX_BYTES_CHECKED_WHOLE
        || path.with_extension(DAMAGE_MARKER).exists()
    {
        check(&connection).context(damaged)?;
    }
    if version == latest {
        load(&connection).context(damaged)?;
    }
    Ok(committed(&connection))
}

pub(super) fn check(connection: &Connection) -> anyhow::Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", "{}", verdict.replace('\n', " "));
    Ok(())
}

/// Moves the log into the database and truncates it. A backup that is being read prevents that.
pub(super) fn truncate_log(connection: &Connection) -> bool {
    connection.busy_timeout(CHECKPOINT_TIMEOUT).ok();
    let busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    connection.busy_timeout(BUSY_TIMEOUT).ok();
    busy == Ok(false)
}

fn connect(path: &Path) -> anyhow::Result<Connection> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    // On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute_batch("PRAGMA fullfsync = ON")?;
    // The last server may have been killed before it could clear a deleted name from the log.
    truncate_log(&connection);
    connection.set_prepared_statement_cache_capacity(64);
    Migrations::new(migrations()).to_latest(&mut connection)?;
    Ok(connection)
}
