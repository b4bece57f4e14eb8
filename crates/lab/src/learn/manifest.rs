//! A file's settings and inputs, kept in `FILE.recipe`, so that only the same run can resume it.

use std::{
    fmt::Display,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};

use super::files;

/// A line for each setting that changes the result.
pub struct Manifest(Vec<String>);

impl Manifest {
    pub fn of(command: &str) -> Manifest {
        Manifest(vec![format!("the command {command}")])
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Manifest {
        self.0.push(format!("{name} {value}"));
        self
    }

    /// For an input that may change under the same name.
    pub fn with_content(self, name: &str, content: &[u8]) -> Manifest {
        self.with(name, format_args!("of checksum {:016x}", checksum(content)))
    }

    pub fn with_file(self, name: &str, path: &Path) -> anyhow::Result<Manifest> {
        Ok(self.with_content(name, &files::read(path)?))
    }

    pub fn manifest_path(file: &Path) -> PathBuf {
        file.with_added_extension("recipe")
    }

    /// Writes the manifest of a new file. For one that is `begun`, checks that it is unchanged.
    pub fn write_or_check(&self, file: &Path, begun: bool) -> anyhow::Result<()> {
        let (manifest_path, name) = (Manifest::manifest_path(file), file.display());
        if !begun {
            return files::replace(&manifest_path, (self.0.join("\n") + "\n").as_bytes());
        }
        let stored = fs::read_to_string(&manifest_path).with_context(|| {
            format!("{name} exists, but {} does not say how it was made", manifest_path.display())
        })?;
        let mut stored = stored.lines();
        for now in &self.0 {
            let before = stored.next().unwrap_or("nothing");
            if before != now {
                bail!("{name} was begun with {before}, not {now}; give the same, or another name");
            }
        }
        Ok(())
    }
}

/// The same in every build, unlike the standard library's hashes.
pub fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
