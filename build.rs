//! Hashes the source of every type that crosses NATS. A cluster's processes talk to each other only
//! if they were built with the same hash.

use std::{
    fs,
    hash::Hasher,
    io,
    path::{Path, PathBuf},
};

use fnv::FnvHasher;
use walkdir::{DirEntry, WalkDir};

/// The build fails if one is missing, so a folder that moves cannot drop out unnoticed.
pub const FOLDERS: [&str; 6] = [
    "crates/engine/src",
    "crates/rules/src",
    "src/bus",
    "src/cluster",
    "src/engine_pool",
    "src/protocol",
];

/// Tests and other programs are not part of the server, and editing them must not rebuild it.
fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || ["bin", "tests", "tests.rs"].contains(&&*name)
}

/// In the same order on every file system.
pub fn sources(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in FOLDERS {
        let entries = WalkDir::new(root.join(folder)).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_skipped(entry)) {
            files.push(entry?.into_path());
        }
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    Ok(files)
}

/// FNV-1a, since the standard library's hash may change with the toolchain. Line endings are ignored.
pub fn hash(files: &[PathBuf]) -> io::Result<u64> {
    let mut hasher = FnvHasher::default();
    for file in files {
        hasher.write(fs::read_to_string(file)?.replace('\r', "").as_bytes());
    }
    Ok(hasher.finish())
}

fn main() -> io::Result<()> {
    let files = sources(Path::new(""))?;
    // A new file is noticed through the `mod` line that names it.
    files.iter().for_each(|file| println!("cargo::rerun-if-changed={}", file.display()));
    println!("cargo::rustc-env=CLUSTER_BUILD_HASH={:016x}", hash(&files)?);
    Ok(())
}
