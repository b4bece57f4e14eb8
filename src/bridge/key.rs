//! The engine's own key, which is its account.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use russh::keys::HashAlg;

use crate::{key_file, platform, protocol::Name};

pub struct Key {
    pub path: String,
    pub fingerprint: String,
}

impl Key {
    /// Makes the key if there is none yet.
    pub fn open(chosen: Option<PathBuf>, name: &Name) -> anyhow::Result<Key> {
        let path = std::path::absolute(chosen.map_or_else(|| usual_path(name), Ok)?)?;
        let key = key_file::load_or_create(&path, "the engine's key")?;
        // `ssh` would skip such a key, and go on to any that its configuration names.
        ensure!(
            !platform::others_have_access(&fs::metadata(&path)?),
            "others may read {}; give it mode 600",
            path.display()
        );
        let path = path.to_str().context("the key's path is not UTF-8")?.to_owned();
        tracing::info!("using the key {path}");
        Ok(Key { path, fingerprint: key.fingerprint(HashAlg::Sha256).to_string() })
    }
}

fn usual_path(name: &Name) -> anyhow::Result<PathBuf> {
    let folder = platform::data_folder("bridge")
        .context("there is no home folder to keep a key in; name a file with --key")?;
    // An engine chooses its name, but not where the file goes.
    let mut file = String::new();
    for character in name.key().as_str().chars() {
        match character {
            _ if character.is_alphanumeric() || "-_.".contains(character) => file.push(character),
            _ => file.push_str(&format!("+{:x}", u32::from(character))),
        }
    }
    Ok(folder.join(file + ".key"))
}
