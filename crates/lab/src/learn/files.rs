//! Reading and writing weights files.

use std::{io::Write, path::Path};

use anyhow::Context;
use gomoku_engine::fitting::{self, Weights};
use gomoku_rules::Variant;

pub fn read_weights(path: &Path, variant: Variant) -> anyhow::Result<(Vec<u8>, Weights)> {
    let file = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let weights = Weights::new(&file, variant).with_context(|| {
        format!("{} has the wrong length for this engine's weights", path.display())
    })?;
    Ok((file, weights))
}

/// Those of a file, or else the engine's own.
pub fn weights(path: Option<&Path>, variant: Variant) -> anyhow::Result<Weights> {
    match path {
        Some(path) => Ok(read_weights(path, variant)?.1),
        None => Weights::new(fitting::embedded(variant.rule()), variant)
            .context("the engine has no weights"),
    }
}

/// Whole or not at all, so that a file that exists stands for a finished step.
pub fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        let partial = path.with_added_extension("partial");
        let mut file = std::fs::File::create(&partial)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        std::fs::rename(partial, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
