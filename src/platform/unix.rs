//! Linux and macOS.

use std::{
    fs::{self, File, Metadata},
    io::{self, Read},
    os::unix::fs::{DirBuilderExt, MetadataExt},
    path::Path,
};

use crossterm::terminal::{self, WindowSize};
use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop, ProcessGroup};
use rustix::{io::Errno, process::Signal};
use tokio::signal::unix::{self, SignalKind, signal};

pub const USER_VARIABLE: &str = "USER";
pub const END_OF_INPUT_KEY: &str = "Ctrl-D";
/// `SO_REUSEADDR` lets a restarted server listen while its old connections time out.
pub const REUSE_ADDRESS: bool = true;

/// Listens from the moment it is called, so that a signal before the wait is not lost.
pub fn termination() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Keeps a server alive through the signals that do not ask it to stop. Tokio never removes a handler.
pub fn ignore_other_signals() -> io::Result<()> {
    // A limit on file size should fail a write, as a full disk does, and not end the process.
    drop(signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?);
    // Operators and log rotation send it to ask for a reload, and a closed terminal sends it too.
    signal(SignalKind::hangup()).map(drop)
}

pub fn is_out_of_descriptors(error: &io::Error) -> bool {
    matches!(Errno::from_io_error(error), Some(Errno::MFILE | Errno::NFILE))
}

pub fn open_file_count() -> Option<usize> {
    fs::read_dir("/dev/fd").ok().map(Iterator::count)
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(path)
}

pub fn others_have_access(file: &Metadata) -> bool {
    file.mode() & 0o077 != 0
}

/// The folder itself takes the lock, so a refusal leaves no file behind.
pub fn open_folder_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// On macOS this is `F_FULLFSYNC`, which also empties the drive's cache.
pub fn sync_file(path: &Path) -> io::Result<()> {
    File::open(path)?.sync_all()
}

/// Makes the names in it durable.
pub fn sync_folder(path: &Path) -> io::Result<()> {
    sync_file(path)
}

/// Differs once a file has been edited or replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileVersion(u64, u64, i64, i64);

impl FileVersion {
    pub fn of(file: &Metadata) -> FileVersion {
        FileVersion(file.ino(), file.len(), file.ctime(), file.ctime_nsec())
    }
}

/// `None` if a quote or an escape is left open.
pub fn split_command_line(line: &str) -> Option<Vec<String>> {
    shlex::split(line)
}

/// In a group of its own, Ctrl-C does not reach it, and a kill reaches all that it has started.
pub fn spawn_group(command: tokio::process::Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(ProcessGroup::leader()).wrap(KillOnDrop).spawn()
}

/// What a terminal's variables are taken to be where they are not set.
pub fn terminal_defaults() -> Vec<(&'static str, String)> {
    Vec::new()
}

/// Whether a terminal will now act on escape sequences.
pub fn enable_colours() -> bool {
    true
}

pub fn window_size() -> io::Result<WindowSize> {
    terminal::window_size()
}

/// Zero means that the terminal has gone.
pub fn read_terminal(buffer: &mut [u8]) -> io::Result<usize> {
    io::stdin().read(buffer)
}

/// Dropping it puts the terminal back as it was.
pub struct RawMode(());

impl RawMode {
    pub fn enable() -> io::Result<RawMode> {
        terminal::enable_raw_mode().map(RawMode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        terminal::disable_raw_mode().ok();
    }
}

pub struct Resizes(unix::Signal);

impl Resizes {
    pub fn listen() -> io::Result<Resizes> {
        signal(SignalKind::window_change()).map(Resizes)
    }

    /// Safe to cancel.
    pub async fn next(&mut self) {
        self.0.recv().await;
    }
}
