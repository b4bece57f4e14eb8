//! Reading and writing weights files.

use std::{io::Write, path::Path};

use anyhow::Context;
use gomoku_engine::training::{self, Weights};
use gomoku_rules::Variant;

pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A weights file that fits a variant.
pub struct WeightsFile {
    pub bytes: Vec<u8>,
    pub weights: Weights,
}

impl WeightsFile {
    pub fn read(path: &Path, variant: Variant) -> anyhow::Result<WeightsFile> {
        let bytes = read(path)?;
        let weights = Weights::new(&bytes, variant).with_context(|| {
            format!(
                "{} has the wrong length for weights under --rule {}",
                path.display(),
                variant.rule()
            )
        })?;
        Ok(WeightsFile { bytes, weights })
    }

    /// That of a path, or else the engine's own.
    pub fn given(path: Option<&Path>, variant: Variant) -> anyhow::Result<WeightsFile> {
        if let Some(path) = path {
            return WeightsFile::read(path, variant);
        }
        let bytes = training::embedded(variant).to_vec();
        let weights = Weights::new(&bytes, variant).context("the engine has no weights")?;
        Ok(WeightsFile { bytes, weights })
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
