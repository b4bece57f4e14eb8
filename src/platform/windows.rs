//! Windows 10 and later.

use std::{
    fs::{self, File, Metadata},
    io::{self, Read},
    os::windows::fs::MetadataExt,
    path::Path,
    time::Duration,
};

use crossterm::terminal::{self, WindowSize};
use crossterm_winapi::{ConsoleMode, Handle};
use process_wrap::tokio::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use tokio::{
    signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown},
    time::{Interval, MissedTickBehavior, interval},
};

pub const USER_VARIABLE: &str = "USERNAME";
pub const END_OF_INPUT_KEY: &str = "Ctrl-Z";
/// Here `SO_REUSEADDR` would let two programs listen on one port.
pub const REUSE_ADDRESS: bool = false;

const WSAEMFILE: i32 = 10024;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
/// Ctrl-C as a signal, line editing, and echo.
const COOKED_INPUT: u32 = 0x7;
/// `ENABLE_PROCESSED_OUTPUT` and `ENABLE_VIRTUAL_TERMINAL_PROCESSING`.
const ESCAPE_SEQUENCE_OUTPUT: u32 = 0x5;
const RESIZE_POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Listens from the moment it is called, so that an event before the wait is not lost.
pub fn termination() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut broken, mut closed, mut shutdown) =
        (ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = broken.recv() => {}
            _ = closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}

/// There are no others.
pub fn ignore_other_signals() -> io::Result<()> {
    Ok(())
}

pub fn is_out_of_descriptors(error: &io::Error) -> bool {
    error.raw_os_error() == Some(WSAEMFILE)
}

/// Windows has handles, with no limit that a server would meet.
pub fn open_file_count() -> Option<usize> {
    None
}

/// It inherits its parent's access list, which in a user's profile keeps other users out.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Access lists are not read. `ssh` checks a key's own.
pub fn others_have_access(_: &Metadata) -> bool {
    false
}

/// A folder cannot be locked, so an empty file in it is. The lock ends with the process.
pub fn open_folder_lock(folder: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(folder.join("lock"))
}

/// `FlushFileBuffers` needs the right to write.
pub fn sync_file(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()
}

/// NTFS journals changes of names, and has no documented call for this.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Differs once a file has been edited or replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileVersion(u64, u64, u64);

impl FileVersion {
    pub fn of(file: &Metadata) -> FileVersion {
        FileVersion(file.creation_time(), file.len(), file.last_write_time())
    }
}

/// As a C program's arguments are split, so the backslashes of a path stay. It never fails.
pub fn split_command_line(line: &str) -> Option<Vec<String>> {
    Some(winsplit::split(line))
}

/// In a group and a job of its own, Ctrl-C does not reach it, and a kill reaches all that it has started.
pub fn spawn_group(command: tokio::process::Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command)
        .wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP))
        .wrap(KillOnDrop)
        .wrap(JobObject)
        .spawn()
}

/// What a terminal's variables are taken to be where they are not set. A console sets none.
pub fn terminal_defaults() -> Vec<(&'static str, String)> {
    let locale = sys_locale::get_locale().unwrap_or_default();
    vec![
        ("TERM", "xterm-256color".into()),
        ("COLORTERM", "truecolor".into()),
        ("LANG", format!("{locale}.UTF-8")),
    ]
}

/// Whether a terminal will now act on escape sequences.
pub fn enable_colours() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// A console does not tell its size in pixels.
pub fn window_size() -> io::Result<WindowSize> {
    terminal::size().map(|(columns, rows)| WindowSize { columns, rows, width: 0, height: 0 })
}

/// Never zero: the standard library takes Ctrl-Z for the end, and a console has none.
pub fn read_terminal(buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        if let count @ 1.. = io::stdin().read(buffer)? {
            return Ok(count);
        }
    }
}

/// The console speaks in escape sequences both ways. Dropping it puts the console back as it was.
pub struct RawMode(Vec<(ConsoleMode, u32)>);

impl RawMode {
    pub fn enable() -> io::Result<RawMode> {
        let mut raw_mode = RawMode(Vec::new());
        for (handle, on, off) in [
            (Handle::current_in_handle()?, ENABLE_VIRTUAL_TERMINAL_INPUT, COOKED_INPUT),
            (Handle::current_out_handle()?, ESCAPE_SEQUENCE_OUTPUT, 0),
        ] {
            let console = ConsoleMode::from(handle);
            let before = console.mode()?;
            console.set_mode(before & !off | on)?;
            raw_mode.0.push((console, before));
        }
        Ok(raw_mode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        for (console, before) in &self.0 {
            console.set_mode(*before).ok();
        }
    }
}

/// A console reports a new size only to a program that reads key events, and this one reads text.
pub struct Resizes {
    ticks: Interval,
    size: (u16, u16),
}

impl Resizes {
    pub fn listen() -> io::Result<Resizes> {
        let mut ticks = interval(RESIZE_POLL_INTERVAL);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Ok(Resizes { ticks, size: terminal::size()? })
    }

    /// Safe to cancel.
    pub async fn next(&mut self) {
        let before = self.size;
        while self.size == before {
            self.ticks.tick().await;
            self.size = terminal::size().unwrap_or(before);
        }
    }
}
