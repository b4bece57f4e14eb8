//! What a file is being made from, kept beside it, so that a run goes on only with its own work.

use std::{
    fmt::Display,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};

use super::files;

/// A line for each setting that changes the result.
pub struct Recipe(Vec<String>);

impl Recipe {
    pub fn of(command: &str) -> Recipe {
        Recipe(vec![format!("the command {command}")])
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Recipe {
        self.0.push(format!("{name} {value}"));
        self
    }

    /// For an input that may change under the same name.
    pub fn with_content(self, name: &str, content: &[u8]) -> Recipe {
        self.with(name, format_args!("of checksum {:016x}", checksum(content)))
    }

    pub fn with_file(self, name: &str, path: &Path) -> anyhow::Result<Recipe> {
        Ok(self.with_content(name, &files::read(path)?))
    }

    pub fn place(file: &Path) -> PathBuf {
        file.with_added_extension("recipe")
    }

    /// Notes this for a file that is not `begun`, and otherwise insists that it was begun so.
    pub fn bind(&self, file: &Path, begun: bool) -> anyhow::Result<()> {
        let (place, name) = (Recipe::place(file), file.display());
        if !begun {
            return files::replace(&place, (self.0.join("\n") + "\n").as_bytes());
        }
        let noted = fs::read_to_string(&place).with_context(|| {
            format!("{name} exists, but {} does not say how it was made", place.display())
        })?;
        let mut noted = noted.lines();
        for now in &self.0 {
            let then = noted.next().unwrap_or("nothing");
            if then != now {
                bail!("{name} was begun with {then}, not {now}; give the same, or another name");
            }
        }
        Ok(())
    }
}

/// The same in every build, unlike the standard library's hashes.
pub fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
