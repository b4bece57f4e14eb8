//! Lists the languages, and hashes the source of every type that crosses NATS. A cluster's processes
//! talk to each other only if they were built with the same hash.

use std::{
    env, fs,
    hash::Hasher,
    io,
    path::{Path, PathBuf},
};

use fnv::FnvHasher;
use heck::ToUpperCamelCase;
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

const CATALOGS: &str = "src/i18n/catalogs";

/// Writes the enum `Language`, with a variant for each catalogue, and the catalogues in its order.
fn generate_languages(out: &Path) -> io::Result<PathBuf> {
    let (mut variants, mut texts) = (String::new(), String::new());
    for entry in WalkDir::new(CATALOGS).sort_by_file_name() {
        let entry = entry?;
        let file = entry.file_name().to_string_lossy();
        let Some(name) = file.strip_suffix(".ftl") else { continue };
        variants += &format!("{}, ", name.to_upper_camel_case());
        texts += &format!(
            "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{CATALOGS}/{file}\")), "
        );
    }
    fs::write(out.join("catalogs.rs"), format!("[{texts}]"))?;
    let file = out.join("language.rs");
    fs::write(&file, format!("choices! {{ Language {{ {variants} }} }}"))?;
    Ok(file)
}

fn main() -> io::Result<()> {
    let mut files = sources(Path::new(""))?;
    // A new file is noticed through the `mod` line that names it.
    files.iter().for_each(|file| println!("cargo::rerun-if-changed={}", file.display()));
    println!("cargo::rerun-if-changed={CATALOGS}");
    files.push(generate_languages(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")))?);
    println!("cargo::rustc-env=CLUSTER_BUILD_HASH={:016x}", hash(&files)?);
    Ok(())
}
