//! All that differs between Linux, macOS and Windows. `unix` and `windows` have the same items.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// A folder of this program's among the user's data. On Windows it does not roam with the profile.
pub fn data_folder(name: &str) -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("gomoku").join(name))
}

/// Raises the limit on open files as far as is allowed, and returns it.
pub fn raise_file_limit() -> std::io::Result<u64> {
    rlimit::increase_nofile_limit(u64::MAX)
}

pub fn resident_bytes() -> Option<usize> {
    memory_stats::memory_stats().map(|it| it.physical_mem)
}

/// Lets screens come first, while the thread still runs when other programs want every core.
pub fn lower_thread_priority() {
    #[cfg(target_os = "linux")]
    {
        // A third of an ordinary thread's share.
        const NICENESS: i32 = 5;
        // It fails only if the process is already lower than this.
        rustix::process::setpriority_process(Some(rustix::thread::gettid()), NICENESS).ok();
    }
    #[cfg(not(target_os = "linux"))]
    {
        // "Below normal" on Windows. On macOS an ordinary thread has 31.
        const PRIORITY: u8 = 25;
        if let Ok(priority) = PRIORITY.try_into() {
            thread_priority::ThreadPriority::Crossplatform(priority).set_for_current().ok();
        }
    }
}
